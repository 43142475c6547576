"""The benchmark's parts that go looking for trouble: lost touches, a mess to read, and the heap."""

from __future__ import annotations

from pathlib import Path

from host_sim.devtools.bench import notes
from host_sim.devtools.bench.profile import Profile
from host_sim.devtools.bench.scope import Span
from host_sim.devtools.bench.table import Table
from host_sim.emulator.chip import MS
from host_sim.sim.script import Script, Step
from wildwest.rules.fields import FIELDS

_SHORT_MS = 40
_SLOWEST_ERASE_MS = 400
_LESSONS = Path(__file__).with_name("lessons.script")
_MESSES = Path(__file__).with_name("messes")


def lost_touches(image: Path | None, seed: int, count: int) -> dict[str, float]:
    """Rolls with a short press, and during the save presses the rival's and taps its pawn."""
    table = Table(image, seed, extra="witness_on_board", watchful=False)
    board = table.board
    board.flash.erase_ms = _SLOWEST_ERASE_MS
    made = lost = in_an_erase = 0

    def fidget(side: int) -> None:
        nonlocal made, lost, in_an_erase
        # After a roll with no move, the rival's press would be its own roll.
        if table.match.phase == "duel" or table.match.after(table.next_throw).phase != "move":
            table.press(side)
            return
        rival = 1 - side
        known, expected = len(board.notes), []
        # Each button once, since a press made twice counts once.
        switches = [FIELDS + rival, *[table.match.pawns[rival][0]] * 5]
        table.luck.shuffle(switches)
        for switch in (FIELDS + side, *switches):
            table.pause(20, 40)
            began_at, closed = board.now_ms, switch >= FIELDS
            table.set(switch, closed)
            table.wait(_SHORT_MS)
            table.set(switch, not closed)
            expected += [notes.SENSED + (switch << 1 | level) for level in (closed, not closed)]
            in_an_erase += board.pins.looked_ms < board.flash.writes_ns[-1] / MS < began_at
        table.await_idle()
        sensed = iter(number for _, number in board.notes[known:])
        made += len(expected) // 2
        # Out of order counts as lost.
        lost += (sum(number not in sensed for number in expected) + 1) // 2

    table.press_to_throw = fidget
    while made < count or table.match.phase != "roll":
        table.play_on()
    table.check_record()
    return {"made": made, "in an erase": in_an_erase, "lost": lost}


def messes(image: Path | None, seed: int, profiled: bool) -> dict[str, float]:
    """The longest time from a mess's last touch until it is read, and the lights meanwhile."""
    readings = [_read(path, image, seed, profiled) for path in sorted(_MESSES.glob("*.script"))]
    table, span = max(readings, key=lambda reading: reading[1][1] - reading[1][0])
    start, end = span
    return {
        "positions": len(readings),
        "read": end - start,
        "frames": table.scope.frame_rate([span]),
        "heap": min(heap for table, _ in readings for heap in table.heaps) / 1000,
    }


def lessons(image: Path | None, seed: int) -> dict[str, float]:
    """Goes through all of them, and samples the heap after every touch."""
    table = Table(image, seed, watchful=False)
    mailbox = table.board.mailbox
    mailbox.tell("setattr(running.game, 'leaving_for', 'lessons')")
    table.wait(1000)
    for step in Script(_LESSONS.read_bytes()).steps:
        _do(table, step)
        table.pause(25, 80)
        table.sample_heap()
        table.await_idle()
    passed = mailbox.ask("running.game.view.lesson", during_scan=True)
    if passed != _LESSONS.read_text().count("# Lesson") or mailbox.logged_errors():
        raise table.board.failure("the lessons did not go as lessons.script has them")
    return {"lessons": passed, "heap": min(table.heaps) / 1000}


def _do(table: Table, step: Step) -> None:
    if step[0] == "wait":
        table.wait(step[1])
    elif step[0] == "power":
        (table.board.start if step[1] else table.board.power_off)()
    elif step[0] == "hold":
        table.press(step[1] - FIELDS)
    else:
        table.set(step[1], step[0] == "place")


def _read(path: Path, image: Path | None, seed: int, profiled: bool) -> tuple[Table, Span]:
    """From the script's last touch, which leaves the mess."""
    text = path.read_text()
    settings = "".join(line for line in text.splitlines(keepends=True) if line.startswith("set "))
    record = path.with_suffix(".game").read_bytes()
    table = Table(image, seed, settings, "witness_on_board", watchful=False, record=record)
    profile = Profile(table.board) if profiled else None
    steps = Script(text.encode()).steps
    last = max(at for at, step in enumerate(steps) if step[0] in ("lift", "place"))
    for step in steps[: last + 1]:
        _do(table, step)
    board, known = table.board, len(table.board.notes)
    while board.now_ms < table.touched_at + 300:
        table.wait(30)
        table.sample_heap()
    table.await_idle()
    if errors := board.mailbox.logged_errors():
        raise board.failure(f"it logged: {errors.split()[-1]}")
    later = board.notes[known:]
    sensed_at = max(at for at, number in later if number & notes.SENSED)
    read_at = next(at for at, number in later if number == notes.READ and at > sensed_at)
    if profile:
        profile.print({path.stem: [(table.touched_at, read_at)]})
    return table, (table.touched_at, read_at)
