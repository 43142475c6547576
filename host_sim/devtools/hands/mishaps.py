"""What befalls the pieces besides moves: jogs, spares, sweeping, and tidying with the power off."""

from collections.abc import Callable

from host_sim.devtools.hands.fingers import FAST_MS, Fingers
from host_sim.sim.virtual.matrix import standing
from wildwest.game.game import Game
from wildwest.rules.fields import MUSTANG
from wildwest.rules.match import Match

# The box holds this many mustangs beyond the herd.
SPARES = 7
_MOST_FLIPS = 100


class Mishaps:
    def __init__(self, fingers: Fingers, plain: bool) -> None:
        self._fingers, self._random, self._plain = fingers, fingers.random, plain

    def jog(self, looks_like_a_tap: Callable[[int], bool]) -> None:
        """Straightens a piece or several, and for choice one that a pawn could have gone to."""
        fingers = self._fingers
        pieces = sorted(fingers.filled)
        if self._random.random() < 0.7:
            pieces = [at for at in pieces if looks_like_a_tap(at)] or pieces
        count = min(len(pieces), self._random.choice((1, 1, 1, 2, 8)))
        for at in self._random.sample(pieces, count):
            fingers.lift(at)
            fingers.place(at)

    def park_spares(self, at_turns_end: Match) -> list[int]:
        """Puts spare mustangs in stalls that the turn does not need, and returns those."""
        taken = self._fingers.filled | standing(at_turns_end, False)
        stalls = [at for camp in at_turns_end.board.stalls for at in camp if at not in taken]
        spares = self._random.sample(stalls, self._random.choice((1, 1, 2, 3, SPARES)))
        for at in spares:
            self._fingers.place(at)
        self._random.shuffle(spares)
        return spares

    def sweep(self) -> None:
        fingers = self._fingers
        for at in self._random.sample(sorted(fingers.filled), len(fingers.filled)):
            fingers.flip(at)
            fingers.wait(self._random.randint(0, 30))
        for _ in range(3):
            if (stray := fingers.empty_field()) is not None:
                fingers.wait(FAST_MS)
                fingers.flip(stray)

    def cut_power(self, match: Match, may_leave_all: bool) -> bool:
        """Says whether some of the pieces were tidied into the camps meanwhile."""
        fingers, board = self._fingers, match.board
        fingers.do("power off")
        share = self._random.choice((0, 0.3, 0.6, 1) if may_leave_all else (0.3, 0.6, 1))
        camps = [at for side in (0, 1) for at in board.posts[side] + board.stalls[side]]
        for at in sorted(fingers.filled.difference(camps)):
            if self._random.random() < share:
                fingers.flip(at)
                homes = [board.posts[side] for side in (0, 1) if at in match.pawns[side]]
                if match.cells[at] & MUSTANG and not self._plain:
                    homes.append(self._random.choice(board.stalls))
                for home in homes:
                    if free := [field for field in home if field not in fingers.filled]:
                        fingers.flip(self._random.choice(free))
        fingers.wait(FAST_MS)
        fingers.do("power on")
        fingers.wait(1000)
        return bool(share)

    def mend(self, game: Game) -> bool:
        """Follows the lights until the pieces stand as the board has them. False if they never do.

        Pieces that happen to look like half a move are put back as they stood at the roll.
        """
        fingers = self._fingers
        for _ in range(_MOST_FLIPS):
            if not game.view.wrong:
                fingers.wait(1000)
            fields = set(game.view.wrong)
            if not fields:
                tracker, match = game.tracker, game.view.match
                is_half_done = tracker.actions and match.phase in ("stall", "post")
                stands = tracker.settled and standing(match, self._plain) == fingers.filled
                if stands and not is_half_done:
                    return True
                fields = standing(game.progress.base, self._plain) ^ fingers.filled
                for at in sorted(fields):
                    fingers.flip(at)
                    fingers.pause()
                return game.tracker.settled
            fingers.flip(self._random.choice(sorted(fields)))
            fingers.pause()
        return False
