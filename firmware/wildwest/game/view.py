"""What is happening, for whatever shows the game or tests it. It changes nothing."""

from wildwest.game.announcer import Announcer
from wildwest.game.computer import Computer
from wildwest.game.controls import Controls
from wildwest.game.progress import Progress
from wildwest.game.situation import (
    ASKING,
    ASKING_MAGNETS,
    IN_MENU,
    MATCH_OVER,
    MENDING,
    OTHER_DIE,
    PUTTING_BACK,
    ROUND_OVER,
    SETTING_UP,
    STARTING,
    TO_POST,
    TO_START,
    TUMBLING,
)
from wildwest.rules.actions import Move
from wildwest.rules.fields import NOWHERE, side_of
from wildwest.rules.match import Match


class View:
    def __init__(
        self,
        progress: Progress,
        computer: Computer,
        announcer: Announcer,
        controls: Controls,
    ) -> None:
        self._progress, self._tracker, self._computer = progress, progress.tracker, computer
        self._announcer, self._controls = announcer, controls

    @property
    def situation(self) -> str:
        """One of the names in situation.py."""
        progress, awaited = self._progress, self._progress.awaited
        if self._controls.menu:
            return IN_MENU
        if awaited == MATCH_OVER:
            return awaited
        if progress.dice.tumbling:
            return TUMBLING
        if self._tracker.asking != NOWHERE:
            return ASKING
        if self._controls.asks_magnets:
            return ASKING_MAGNETS
        if self._controls.start_page:
            return STARTING
        # Pieces that are merely still to be moved are no mistake, until someone tries to play on.
        if self._tracker.rebuilding and not self._announcer.refused:
            return SETTING_UP if progress.stage == "setup" else PUTTING_BACK
        return MENDING if self._announcer.wrong() else awaited

    def reader(self, so_far: int) -> int:
        """The side that must read the screen."""
        progress, awaited, match = self._progress, self._progress.awaited, self._tracker.match
        side = match.turn
        if self._controls.menu or progress.dice.tumbling or awaited in (TO_START, ROUND_OVER):
            side = so_far
        elif awaited == OTHER_DIE:
            _, side = progress.dice.awaited
        elif awaited == TO_POST:
            side = side_of(match.waiting)
        elif awaited == MATCH_OVER:
            side = max(0, match.winner())
        return 1 - side if self.is_computer(side) and not self.is_computer(1 - side) else side

    @property
    def awaited(self) -> str:
        """What the match waits for, whatever has come between."""
        return self._progress.awaited

    @property
    def match(self) -> Match:
        """The position as the board understands the pieces, with the turn's moves so far."""
        return self._tracker.match

    @property
    def shown(self) -> Match:
        """Until the dice have landed, nothing may give their result away."""
        return self._progress.before_throw if self._progress.dice.tumbling else self._tracker.match

    @property
    def recorded(self) -> Match:
        """The match as its record has it: a round that is being set up has not begun."""
        progress = self._progress
        return progress.base if progress.stage == "setup" and not progress.pending() else self.match

    @property
    def base(self) -> Match:
        """The match as far as it is final."""
        return self._progress.base

    @property
    def lesson(self) -> int:
        """The number of the lesson, the puzzle or the match's moment; 0 in a real match."""
        return self._progress.lesson

    @property
    def practice(self) -> str:
        return self._progress.practice

    @property
    def is_setting_up(self) -> bool:
        return self._progress.stage == "setup"

    @property
    def dice_to_come(self) -> tuple[int, ...]:
        """Those that were undone."""
        return tuple(self._progress.dice.undone)

    def final_lines(self) -> list[str]:
        return list(self._progress.journal.lines())

    @property
    def has_begun(self) -> bool:
        return bool(self._progress.base.round)

    @property
    def is_reading(self) -> bool:
        """The last lift or landing is not yet explained."""
        return bool(self._tracker.work)

    @property
    def is_rebuilding(self) -> bool:
        """No move counts until the pieces stand as `match` has them."""
        return self._tracker.rebuilding

    @property
    def is_settled(self) -> bool:
        return self._tracker.settled

    @property
    def wrong(self) -> list[int]:
        return self._announcer.wrong()

    @property
    def asking(self) -> int:
        """The field in question, or NOWHERE."""
        return self._tracker.asking

    @property
    def duel_field(self) -> int:
        """Where the last throw has decided a duel, until a pawn moves; else NOWHERE."""
        is_over = any(isinstance(action, Move) for action in self._tracker.actions)
        return (
            NOWHERE if is_over or not self._progress.dice.duel else self._progress.dice.duel_field
        )

    @property
    def in_hand(self) -> tuple[int, ...]:
        """Where the pawns that are up came from, the latest last."""
        return tuple(self._tracker.in_hand)

    @property
    def to_lift(self) -> tuple[int, ...]:
        """Fields whose piece counts only once it has been lifted."""
        return tuple(self._tracker.occupancy.stale)

    @property
    def computer_decides(self) -> bool:
        return self._computer.decides(self._tracker.match)

    @property
    def computer_move(self) -> Move | None:
        order = self._tracker.order
        return order if isinstance(order, Move) and not self._progress.dice.tumbling else None

    @property
    def computer_to_roll(self) -> bool:
        """Whether the board waits for a person to press the computer's button."""
        sides, controls = self._progress.throwers(), self._controls
        return (
            bool(sides)
            and self._tracker.settled
            and not (self.is_reading or self._computer.work or self._progress.dice.tumbling)
            and not (controls.deferred or controls.menu)
            and all(self._computer.plays_alone(side) for side in sides)
        )

    def is_computer(self, side: int) -> bool:
        return self._computer.plays_alone(side)
