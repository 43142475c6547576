"""Measures the firmware's speed and memory on the emulated Pico."""

import argparse
import operator
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from host_sim.devtools.bench.answers import LANDINGS, LIFT, PRESS, QUICK_LIFT, SET_DOWN
from host_sim.devtools.bench.parts import SET_UPS, Figures, measure
from host_sim.devtools.bench.touches import RIGHT_LIGHTS, SCREEN
from host_sim.emulator.board import EmulatedBoard
from host_sim.emulator.repl import execute, interrupt
from host_sim.errors import UserError

# Each part's count: of rolls, lifts, turns, short touches or lines.
PARTS = {
    "touches": 840,
    "baseline": 32,
    "menu": 200,
    "presses": 200,
    "mess": 1,
    "lessons": 1,
    "turns": 200,
    "hints": 200,
    "resume": 400,
    "resume10": 4000,
    "link": 1000,
}
_MEETS = {"≤": operator.le, "≥": operator.ge}


class Row(NamedTuple):
    part: str
    figure: str
    title: str
    unit: str = ""
    target: tuple[str, float] | None = None


# The median and the 99th percentile that each may take, in ms.
_LIFT_MS, _LANDING_MS = (8.5, 11.5), (10, 25)
_TOUCHES = {
    LIFT: ("lift to light", _LIFT_MS),
    QUICK_LIFT: ("lift 20 ms after a landing", _LIFT_MS),
    **{kind: (kind, _LANDING_MS) for kind in LANDINGS},
    PRESS: ("press to first frame", (10, 15)),
    RIGHT_LIGHTS: ("just the right lights", (15, 60)),
    SCREEN: ("screen complete", (90, 180)),
}


def _time_rows(part: str, name: str, title: str, limits: tuple[float, float] | None) -> list[Row]:
    median, high = (("≤", limit) for limit in limits) if limits else (None, None)
    return [
        Row(part, f"{name} count", f"{title}, number timed"),
        Row(part, f"{name} median", f"{title}, median", "ms", median),
        Row(part, f"{name} 99th", f"{title}, 99th percentile", "ms", high),
        Row(part, f"{name} worst", f"{title}, worst", "ms"),
    ]


def _touch_rows(part: str, judged: bool) -> list[Row]:
    rows = [
        row
        for name, (title, limits) in _TOUCHES.items()
        for row in _time_rows(part, name, title, limits if judged else None)
    ]
    others = {f"{SCREEN} of a {kind}": f"screen after a {kind}" for kind in (LIFT, SET_DOWN, PRESS)}
    others |= {name: f"all touches, {name}" for name in SET_UPS}
    for name, title in ((others if judged else {}) | {"touch": "all touches"}).items():
        rows += _time_rows(part, name, title, None)
    return rows


def _heap_row(part: str) -> Row:
    return Row(part, "heap", "lowest free heap after a collection", "kB", ("≥", 140))


def _upkeep_rows(part: str) -> list[Row]:
    return [Row(part, "frames", "animation", "frames/s", ("≥", 60)), _heap_row(part)]


def _resume_rows(part: str, target: tuple[str, float] | None) -> list[Row]:
    return [
        Row(part, "lines", "lines in the saved match"),
        Row(part, "first scan", "power-on to the first scan", "ms"),
        Row(part, "playable", "power-on to playable", "ms", target),
    ]


