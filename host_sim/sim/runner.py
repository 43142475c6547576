"""The work of `replay` and `drive`, on files already checked. It is MicroPython's entry too.

runner.py replay|trace|drive FOLDER, where FOLDER holds `record`, `script`, `map` and `wiring`
as needed.
"""

import json
import sys

from host_sim.sim.diagram import diagram
from host_sim.sim.state import state_of
from wildwest.portable import Any, Iterator
from wildwest.rules.board import STANDARD_MAP, Board
from wildwest.rules.record import Reader
from wildwest.rules.text import read_each
from wildwest.storage.flash import Flash


def _replay(record: bytes, board: Board, trace: bool) -> None:
    reader = Reader(board)

    def read(words: list[str]) -> None:
        if reader.read(words) and trace:
            print(json.dumps(state_of(reader.match)))

    read_each(record, read)
    if not trace:
        print(diagram(reader.match))


def reports(folder: str, make: Any = None) -> Iterator[dict[str, Any]]:
    """Runs the folder's script, and yields a report for each of its looks.

    `make` takes the arguments of `Simulator`, and gives another board.
    """
    from host_sim.sim.script import Script
    from host_sim.sim.simulator import Simulator

    files = Flash(folder)
    record, map_text = files.read("record") or None, files.read("map") or None
    script = Script(files.read("script"), Board(map_text or STANDARD_MAP))
    simulator = (make or Simulator)(folder + "/flash", files.read("wiring") or None)
    simulator.prepare(script, record, map_text)
    yield from simulator.drive(script)
    simulator.sync()


def main(job: str, folder: str) -> None:
    if job == "drive":
        for report in reports(folder):
            print(json.dumps(report))
    else:
        files = Flash(folder)
        _replay(files.read("record"), Board(files.read("map") or STANDARD_MAP), job == "trace")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
