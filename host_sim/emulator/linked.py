"""The link to an emulated Pico in this process, whose time passes only while it is waited for."""

from pathlib import Path
from typing import Any

from host_sim.emulator.board import EmulatedBoard
from host_sim.emulator.repl import put_files
from host_sim.link.board import LinkedBoard
from host_sim.link.connection import Connection
from host_sim.pico.records import DATA
from host_sim.sim.script import Step
from host_sim.sim.simulator import hardware_report
from host_sim.sim.virtual.circuit import circuit_for
from host_sim.sim.virtual.hardware import TICKS_PERIOD
from wildwest.wiring import stored

_SLICE_MS = 100


class EmulatedPort:
    def __init__(self, board: EmulatedBoard) -> None:
        self._board = board
        self.write = board.serial.write

    def read(self, may_wait: bool) -> bytes:
        if may_wait:
            self._board.run(1)
        return self._board.serial.read()

    def seconds(self) -> float:
        return self._board.now_ms / 1000

    def close(self) -> None:
        """The board stays as it is."""


def connection_to(board: EmulatedBoard) -> Connection:
    """Switches it on, and waits for the game."""
    connection = Connection("the emulated Pico", EmulatedPort(board))
    _greet(board, connection)
    return connection


def _greet(board: EmulatedBoard, connection: Connection) -> None:
    board.power_on()
    board.run_until(lambda: board.serial.connected, 5000, "USB connection")
    if not connection.greet(10):
        raise board.failure("the game did not start")


class EmulatedGame(LinkedBoard):
    """A script works its switches and its power, in emulated time, and reads its wires.

    Only the dice, the files and what the game has understood go over the link.
    """

    def __init__(self, image: Path | None, folder: str, wiring: bytes) -> None:
        self.pico = pico = EmulatedBoard(image, circuit=circuit_for(stored.parse(wiring)))
        put_files(pico, {DATA + stored.FILE: wiring})
        super().__init__(Connection("the emulated Pico", EmulatedPort(pico)), folder, wiring)
        self.way, self.hardware.matrix = "board", pico.hardware.matrix
        # Where the script's own time has got to. The board's may be a little further on.
        self._script_ms = 0.0

    def power_on(self) -> None:
        if not self.powered:
            _greet(self.pico, self.connection)
            self._take_over()
            self.chance.start_afresh()
            self.connection.send("stop")
            self._start()
            self._script_ms = self.pico.now_ms

    def power_off(self) -> None:
        self.connection.listen()
        self.pico.power_off()
        self._go_dark()

    def run(self, ms: int) -> None:
        self._script_ms += ms
        while (left_ms := self._script_ms - self.pico.now_ms) > 0:
            self.pico.run(min(left_ms, _SLICE_MS))
            if self.powered:
                self._tell()
                self.connection.listen()

    def do(self, step: Step) -> None:
        if step[0] == "ticks":
            self.pico.chip.wind_timer(-(self.pico.chip.timer_ms + step[1]) % TICKS_PERIOD)
        elif step[0] == "screen":
            self.pico.hardware.inject(step)
        else:
            super().do(step)

    def report(self, for_picture: bool = False) -> dict[str, Any]:
        """The wires at once, and the rest when the board has finished reading any move."""
        self.pico.listen_to_piezo()
        wires = hardware_report(self.pico.hardware, for_picture)
        report = super().report() | wires
        self._script_ms = max(self._script_ms, self.pico.now_ms)
        return report

    def _take_report(self, verb: str, first: str, rest: str) -> None:
        if verb not in ("closed", "edge"):
            super()._take_report(verb, first, rest)