ROWS = (
    *_touch_rows("touches", judged=True),
    Row("touches", "collection median", "a collection, median", "ms", ("≤", 7)),
    Row("touches", "collection worst", "a collection, worst", "ms"),
    _heap_row("touches"),
    *_touch_rows("baseline", judged=False),
    Row("baseline", "touch median ratio", "against the firmware, median", "times", ("≥", 5)),
    Row("baseline", "touch 99th ratio", "against the firmware, 99th percentile", "times"),
    *_time_rows("menu", "step", "NEXT let go to first frame", _TOUCHES[PRESS][1]),
    *_time_rows("menu", "change", "OK let go to a new setting", _TOUCHES[PRESS][1]),
    Row("presses", "made", "presses and taps of 40 ms"),
    Row("presses", "in an erase", "of them, within an erase of 400 ms"),
    Row("presses", "lost", "lost", "", ("≤", 0)),
    Row("mess", "positions", "positions tried"),
    Row("mess", "read", "the worst is read in", "ms", ("≤", 300)),
    Row("mess", "frames", "animation meanwhile", "frames/s"),
    _heap_row("mess"),
    Row("lessons", "lessons", "lessons passed"),
    _heap_row("lessons"),
    *_time_rows("link", "off", "lift to light, link off", None),
    *_time_rows("link", "on", "lift to light, link on", None),
    *_time_rows("link", "cost", "the link's cost", (2, 2)),
    # A window may take 50 ms, and draws every 17.
    *_time_rows("link", "host", "lift to the host", (33, 33)),
    *_time_rows("link", "click", "a click to a bare Pico's lights", (33, 33)),
    Row("link", "heap", "free heap with the link on", "kB"),
    *_resume_rows("resume", ("≤", 1000)),
    *_resume_rows("resume10", None),
    Row("resume10", "playable ratio", "against the shorter match", "times", ("≤", 10)),
    Row("turns", "turn count", "turns of hard"),
    Row("turns", "turn median", "a whole turn, median", "ms"),
    Row("turns", "turn 99th", "a whole turn, 99th percentile", "ms", ("≤", 1000)),
    Row("turns", "turn worst", "a whole turn, worst", "ms"),
    *_upkeep_rows("turns"),
    Row("turns", "menu heap", "free heap with the menu open", "kB"),
    *_time_rows("hints", LIFT, "lift to light", (8.5, 15)),
    Row("hints", "gap", "longest gap between looks at the switches", "ms", ("≤", 13)),
    Row("hints", "gap in a save", "longest gap with a save in it", "ms"),
    *_upkeep_rows("hints"),
)
# The part that another is compared with.
_YARDSTICKS = {"baseline": "touches", "resume10": "resume"}


def print_part(part: str, results: dict[str, Figures]) -> int:
    """Returns how many targets it misses."""
    figures = dict(results[part])
    for name, yardstick in results.get(_YARDSTICKS.get(part, ""), {}).items():
        if yardstick and name in figures:
            figures[name + " ratio"] = figures[name] / yardstick
    missed = 0
    print(f"\n{part}")
    for row in ROWS:
        if row.part == part and row.figure in figures:
            value, verdict = figures[row.figure], ""
            if row.target:
                is_met = _MEETS[row.target[0]](value, row.target[1])
                missed += not is_met
                verdict = f"{row.target[0]} {row.target[1]:<5} {'met' if is_met else 'MISSED'}"
            number = f"{value:8.1f}" if row.unit else f"{value:6}"
            print(f"  {row.title:44} {number} {row.unit:9} {verdict}".rstrip(), flush=True)
    return missed


def _version(image: Path | None) -> str:
    board = EmulatedBoard(image)
    board.power_on()
    interrupt(board)
    version = execute(board, "import sys; print(sys.version.split('; ')[-1])").strip()
    return f"{version}, on an emulated RP2040 at {board.chip.mcu.clk_sys / 1e6:g} MHz"


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m host_sim.devtools.bench.pico", description=__doc__
    )
    parser.add_argument("--image", type=Path, metavar="FILE", help="default: the game's, built now")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="parts to run")
    parser.add_argument("--count", type=_positive, help="rolls, lifts or turns in each part")
    parser.add_argument("--seed", type=int, default=1, help="of the dice and the moments")
    parser.add_argument("--jobs", type=_positive, default=1, help="parts to run at once")
    parser.add_argument("--profile", action="store_true", help="also show where the time goes")
    arguments = parser.parse_args()
    counts = {
        part: count if part.startswith("resume") else arguments.count or count
        for part, count in PARTS.items()
        if part in arguments.only
    }
    results: dict[str, Figures] = {}
    missed = 0
    try:
        print(_version(arguments.image), flush=True)
        with ProcessPoolExecutor(arguments.jobs) as pool:
            jobs = {
                part: pool.submit(
                    measure, part, arguments.image, arguments.seed, count, arguments.profile
                )
                for part, count in counts.items()
            }
            for part, job in jobs.items():
                try:
                    results[part] = job.result()
                    missed += print_part(part, results)
                except UserError as error:
                    print(f"{part}: {error}", file=sys.stderr)
                    missed += 1
    except UserError as error:
        print(error, file=sys.stderr)
        return 1
    print(f"\nTargets missed: {missed}" if missed else "\nEvery target measured is met.")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
