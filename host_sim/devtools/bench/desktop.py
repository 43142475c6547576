"""How long this computer takes to drive a whole match."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from host_sim.devtools.hands.players import Players
from host_sim.devtools.hands.quick_board import QuickBoard
from host_sim.devtools.hands.records import random_record
from host_sim.sim.runtimes import RUNTIMES


def main() -> None:
    record = Path(sys.argv[1]).read_bytes() if sys.argv[1:] else random_record(0)
    players = Players(QuickBoard(), frozenset(), seed=0)
    lines = len(players.act_out(record).record)
    script = players.fingers.script
    minutes = sum(int(line.split()[1]) for line in script if line.startswith("wait")) / 60_000
    print(f"A match of {lines} lines, with {minutes:.0f} simulated minutes of waiting:")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "match.script")
        path.write_text("\n".join(script))
        for runtime in RUNTIMES:
            command = [sys.executable, "-m", "host_sim", "drive", str(path), "--runtime", runtime]
            started = time.perf_counter()
            subprocess.run(command, check=True)
            print(f"  wildwest drive on {runtime}: {time.perf_counter() - started:.1f} s")


if __name__ == "__main__":
    main()
