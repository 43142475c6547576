"""The dice: thrown fairly from whatever noise is handed in, and shown press by press."""

from hashlib import sha256

from wildwest.portable import Callable
from wildwest.rules.actions import Action, Duel, Roll, Throw
from wildwest.rules.board import Board
from wildwest.rules.fields import FOALS, HERD, MUSTANGS, NOWHERE
from wildwest.rules.match import Match


class Chance:
    def __init__(self, noise: Callable[[], bytes]) -> None:
        self._noise = noise
        self._pool: bytes = b""

    def below(self, limit: int) -> int:
        """Hashing evens out biased noise; discarding the top bytes evens out the remainder."""
        while True:
            self._pool = sha256(self._pool + self._noise()).digest()
            byte: int = self._pool[0]
            if byte < 256 - 256 % limit:
                return byte % limit

    def dice(self) -> tuple[int, int]:
        return self.below(6) + 1, self.below(6) + 1

    def foals(self, board: Board) -> tuple[int, ...]:
        """The fields of the foals that are among 11 mustangs drawn from the box."""
        in_box = FOALS
        for drawn in range(HERD):
            in_box -= self.below(MUSTANGS - drawn) < in_box
        inner = board.inner[:]
        return tuple(sorted(inner.pop(self.below(len(inner))) for _ in range(FOALS - in_box)))


TUMBLE_MS = 600
# What a die's lights are doing.
DARK, TUMBLING, SPENT, READY, IN_PLAY = range(5)


class Dice:
    """Both are drawn and saved at once, even where each player presses for one."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        # Dice that were undone, and come again before any new ones.
        self.undone: list[int] = []
        self.roller = 0
        # The record's last final line is a roll.
        self.just_rolled = False
        # The duel on show, if that was the last throw.
        self.duel: tuple[int, ...] = ()
        self.duel_field = NOWHERE
        # A throw that is saved but not yet all shown, and the die and side that it waits for.
        self.hidden: Throw | None = None
        self.awaited = (0, 0)
        self._tumbling: list[int] = []
        self._presser = -1
        self.lands_at = 0

    def draw(self) -> tuple[int, int]:
        if self.undone:
            return self.undone.pop(0), self.undone.pop(0)
        return self._chance.dice()

    def put_back(self, dice: list[int]) -> None:
        self.undone = dice + self.undone

    def note(self, action: Action, turn: int, contested: int = NOWHERE) -> None:
        """Follows the record, to know whose dice are on show, and for which field."""
        self.duel_field = contested
        self.duel = action.dice if isinstance(action, Duel) else ()
        self.just_rolled = isinstance(action, Roll)
        if self.just_rolled:
            self.roller = turn

    def tumble(self, dice: list[int], presser: int, now: int) -> None:
        self._tumbling, self._presser = dice, presser
        self.lands_at = now + TUMBLE_MS

    def land(self) -> None:
        self._tumbling = []

    @property
    def tumbling(self) -> bool:
        return bool(self._tumbling)

    def is_rolling_for(self, side: int) -> bool:
        return self.tumbling and side == self._presser

    def shows_duel(self, has_moved: bool) -> bool:
        """Until the loser has taken its post."""
        return bool(self.duel) and not has_moved

    def lights(self, match: Match, has_moved: bool) -> list[tuple[int, int, int]]:
        """Each die's face, side and state, if the turn has come to `match`."""
        side = self.roller
        if self.shows_duel(has_moved):
            challenger, defender = self.duel
            dice = [(challenger, side, READY), (defender, 1 - side, READY)]
        else:
            faces = self.hidden.dice if self.hidden else match.rolled
            left = 2 if self.hidden else len(match.dice)
            states = [SPENT] * 2 if left == 0 else [READY] * 2
            if left == 1:
                states[faces[1] != match.dice[0]] = SPENT
            if match.options.teams and left and not self.hidden:
                states[states.index(READY)] = IN_PLAY
            dice = [(face, side, state) for face, state in zip(faces, states)]
        for die in self._tumbling:
            _, thrower, _ = dice[die]
            dice[die] = (0, thrower, TUMBLING)
        if self.hidden:
            die, thrower = self.awaited
            dice[die] = (0, thrower, DARK)
        return dice
