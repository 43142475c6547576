"""Plays a match at the emulated board with a player's hands, and takes measurements."""

from __future__ import annotations

import random
from collections.abc import Callable
from pathlib import Path

from host_sim.devtools.bench import notes
from host_sim.devtools.bench.matches import choose, long_match, seeded_chance
from host_sim.devtools.bench.probed import ProbedBoard, prepare, probe_files
from host_sim.devtools.bench.scope import Scope, Span, targets_of
from host_sim.emulator.chip import MS
from host_sim.emulator.repl import put_files
from host_sim.errors import UserError
from host_sim.sim.script import PRESS_MS, Script
from wildwest.game.dice import TUMBLE_MS
from wildwest.game.situation import OTHER_DIE
from wildwest.rules.actions import Action, Choice, Move, Pass, Round, Throw
from wildwest.rules.fields import FIELDS, HOME, PAWN
from wildwest.rules.match import Match
from wildwest.rules.record import opening_lines, read_record
from wildwest.tracking.buttons import OK

# Every feature on, and the longer of the two languages.
SETTINGS = (
    "set guide on\nset language pl\nset mustangs magnets\n"
    "set help_cowboys warnings\nset help_indians warnings\n"
)
_HEAP_SAMPLE_MS = 200
_UNASKED_MS = 40
_MOST_PAUSES = 50
# A real board has no probe, so the heap that it takes counts as free.
_WEIGH = b"import gc, wildwest.supervisor; gc.collect(); free = gc.mem_free(); import probe"
_WEIGHED = b"\ngc.collect(); probe.weight = free - gc.mem_free()\n"
# An idle spell is skipped but for its end, so that a touch finds the loop running.
_UNSKIPPED_MS = 1.1


def _positions(lines: list[str]) -> list[bytes]:
    """At each throw and at the end. Two pawns that swap their posts leave the same."""
    final, actions = read_record("\n".join(lines).encode())
    match, found = Match(final.board, final.options), []
    for action in actions:
        if isinstance(action, Throw):
            found.append(bytes(match.cells))
        match.push(action)
    return [*found, bytes(match.cells)]


