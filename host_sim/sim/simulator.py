"""The whole firmware on virtual hardware, in simulated time. Runs on MicroPython too."""

from host_sim.sim.loader import Parts, Supervisor, noise, plant_bug
from host_sim.sim.report import game_report
from host_sim.sim.script import PRESS_MS, Script, Step
from host_sim.sim.virtual import machine
from host_sim.sim.virtual.circuit import DEFAULT_BUILD, Circuit, circuit_for
from host_sim.sim.virtual.hardware import TICKS_PERIOD, Hardware
from host_sim.sim.virtual.matrix import standing
from wildwest.game.game import Game
from wildwest.link.dice import RiggedChance
from wildwest.portable import Any, Iterator
from wildwest.rules.board import Board
from wildwest.rules.errors import Malformed
from wildwest.rules.fields import FIELDS, field_name
from wildwest.rules.record import opening_lines, read_record
from wildwest.storage.flash import Flash
from wildwest.storage.journal import Journal
from wildwest.storage.settings import MAP_FILE, Settings
from wildwest.storage.upgrade import upgrade
from wildwest.wiring import stored

# Time for a frame and a whole screen.
_SEEN_US = 70_000


def hardware_report(hardware: Hardware, for_picture: bool = False) -> dict[str, Any]:
    """The part of `show` that is decoded from the wires. A picture needs more of them."""
    colours = hardware.strip.colours()
    report: dict[str, Any] = {
        "leds": {
            field_name(field): "".join(f"{channel:02x}" for channel in colours[field])
            for field in sorted(colours)
            if field < FIELDS
        },
        "dice": hardware.strip.dice(),
        "screen": hardware.oled.text(),
        "tone": hardware.tone()[0],
    }
    if for_picture:
        report["lights"] = list(colours.items())
        report["pixels"] = list(hardware.oled.pixels())
        report["closed"] = list(hardware.matrix.closed)
    return report


def _circuit_of(flash: Flash) -> Circuit:
    """A flash that names no build is told one, so that the firmware need not ask."""
    try:
        wiring = stored.recall(flash)
    except Malformed:
        # The firmware will say what is wrong with the file, and ask.
        return Circuit()
    if stored.FILE not in flash.names():
        flash.write(stored.FILE, [stored.file_for(wiring.build if wiring else DEFAULT_BUILD)])
    return circuit_for(wiring) if wiring else Circuit()


