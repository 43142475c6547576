"""The Pico benchmark's parts. Each is a run of its own on the emulated board."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from operator import methodcaller
from pathlib import Path

from tqdm import tqdm

from host_sim.devtools.bench import answers, stress
from host_sim.devtools.bench.link import timed_clicks, timed_lifts
from host_sim.devtools.bench.matches import choose, saved_match
from host_sim.devtools.bench.notes import PASSED, STARTED
from host_sim.devtools.bench.probed import ProbedBoard, probe_files
from host_sim.devtools.bench.profile import Profile
from host_sim.devtools.bench.scope import Lit, Scope, Span, targets_of
from host_sim.devtools.bench.table import Table
from host_sim.devtools.bench.touches import RIGHT_LIGHTS, SCREEN, TimedTable
from host_sim.emulator.repl import put_files
from host_sim.sim.script import PRESS_MS
from wildwest.game.menu import route
from wildwest.rules.actions import PASS, Choice, Move
from wildwest.rules.fields import FIELDS
from wildwest.tracking.buttons import HOLD_MS, NEXT, OK, REPEAT_MS

Figures = dict[str, float]

# Each has a quarter of the touches.
SET_UPS = {f"{kind} at {step}": (kind, step) for step in (3, 5) for kind in ("plain", "magnets")}
_LONGEST_THOUGHT_MS = 60_000
_HEAP_SHARE = 0.3


def percentile(values: list[float], percent: float) -> float:
    """By nearest rank."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def _spread(name: str, values: list[float]) -> Figures:
    if not values:
        return {}
    return {
        f"{name} count": len(values),
        f"{name} median": percentile(values, 50),
        f"{name} 99th": percentile(values, 99),
        f"{name} worst": max(values),
    }


def _lengths(spans: list[Span]) -> list[float]:
    return [end - start for start, end in spans]


def _upkeep(table: Table, spans: list[Span]) -> Figures:
    table.check_record()
    gaps, saving = table.scope.scan_gaps(spans)
    return {
        "gap": max((end - start for start, end in gaps), default=0),
        "gap in a save": max((end - start for start, end in saving), default=0),
        "frames": table.scope.frame_rate(spans),
        "heap": min(table.heaps) / 1000,
    }


def _progress(count: int, name: str) -> tqdm[None]:
    return tqdm(total=count, desc=name, leave=False, disable=None)  # type: ignore[return-value]


def _thoughts(table: Table) -> list[Span]:
    """Each finished spell of thinking."""
    notes = [note for note in table.board.notes if note[1]]
    return [(a[0], b[0]) for a, b in pairwise(notes) if a[1] == STARTED != b[1]]


def _await_thought(table: Table, known: int) -> None:
    deadline = table.board.now_ms + _LONGEST_THOUGHT_MS
    while len(_thoughts(table)) <= known:
        if table.board.now_ms > deadline:
            table.check_record()
            raise table.board.failure("the computer does not decide")
        table.wait(100)
        if table.luck.random() < _HEAP_SHARE:
            table.sample_heap()


def _turns(table: Table, count: int) -> Figures:
    """`hard` plays both sides. A turn's time is that of all its decisions together."""
    times: list[float] = []
    decisions = 0

    def follow_the_lights() -> Choice:
        nonlocal decisions
        _await_thought(table, decisions)
        start, end = _thoughts(table)[decisions]
        decisions += 1
        times[-1] += end - start
        note = dict(table.board.notes)[end]
        return PASS if note == PASSED else Move(note >> 8 & 255, note & 255)

    def begin_turn() -> None:
        times.append(0)
        landing()

    table.sample_heap()
    landing = table.after_roll
    table.decide, table.after_roll, table.times_moves = follow_the_lights, begin_turn, False
    with _progress(count, "turns") as progress:
        while len(times) < count or table.match.phase != "roll":
            table.play_on()
            progress.update(len(times) - progress.n)
    figures = _spread("turn", times) | _upkeep(table, _thoughts(table))
    table.set(FIELDS + OK, True)
    table.wait(HOLD_MS + 500)
    table.sample_heap()
    return figures | {"menu heap": table.heaps[-1] / 1000}


