"""Waits for the pieces to rest, and then announces a move or flags the wrong fields."""

from wildwest.game.computer import Computer
from wildwest.game.progress import Progress
from wildwest.game.situation import ROUND_OVER
from wildwest.mode import NEVER
from wildwest.rules.actions import Choice, Move, Post, Stall
from wildwest.rules.board import RIVER, STALL
from wildwest.rules.fields import HOME, MUSTANG, NOWHERE, PAWN
from wildwest.rules.match import Match
from wildwest.tracking.scoring import ON_TOP
from wildwest.tracking.tracker import IN_A_MESS, Tracker


def mistakes(tracker: Tracker) -> list[int]:
    wrong = tracker.wrong
    if any(tracker.occupancy.filled[field] for field in wrong):
        return wrong + tracker.in_hand + left_behind(tracker)
    return [] if len(wrong) == 1 and is_target(tracker, wrong[0]) else wrong


def is_target(tracker: Tracker, field: int) -> bool:
    """Whether lifting the piece on this field could be the start of a tap."""
    turn = tracker.turn
    if tracker.state == IN_A_MESS:
        return False
    return bool(not turn.in_own_camp(field) and turn.reaching(field)) or any(
        move.target == field and move.kind in ON_TOP
        for moves in tracker.movers.values()
        for move in moves
    )


def left_behind(tracker: Tracker) -> list[int]:
    """Riders' fields that stay filled although a piece has appeared on their target."""
    cells, filled = tracker.match.cells, tracker.occupancy.filled
    strays = [] if tracker.in_hand else [field for field in tracker.wrong if filled[field]]
    return [
        source
        for source, moves in tracker.movers.items()
        if cells[source] & tracker.occupancy.felt & MUSTANG
        and filled[source]
        and any(tracker.turn.lands_on(move, field) for move in moves for field in strays)
    ]


def last_event(base: Match, actions: tuple[Choice, ...]) -> tuple[str, int]:
    """What the last of the actions since `base` did, and on which field."""
    last = actions[-1]
    if last.target in (NOWHERE, HOME):
        return "", 0
    field = last.target
    if isinstance(last, Post) and len(actions) > 1:
        before = actions[-2]
        if isinstance(before, Stall) or (isinstance(before, Move) and before.target != HOME):
            return last_event(base, actions[:-1])
    if not isinstance(last, Move):
        return "deliver" if isinstance(last, Stall) else "home", field
    mover, there = base.cells[last.source], base.cells[field]
    if base.board.ground[field] == RIVER:
        return "lost" if mover & MUSTANG else "river", field
    if not there or there & mover & PAWN:
        return "step", field
    if there & PAWN:
        return "retake" if there & MUSTANG else "duel", field
    return "raid" if base.board.ground[field] == STALL else "catch", field


# How long the pieces rest before a fanfare, and before wrong fields are flagged.
FANFARE_REST_MS = 300
FLAG_REST_MS = 600
_FANFARE_MS = 900
# How long a pawn is up before the board asks whether it has been put on top of something.
LONG_UP_MS = 6000
NO_FANFARE = ("", NOWHERE, 0)


class Announcer:
    def __init__(self, progress: Progress, computer: Computer, now: int) -> None:
        self._progress, self._computer = progress, computer
        # What the last move did, where, and when that was announced.
        self.fanfare = NO_FANFARE
        # Wrong fields are on show; a refused roll has also put the pawns in hand among them.
        self.flagging = self.refused = False
        self._moved_at = now
        self._fanfare_ends = NEVER
        # The position that was last announced.
        self.announced: Match | None = None

    def wrong(self) -> list[int]:
        """The fields that are being flagged."""
        progress = self._progress
        tracker, filled = progress.tracker, progress.tracker.occupancy.filled
        if not self.flagging or progress.stage == "over":
            return []
        wrong = tracker.wrong
        if self.refused:
            return wrong + tracker.in_hand if tracker.asking == NOWHERE else wrong
        if progress.stage == "setup" and tracker.rebuilding:
            return [field for field in wrong if filled[field]]
        return mistakes(tracker)

    def note_touch(self, now: int) -> None:
        self._moved_at, self.refused = now, False

    def note_refusal(self) -> None:
        self.flagging = self.refused = not self._progress.tracker.settled

    def note_reading(self) -> None:
        if self._progress.tracker.match is not self.announced:
            self._progress.guide.dismiss()
        self.flagging = self.refused or (self.flagging and bool(self._progress.tracker.wrong))

    def tick(self, now: int) -> str | None:
        """The tune to start, "" for a silent change, or None for no change."""
        progress, sound = self._progress, None
        tracker = progress.tracker
        if now >= self._fanfare_ends:
            self.fanfare, self._fanfare_ends, sound = NO_FANFARE, NEVER, ""
        if tracker.work or progress.dice.tumbling:
            return sound
        rest_ms = now - self._moved_at
        if rest_ms >= FANFARE_REST_MS and self.announced is not tracker.match:
            sound = self._announce(now)
        if rest_ms >= FLAG_REST_MS and tracker.wrong and not self.flagging:
            self.flagging = True
            # A duel's winner takes a moment to reach the field that the loser has left.
            is_mistake = any(field != progress.dice.duel_field for field in self.wrong())
            is_mistake = is_mistake and progress.stage == "play" and not tracker.rebuilding
            sound = "wrong" if is_mistake else sound or ""
        if rest_ms >= LONG_UP_MS and tracker.withheld:
            tracker.speak_up()
            sound = sound or ""
        return sound

    def due(self, now: int) -> int:
        for rest_ms in (FANFARE_REST_MS, FLAG_REST_MS, LONG_UP_MS):
            if now < self._moved_at + rest_ms:
                return min(self._moved_at + rest_ms, self._fanfare_ends)
        return self._fanfare_ends

    def _announce(self, now: int) -> str:
        progress = self._progress
        tracker, dice = progress.tracker, progress.dice
        self.announced = tracker.match
        tracker.rest()
        self._give_tip()
        event, field = "", NOWHERE
        if progress.awaited == ROUND_OVER:
            event = "round"
        elif progress.stage == "play" and tracker.actions:
            event, field = last_event(tracker.turn.base, tracker.actions)
        elif progress.stage == "play" and dice.duel and not dice.hidden:
            event = "tie" if tracker.match.phase == "duel" else "won"
        if event:
            self.fanfare, self._fanfare_ends = (event, field, now), now + _FANFARE_MS
        return event

    def _give_tip(self) -> None:
        progress, computer = self._progress, self._computer
        tracker, match, dice = progress.tracker, progress.tracker.match, progress.dice
        is_computers = computer.decides(match) or (
            not match.between_rounds and computer.plays_alone(match.turn)
        )
        # A roll with no move has words of its own.
        is_void = dice.just_rolled and not (match.dice or tracker.actions)
        if is_computers or is_void or dice.hidden or progress.settings.get("guide") != "on":
            progress.guide.dismiss()
        else:
            progress.guide.look(match, tracker.movers, progress.stage == "setup")
