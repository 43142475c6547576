"""Who the computer plays for, and its thinking for its own moves and for help."""

from wildwest.opponent.advice import mark, reason
from wildwest.opponent.player import think
from wildwest.portable import Iterator
from wildwest.rules.actions import Choice
from wildwest.rules.fields import SIDES
from wildwest.rules.match import Match
from wildwest.rules.moves import LegalMove
from wildwest.storage.settings import Settings
from wildwest.storage.tally import Tally
from wildwest.tracking.tracker import Tracker

_PARTNER = "with-"
MARKED = ("warnings", "best")


class Computer:
    def __init__(self, settings: Settings, tally: Tally) -> None:
        self._settings, self.tally = settings, tally
        self.work: Iterator[None] | None = None
        # The hinted action and why, for as long as the position stands.
        self.hint: tuple[Choice, str] | None = None
        # The good and the risky moves, found ahead so that a lift need only look them up.
        self.marks: dict[LegalMove, str] = {}
        self.marking: Iterator[bool] = iter(())
        self._about: object = None

    @property
    def hinted(self) -> Choice | None:
        action, _ = self.hint or (None, "")
        return action

    def plays_alone(self, side: int) -> bool:
        return bool(self._settings.level(side))

    def is_partner(self, side: int) -> bool:
        return self._settings.get(SIDES[side]).startswith(_PARTNER)

    def decides(self, match: Match) -> bool:
        """As a partner it plays a team's second die, or with two players the one that is left."""
        return match.phase == "move" and (
            self.plays_alone(match.turn) or (len(match.dice) == 1 and self.is_partner(match.turn))
        )

    def follow(self, tracker: Tracker) -> None:
        """Drops thoughts about a position that has gone, and starts any that are due."""
        match = tracker.match
        side = SIDES[match.turn]
        is_helped = match.phase == "move" and not self.decides(match)
        grade = self._settings.get("help_" + side) if is_helped else ""
        if (match, tracker.turn, grade) != self._about:
            self._about, self.work, self.hint = (match, tracker.turn, grade), None, None
            self.marks = {}
            self.marking = self._mark(tracker.movers, match) if grade in MARKED else iter(())
            if grade == "best":
                self.work = self._think(tracker, "hard")
        if not self.work and self.decides(match) and not tracker.order:
            level = self._settings.get(side).split("-")[-1]
            self.work = self._think(
                tracker, f"rung-{self.tally.rung}" if level == "ladder" else level
            )

    def ask_for_hint(self, tracker: Tracker) -> None:
        self.follow(tracker)
        if not (self.work or self.hint):
            self.work = self._think(tracker, "hard")

    def _mark(self, movers: dict[int, list[LegalMove]], match: Match) -> Iterator[bool]:
        """Its last step says whether there is anything new to show."""
        marks = {}
        for moves in movers.values():
            for move in moves:
                if found := mark(match, move):
                    marks[move] = found
                yield False
        self.marks = marks
        yield bool(marks)

    def _think(self, tracker: Tracker, level: str) -> Iterator[None]:
        match = tracker.match
        # Seeded by the position, so that a power cut does not change its mind.
        seed = sum(match.pawns[0]) * 7 + sum(match.pawns[1]) + match.quiet * 997 + sum(match.rolled)
        action = yield from think(match, level, seed)
        self.work = None
        if self.decides(match):
            tracker.dictate(action)
        else:
            self.hint = (action, reason(match, action))