def _hints(table: Table, count: int) -> Figures:
    """Lifts while `hard` works out a hint: on its own turn, no lift has targets to show."""
    latencies: list[float] = []

    def fidget() -> Choice:
        known = len(_thoughts(table))
        table.pause()
        table.press(NEXT)
        table.pause(20, 200)
        while len(_thoughts(table)) == known and (movers := table.movers()):
            pawn = table.luck.choice(movers)
            latency = table.lift(pawn)
            if table.board.notes[-1][1] == STARTED and latency:
                latencies.append(latency)
            table.pause(50, 100)
            table.set(pawn, True)
            table.pause(100, 300)
            if table.board.notes[-1][1] != STARTED:
                break
        return choose(table.match)

    table.decide = fidget
    with _progress(count, "hints") as progress:
        while len(latencies) < count or table.match.phase != "roll":
            table.play_on()
            progress.update(len(latencies) - progress.n)
    return _spread("lift", latencies) | _upkeep(table, _thoughts(table))


def _pause_before_a_press(table: Table) -> None:
    """Long enough that it is not taken for a repeat of the last."""
    table.pause(REPEAT_MS + 30, REPEAT_MS + 330)


def _time_release(table: Table, button: int, view: Callable[[Lit], object]) -> Span:
    """From letting the button go to the first frame of which the `view` has changed."""
    _pause_before_a_press(table)
    table.set(FIELDS + button, True)
    table.wait(PRESS_MS)
    before, let_go_at = view(table.scope.lit), table.board.now_ms
    table.set(FIELDS + button, False)
    table.await_idle()
    return let_go_at, answers.first_frame(table.scope, let_go_at, lambda lit: view(lit) != before)


def _pips(lit: Lit) -> set[int]:
    return {light for light in lit if light >= FIELDS}


def _menu(table: Table, count: int) -> Figures:
    """OK and NEXT act when they are let go, since holding them does something else."""
    table.set(FIELDS + OK, True)
    table.wait(HOLD_MS + 500)
    table.set(FIELDS + OK, False)
    items = sorted(light for light in table.scope.lit if light < FIELDS)
    steps = [
        _time_release(table, NEXT, methodcaller("get", items[step % len(items)]))
        for step in range(1, count + 1)
    ]
    for button in [NEXT] * (-count % len(items)) + route("river"):
        _pause_before_a_press(table)
        table.press(button)
    changes = [_time_release(table, OK, _pips) for _ in range(count)]
    table.occasions |= {"NEXT in the menu": steps, "OK in the menu": changes}
    return _spread("step", _lengths(steps)) | _spread("change", _lengths(changes))


def _touches(part: str, image: Path | None, seed: int, count: int, profiled: bool) -> Figures:
    """`count` is of rolls. The baseline gets the same seeds, and so much the same touches."""
    pooled: dict[str, list[float]] = defaultdict(list)
    figures: Figures = {}
    heaps: list[int] = []
    extra = "baseline_on_board" if part == "baseline" else ""
    with _progress(count, part) as progress:
        for index, (name, (mustangs, brightness)) in enumerate(SET_UPS.items()):
            settings = f"set mustangs {mustangs}\nset brightness {brightness}\n"
            table = TimedTable(image, len(SET_UPS) * seed + index, settings, extra)
            profile = Profile(table.board) if profiled and index == len(SET_UPS) - 1 else None
            rolls = 0
            while rolls < count / len(SET_UPS) or table.match.phase != "roll":
                if table.match.phase == "roll":
                    rolls += 1
                    progress.update()
                table.play_on()
            table.check_record()
            heaps += table.heaps
            times = {kind: _lengths(spans) for kind, spans in table.spans.items()}
            times["landing"] = [ms for kind in answers.LANDINGS for ms in times.get(kind, ())]
            times["touch"] = [ms for kind in answers.KINDS for ms in times.get(kind, ())]
            times["collection"] = table.collections_ms
            figures |= _spread(name, times["touch"])
            for kind in times:
                pooled[kind] += times[kind]
            if profile:
                kinds = (*answers.KINDS, RIGHT_LIGHTS, SCREEN)
                profile.print({kind: table.spans[kind] for kind in kinds})
    for kind, values in pooled.items():
        figures |= _spread(kind, values)
    return figures | ({"heap": min(heaps) / 1000} if heaps else {})


