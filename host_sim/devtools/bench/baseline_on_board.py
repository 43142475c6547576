"""Runs on the emulated Pico before the game, and gives it the plainest drivers and loop."""

from machine import Pin, bitstream  # type: ignore[import-not-found,unused-ignore]
from time import sleep_us  # type: ignore[attr-defined,unused-ignore]

from wildwest import supervisor
from wildwest.drivers import parts
from wildwest.portable import Any, Callable
from wildwest.rules.fields import COLUMNS, FIELDS
from wildwest.ui.palette import Palette
from wildwest.wiring.table import Wiring

_TIMING_NS = (310, 750, 660, 730)


class PlainMatrix:
    """Reads each switch through its own `Pin`."""

    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self._rows = [Pin(pin, Pin.IN, Pin.PULL_UP) for pin in wiring.ROW_PINS]
        self._select = [Pin(pin, Pin.OUT) for pin in wiring.SELECT_PINS]
        self._closed = bytearray(FIELDS + len(wiring.BUTTON_ROWS))

    def poll(self, changed: Callable[[int, bool], None], now: int = 0) -> None:
        wiring = self._wiring
        for line in range(COLUMNS + 1):
            for bit, pin in enumerate(self._select):
                pin.value(line >> bit & 1)
            sleep_us(wiring.SETTLE_US)
            is_buttons = line == wiring.BUTTON_LINE
            for row in wiring.BUTTON_ROWS if is_buttons else range(len(self._rows)):
                switch = FIELDS + row if is_buttons else row * COLUMNS + line
                closed = not self._rows[row].value()
                if closed != self._closed[switch]:
                    self._closed[switch] = closed
                    changed(switch, closed)

    def close(self) -> None:
        pass


class PlainApp:
    """Sets only the lit pixels of a plain buffer. It has no screen, sound or current cap."""

    def __init__(self, parts: Any, debouncer: Any, mode: Any) -> None:
        self._parts, self._debouncer, self.mode = parts, debouncer, mode
        wiring = parts.wiring
        chain = wiring.chain_lights()
        self._offsets = {light: 3 * place for place, light in enumerate(chain)}
        self._size = 3 * len(chain)
        self._pin = Pin(wiring.LED_PIN, Pin.OUT)
        self._palette = Palette()
        self._palette.set_brightness(int(mode.settings.get("brightness")))

    def step(self) -> int:
        mode, debouncer = self.mode, self._debouncer
        self._parts.matrix.poll(debouncer.edge)
        now = self._parts.clock.now()
        events = debouncer.events(now)
        for switch, closed, at in events:
            mode.sense(switch, closed, at)
        mode.tick(now)
        # A lift has its targets before the search, so its frame need not wait for that.
        if any(closed for _, closed, _ in events):
            self._work()
        scene = mode.scene(now)
        self._palette.update(set(scene.values()), now)
        colours, data = self._palette.colours, bytearray(self._size)
        for light, style in scene.items():
            at, colour = self._offsets[light], colours[style]
            data[at], data[at + 1], data[at + 2] = colour >> 8 & 255, colour >> 16, colour & 255
        bitstream(self._pin, 0, _TIMING_NS, data)
        return int(not (self._work() or events))

    def _work(self) -> bool:
        was_busy: bool = self.mode.work() or self.mode.think()
        self.mode.finish()
        return was_busy


class NoLeds:
    """In the place of the firmware's own driver."""

    def __init__(self, wiring: Wiring) -> None:
        pass

    def close(self) -> None:
        pass


parts.Matrix = PlainMatrix  # type: ignore[attr-defined,assignment]
parts.Leds = NoLeds  # type: ignore[attr-defined,assignment]
supervisor.App = PlainApp  # type: ignore[attr-defined,assignment]