class Simulator:
    """Starts with the power off. `folder` is the board's flash, and `wiring` its wiring file.

    The board is soldered as its flash says, and as the default build if that says nothing.
    """

    # Set by a caller that would rather see the game a moment late than wait for it.
    may_lag = False

    def __init__(self, folder: str, wiring: bytes | None = None, seed: int | None = None) -> None:
        flash = Flash(folder)
        if wiring is not None:
            flash.write(stored.FILE, [wiring])
        self.hardware = Hardware(_circuit_of(flash))
        self.chance = RiggedChance(noise if seed is None else str(seed).encode)
        self.supervisor: Supervisor | None = None
        self._folder = folder
        self._flash = flash
        upgrade(self._flash)
        # Where the script's own time has got to. The board's may be a job further on.
        self._script_us = 0

    @property
    def powered(self) -> bool:
        return self.supervisor is not None

    @property
    def game(self) -> Game | None:
        return self.supervisor.game if self.supervisor else None

    @property
    def board(self) -> Board:
        """The map that the firmware plays on."""
        return self.game.view.match.board if self.game else self._own_board()

    def _own_board(self) -> Board:
        return Settings(self._flash).board("standard")

    def setting(self, name: str) -> str:
        self.sync()
        return Settings(self._flash).get(name)

    def set_map(self, text: bytes) -> None:
        Board(text)
        self._flash.write(MAP_FILE, [text])

    def set(self, name: str, value: str) -> None:
        Settings(self._flash).change(name, value)

    def load(self, record: bytes) -> None:
        """Makes a record the saved match, and stands the pieces where it leaves them."""
        match, actions = read_record(record, self._own_board())
        lines = opening_lines(match.options, match.board) + list(map(str, actions))
        journal = Journal(self._flash)
        for _ in range(2):
            journal.cut(0)
            journal.save(lines, {})
        matrix = self.hardware.matrix
        matrix.closed = standing(match, self.setting("mustangs") == "plain")
        matrix.refresh()

    def power_on(self) -> None:
        """Returns once the board is ready for play."""
        if not self.supervisor:
            machine.in_use = self.hardware
            self.hardware.power_down()
            self.supervisor = Supervisor(Parts(self._folder), self.chance)
            while not self.supervisor.step():
                pass
            self._script_us = self.hardware.now_us

    def power_off(self) -> None:
        self.supervisor = None
        self.hardware.power_down()

    def run(self, ms: int) -> None:
        hardware = machine.in_use = self.hardware
        self._script_us = end_us = self._script_us + 1000 * ms
        while self.supervisor and hardware.now_us < end_us:
            # Switches change only between calls, so the scans of an idle spell can be skipped.
            started_us = hardware.now_us
            idle_us = 1000 * self.supervisor.step()
            if idle_us:
                # Of the frames in that spell, only the last few are ever seen.
                unseen_us = end_us - started_us - _SEEN_US
                if unseen_us > idle_us:
                    idle_us = max(idle_us, min(unseen_us, 1000 * self.supervisor.calm_ms()))
                hardware.now_us = max(hardware.now_us, min(started_us + idle_us, end_us))
            if 0 < hardware.watchdog_us < hardware.now_us - hardware.watchdog_fed_us:
                self.power_off()
                self.power_on()
        hardware.now_us = max(hardware.now_us, end_us)

    def sync(self) -> None:
        """Waits for a board that is not simulated to catch up."""

    def do(self, step: Step) -> None:
        """Carries out a step of a script; `show` is the caller's to print."""
        verb, hardware = step[0], self.hardware
        if verb in ("lift", "place"):
            hardware.matrix.set(step[1], verb == "place")
        elif verb == "wait":
            self.run(step[1])
        elif verb == "hold":
            for closed, ms in ((True, step[2]), (False, PRESS_MS)):
                hardware.matrix.set(step[1], closed)
                self.run(ms)
        elif verb == "power":
            (self.power_on if step[1] else self.power_off)()
        elif verb == "ticks":
            self._wrap_ticks_in(step[1])
        elif verb == "bug":
            if self.supervisor:
                plant_bug(self.supervisor)
        else:
            hardware.inject(step)

    def _wrap_ticks_in(self, ms: int) -> None:
        """Winds the counters on, and the firmware's last look at them, so that no time passes."""
        hardware = self.hardware
        jump_ms = TICKS_PERIOD - ms - (hardware.now_us + hardware.ticks_offset_us) // 1000
        hardware.ticks_offset_us += 1000 * jump_ms
        if self.supervisor:
            clock = self.supervisor.parts.clock
            clock.ticks = (clock.ticks + jump_ms) % TICKS_PERIOD

    def report(self, for_picture: bool = False) -> dict[str, Any]:
        report = game_report(self.game)
        report.update(hardware_report(self.hardware, for_picture))
        return report

    def prepare(self, script: Script, record: bytes | None, map_text: bytes | None) -> None:
        """Does all that comes before a script's run, short of switching on."""
        if map_text is not None:
            self.set_map(map_text)
        for name, value in script.settings.items():
            self.set(name, value)
        if record is not None:
            self.load(record)
        self.chance.rig(script.dice, script.foals)

    def drive(self, script: Script) -> Iterator[dict[str, Any]]:
        """Switches on and runs a prepared script, yielding what each `show` shows."""
        self.power_on()
        for step in script.steps:
            if step[0] == "show":
                yield self.report(*step[1:])
            else:
                self.do(step)