class Table:
    """`match` follows the board's own. A part may replace `decide`, `after_roll` and the like."""

    def __init__(
        self,
        image: Path | None,
        seed: int,
        settings: str = "",
        extra: str = "",
        watchful: bool = True,
        record: bytes | None = None,
    ) -> None:
        """`extra` names a file of this package to run first.

        One that is not `watchful` notes no scans, and samples the heap only when told to.
        Given a `record` to resume, it cannot `play_on`.
        """
        self.board = board = ProbedBoard(image)
        self.scope = Scope(board, watchful)
        self.luck = random.Random(seed)
        self.match = long_match()
        # The free heap after a collection, at random moments.
        self.heaps: list[int] = []
        self.collections_ms: list[float] = []
        self._collecting_since = 0.0
        # What a part wants a profile of, by title.
        self.occasions: dict[str, list[Span]] = {}
        self.decide: Callable[[], Choice] = lambda: choose(self.match)
        self.after_roll: Callable[[], None] = lambda: self.wait(TUMBLE_MS)
        self.times_moves = True
        self.press_to_throw: Callable[[int], None] = self.press
        self._chance = seeded_chance(seed)
        self._lines = opening_lines(self.match.options)
        self.plain = "mustangs plain" in settings
        self._idle_passes = 0
        self.touched_at = self._skip_until = self._sample_due = 0.0
        self._watchful = watchful
        self._note_down = board.mailbox.on_note
        board.mailbox.on_note = self._noted
        self._dice_thrown = 0
        self._draw_round()
        script = Script((SETTINGS + settings).encode())
        data = prepare(board, script, record or "\n".join(self._lines).encode(), None)
        names = ["notes", "idle_on_board", *extra.split()]
        extras = [Path(__file__).with_name(name + ".py") for name in names]
        files = probe_files(*extras) | data
        files["/boot.py"] = files["/boot.py"].replace(b"import probe", _WEIGH) + _WEIGHED
        put_files(board, files)
        board.start()
        self._probe_bytes: int = board.mailbox.ask("weight")
        self._started_at = board.now_ms

    def whole_span(self) -> list[Span]:
        return [(self._started_at, self.board.now_ms)]

    def wait(self, ms: float) -> None:
        """Samples the heap meanwhile, but not so late that it could shift the end."""
        board = self.board
        end = board.now_ms + ms
        self._skip_until = end
        while self._watchful and max(self._sample_due, board.now_ms) < end - _UNASKED_MS:
            board.run(max(0, self._sample_due - board.now_ms))
            self.sample_heap()
        board.run(max(0, end - board.now_ms))

    def await_idle(self) -> None:
        """Until the board has done all that the last touch gave it to do."""
        # The first such pass may have looked at the switches just before the touch.
        self.board.run_until(lambda: self._idle_passes >= 2, 20_000, "idle moment")

    def _noted(self, number: int) -> None:
        if number & notes.IDLE:
            self._skip_idle(number - notes.IDLE)
        elif number == notes.COLLECTING:
            self._collecting_since = self.board.now_ms
        elif number == notes.COLLECTED:
            self.collections_ms.append(self.board.now_ms - self._collecting_since)
        else:
            self._note_down(number)

    def _skip_idle(self, idle_ms: int) -> None:
        """Idle passes change nothing, and emulating them would take most of the time."""
        now = self.board.now_ms
        self._idle_passes += now > self.touched_at + 2
        skipped_ms = min(idle_ms, self._skip_until - now) - _UNSKIPPED_MS
        if skipped_ms > 0 and self._idle_passes > 2 and not self._watchful:
            self.board.chip.stall(skipped_ms * MS)

    def sample_heap(self) -> None:
        self.heaps.append(self.board.mailbox.call("free_heap") + self._probe_bytes)
        self._sample_due = self.board.now_ms + self.luck.uniform(0, 2 * _HEAP_SAMPLE_MS)

    def pause(self, shortest_ms: float = 100, longest_ms: float = 500) -> None:
        self.wait(self.luck.uniform(shortest_ms, longest_ms))

    def set(self, switch: int, closed: bool) -> None:
        self.touched_at, self._idle_passes = self.board.now_ms, 0
        self.board.hardware.matrix.set(switch, closed)

    def is_felt(self, field: int) -> bool:
        cell = self.match.cells[field]
        return bool(cell & PAWN if self.plain else cell)

    def press(self, button: int) -> None:
        """Returns at the release."""
        self.set(FIELDS + button, True)
        self.wait(PRESS_MS)
        self.await_scans()
        self.set(FIELDS + button, False)

    def movers(self) -> list[int]:
        """The pawns whose lift can be timed now."""
        match = self.match
        pawns = sorted(match.pawns[match.turn])
        return [pawn for pawn in pawns if self.scope.can_tell(targets_of(match, pawn))]

    def lift(self, source: int) -> float | None:
        """Returns how long its targets took, if that can be told."""
        targets = targets_of(self.match, source)
        if not (self._watchful and self.scope.can_tell(targets)):
            self.set(source, False)
            return None
        try:
            latency = self.scope.time_lift(source, targets)
        except UserError:
            self.check_record()
            raise
        self.sample_heap()
        return latency

    def play_on(self) -> None:
        """Carries out the match's next action."""
        phase = self.match.phase
        if phase == "setup":
            self._set_up()
        elif phase in ("roll", "duel"):
            self._throw()
        else:
            action = self.decide() if phase == "move" else choose(self.match)
            self._move(action)
            self._note(action)
            if self.match.phase == "setup":
                self._draw_round()
                self._settle()
                self.press(OK)

    def check_record(self) -> None:
        """Figures mean nothing unless the board understood the match as it was played."""
        for _ in range(_MOST_PAUSES):
            self._settle()
            if not self.board.mailbox.is_reading():
                break
        understood = self.board.mailbox.record()
        errors = self.board.mailbox.logged_errors()
        if errors:
            raise self.board.failure(f"it logged: {' '.join(errors.split()[-30:])}")
        if _positions(understood) == _positions(self._lines):
            return
        for number, (played, read) in enumerate(zip(self._lines, [*understood, "nothing"])):
            if played != read:
                raise self.board.failure(f"line {number + 1}: '{played}' was read as '{read}'")

    def _note(self, action: Action) -> None:
        self.match.push(action)
        self._lines.append(str(action))

    def _draw_round(self) -> None:
        foals = self._chance.foals(self.match.board)
        self.board.chance.rig([], [foals])
        self._round: Action = Round(int(self.match.starter == 0), foals)

    def await_scans(self) -> None:
        """Until the board has dealt with what it was last given, however slow it is."""
        board = self.board
        for _ in range(2):
            since = board.now_ms + 1
            board.run_until(lambda: board.pins.looked_ms > since, 5000, "scan")  # noqa: B023

    def _settle(self) -> None:
        self.pause(100, 200)
        self.await_scans()

    def _set_up(self) -> None:
        self._settle()
        for field in sorted(self.board.hardware.matrix.closed):
            self.set(field, False)
            self.pause(20, 60)
        self._note(self._round)
        self._settle()
        for field in range(FIELDS):
            if self.is_felt(field):
                self.set(field, True)
                self.pause(20, 60)

    def _dice(self) -> tuple[int, int]:
        return self._chance.dice()

    def _throw(self) -> None:
        match, dice = self.match, self._dice()
        self.next_throw = match.throwing(dice)
        self.board.chance.rig(dice, [])
        self._settle()
        self.press_to_throw(match.turn)
        is_duel = match.phase == "duel"
        glance = self.board.mailbox.glance() if is_duel else None
        if glance and glance.awaited == OTHER_DIE:
            self.press_to_throw(1 - match.turn)
        self._note(self.next_throw)
        if match.phase == "setup":
            self._draw_round()
            self.wait(TUMBLE_MS)
            self.press(OK)
        elif match.phase == "move" and not is_duel:
            self.after_roll()
        else:
            self.wait(TUMBLE_MS)
        self._dice_thrown += 2
        if len(self.board.chance.dice_drawn) != self._dice_thrown:
            self.check_record()

    def _move(self, action: Choice) -> None:
        self.await_scans()
        self.pause()
        if isinstance(action, Pass):
            if self.times_moves:
                self.press(OK)
            return
        if isinstance(action, Move):
            if self.times_moves:
                self.lift(action.source)
            else:
                self.set(action.source, False)
            self._settle()
        target = action.target
        if target != HOME:
            if self.is_felt(target):
                self.set(target, False)
                self._settle()
            self.set(target, True)
