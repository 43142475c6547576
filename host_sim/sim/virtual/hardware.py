"""One virtual board: its parts, its pins and its time."""

from host_sim.sim.script import Step
from host_sim.sim.virtual.circuit import Circuit
from host_sim.sim.virtual.matrix import VirtualMatrix
from host_sim.sim.virtual.oled import VirtualOled
from host_sim.sim.virtual.strip import VirtualStrip

TICKS_PERIOD = 1 << 30
SETTLE_US = 20


class Hardware:
    def __init__(self, circuit: Circuit | None = None) -> None:
        self.circuit = circuit = circuit or Circuit()
        self.matrix = VirtualMatrix(circuit)
        self.strip = VirtualStrip(circuit)
        self.oled = VirtualOled(circuit.screen_chip)
        self.oled.plugged = circuit.has_screen
        self.now_us = 0
        self.power_down()

    def power_down(self) -> None:
        """Forgets all but the switches."""
        self.strip.clear()
        self.oled.reset()
        self.outputs = 0
        self._address_bits = {pin: 1 << at for at, pin in enumerate(self.circuit.select_pins)}
        self.line = 0
        self.line_settles_us = 0
        self.piezo_hz = 0
        self.piezo_duty = 0
        self.watchdog_us = 0
        self.watchdog_fed_us = 0
        # Added to the time to give the tick counters.
        self.ticks_offset_us = -self.now_us

    def inject(self, step: Step) -> None:
        """Carries out a script's `fault` for a reed, a button or the screen."""
        if step[0] == "stick":
            self.matrix.stuck[step[1]] = step[2]
            if step[2] is None:
                del self.matrix.stuck[step[1]]
            self.matrix.refresh()
        elif step[0] == "screen" and step[1] != self.oled.plugged:
            self.oled.plugged = step[1]
            self.oled.reset()

    @property
    def levels(self) -> int:
        """Of the select pins, each at its own bit."""
        return sum(1 << pin for pin, bit in self._address_bits.items() if self.line & bit)

    def drive(self, pin: int, level: int) -> None:
        bit = self._address_bits.get(pin)
        if bit and self.outputs >> pin & 1:
            self.line = self.line | bit if level else self.line & ~bit
            self.line_settles_us = self.now_us + SETTLE_US

    def port(self) -> int:
        """All GPIO inputs. The returns read high until the selected line has settled."""
        if self.now_us < self.line_settles_us:
            return 0x3FFFFFFF
        return 0x3FFFFFFF ^ self.matrix.pulled_low[self.line]

    def tone(self) -> tuple[int, float]:
        """The piezo's pitch in Hz (0 for silence) and its duty, 0 to 1."""
        return self.piezo_hz if self.piezo_duty else 0, self.piezo_duty / 65535
