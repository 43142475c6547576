"""Many matches with clumsy hands, and what the board made of them."""

import argparse
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tqdm import tqdm

from host_sim.devtools.hands.fingers import HABITS, Table
from host_sim.devtools.hands.players import Misread, Players, Stuck
from host_sim.devtools.hands.quick_board import QuickBoard
from host_sim.devtools.hands.records import random_record
from host_sim.sim.simulator import Simulator


@dataclass
class Trial:
    seed: int
    taps: bool
    questions: int = 0
    failure: str = ""
    script: str = ""
    duel_questions: int = 0


def run_trial(
    habits: frozenset[str], whole_firmware: bool, seed: int, plain: bool = False
) -> Trial:
    """Given other habits too, only the odd seeds never tap."""
    if len(habits) > 1 and seed % 2 == 0:
        habits -= {"no-tap"}
    trial = Trial(seed, taps="no-tap" not in habits)
    with tempfile.TemporaryDirectory() as folder:
        table: Table = Simulator(folder) if whole_firmware else QuickBoard()
        players = Players(table, habits, seed, plain)
        try:
            outcome = players.act_out(random_record(seed, plain))
            trial.questions, trial.duel_questions = outcome.questions, outcome.duel_questions
        except (Misread, Stuck) as error:
            trial.failure = f"{type(error).__name__}: {error}"
            trial.script = "\n".join([*players.fingers.script, "show\n"])
        if Path(folder, "errors.log").exists():
            trial.failure = "Stuck: " + Path(folder, "errors.log").read_text()
    return trial


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m host_sim.devtools.hands", description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="the first match's seed")
    parser.add_argument("--habits", nargs="*", choices=HABITS, default=HABITS, metavar="HABIT")
    parser.add_argument("--mustangs", choices=("plain", "magnets"), default="plain")
    parser.add_argument("--firmware", action="store_true", help="run drivers and lights too")
    parser.add_argument("--jobs", type=int, help="processes to use (default: one a core)")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="save each failure's script here")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.matches)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        habits, plain = frozenset(arguments.habits), arguments.mustangs == "plain"
        results = pool.map(partial(run_trial, habits, arguments.firmware, plain=plain), seeds)
        trials = list(tqdm(results, total=len(seeds), unit="match", disable=None))
    failures = [trial for trial in trials if trial.failure]
    for trial in failures:
        print(f"seed {trial.seed}: {trial.failure}")
        if arguments.keep:
            arguments.keep.mkdir(parents=True, exist_ok=True)
            (arguments.keep / f"{trial.seed}.script").write_text(trial.script)
    misread = sum(trial.failure.startswith("Misread") for trial in failures)
    print(f"{len(trials)} simulated matches: {misread} misread, {len(failures) - misread} stuck")
    for taps, who in ((True, "players who tap"), (False, "players who never tap")):
        played = [trial for trial in trials if trial.taps == taps and not trial.failure]
        if played:
            asked = sum(trial.questions for trial in played) / len(played)
            in_duels = sum(trial.duel_questions for trial in played) / len(played)
            print(f"questions a match, {who}: {asked:.2f}, or {asked - in_duels:.2f} outside duels")
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