def _lay_table(part: str, image: Path | None, seed: int) -> Table:
    if part == "turns":
        settings = "set cowboys hard\nset indians hard\n"
        return Table(image, seed, settings, "stopwatch_on_board", watchful=False)
    if part == "menu":
        return Table(image, seed, watchful=False)
    return Table(image, seed, "", "stopwatch_on_board")


def _resume(image: Path | None, seed: int, lines: int, profiled: bool) -> Figures:
    """From power-on to the targets of a pawn lifted as soon as the position shows."""
    match, data, length = saved_match(lines, seed)
    board = ProbedBoard(image)
    put_files(board, data | (probe_files() if profiled else {}))
    pieces = {field for field in range(FIELDS) if match.cells[field]}
    for field in pieces:
        board.hardware.matrix.set(field, True)
    scope, switched_on = Scope(board), board.now_ms
    profile = Profile(board) if profiled else None
    board.serial.read()
    board.power_on()
    board.run_until(
        lambda: not scope.can_tell(pieces) or board.has_stopped(), 100 * length + 10_000, "position"
    )
    if board.has_stopped():
        raise board.failure("the game did not start")
    pawn = next(p for p in match.pawns[match.turn] if scope.can_tell(targets_of(match, p)))
    lifted_at = board.now_ms
    playable_at = lifted_at + scope.time_lift(pawn, targets_of(match, pawn))
    if profile:
        profile.print({"power-on to playable": [(switched_on, playable_at)]})
    return {
        "lines": length,
        "first scan": scope.scans[0] - switched_on,
        "playable": playable_at - switched_on,
    }


def _link(image: Path | None, seed: int, count: int) -> Figures:
    times, heap = timed_lifts(image, seed, count)
    times["click"], figures = timed_clicks(image, seed, count), {"heap": heap / 1000}
    for name, values in times.items():
        figures |= _spread(name, values)
    for rank in ("median", "99th"):
        figures[f"cost {rank}"] = figures[f"on {rank}"] - figures[f"off {rank}"]
    return figures


def measure(part: str, image: Path | None, seed: int, count: int, profiled: bool) -> Figures:
    """`count` is of rolls, lifts, turns, short touches or lines, as suits the part."""
    if part in ("touches", "baseline"):
        return _touches(part, image, seed, count, profiled)
    if part == "link":
        return _link(image, seed, count)
    if part == "presses":
        return stress.lost_touches(image, seed, count)
    if part == "lessons":
        return stress.lessons(image, seed)
    if part == "mess":
        return stress.messes(image, seed, profiled)
    if part.startswith("resume"):
        return _resume(image, seed, count, profiled)
    table = _lay_table(part, image, seed)
    profile = Profile(table.board) if profiled else None
    figures = {"turns": _turns, "hints": _hints, "menu": _menu}[part](table, count)
    if profile:
        gaps = table.scope.scan_gaps(table.whole_span())[0]
        gaps.sort(key=lambda gap: gap[0] - gap[1])
        profile.print(
            {
                "the whole run": table.whole_span(),
                "lift to light": table.scope.lifts,
                "the 20 longest gaps between scans": gaps[:20],
                "thinking": _thoughts(table),
                **table.occasions,
            }
        )
    return figures
