"""The LED chain, through Adafruit's NeoPixel library, within the supply's current."""

from array import array
from machine import Pin

from adafruit_neopixel import NeoPixel

from wildwest.drivers import HAS_DMA
from wildwest.portable import TypeAlias, const, micropython, ptr8, ptr32
from wildwest.wiring.table import LIGHTS, UNUSED, Wiring

Colours: TypeAlias = "array[int] | list[int]"

FULL_GAIN = 64
# What `paint` keeps in its `state`. The first three are each channel's place in an LED's bytes.
_RED = const(0)
_GREEN = const(1)
_BLUE = const(2)
GAIN = const(3)
RISE = const(4)
REACH = const(5)
_KEPT = const(1 << 20)


@micropython.viper
def load_of(styles: ptr8, count: int, palette: ptr32) -> int:
    """The sum of all the channels."""
    load = 0
    for index in range(count):
        colour = palette[styles[index]]
        load += (colour >> 16) + (colour >> 8 & 255) + (colour & 255)
    return load


@micropython.viper
def paint(  # type: ignore[no-untyped-def]
    frame: ptr8,
    offsets: ptr32,
    state: ptr32,
    lights: ptr8,
    styles: ptr8,
    count: int,
    palette: ptr32,
):
    """Adds to RISE what each LED's load grows by, and moves REACH up to the last that changes."""
    gain = state[GAIN]
    for index in range(count):
        at = offsets[lights[index]]
        colour = palette[styles[index]]
        red = (colour >> 16) * gain >> 6
        green = (colour >> 8 & 255) * gain >> 6
        blue = (colour & 255) * gain >> 6
        red_at = at + state[_RED]
        green_at = at + state[_GREEN]
        blue_at = at + state[_BLUE]
        if red != frame[red_at] or green != frame[green_at] or blue != frame[blue_at]:
            rise = red + green + blue - frame[red_at] - frame[green_at] - frame[blue_at]
            if rise > 0:
                state[RISE] += rise
            if at >= state[REACH]:
                state[REACH] = at + 1
            frame[red_at] = red
            frame[green_at] = green
            frame[blue_at] = blue


@micropython.viper
def darken(  # type: ignore[no-untyped-def]
    frame: ptr8,
    offsets: ptr32,
    state: ptr32,
    lights: ptr8,
    count: int,
    kept: ptr8,
    kept_count: int,
):
    """Puts out those of the lights that are not `kept`. It marks the offsets of those meanwhile."""
    for index in range(kept_count):
        offsets[kept[index]] += _KEPT
    for index in range(count):
        at = offsets[lights[index]]
        if at < _KEPT:
            frame[at] = 0
            frame[at + 1] = 0
            frame[at + 2] = 0
            if at >= state[REACH]:
                state[REACH] = at + 1
    for index in range(kept_count):
        offsets[kept[index]] -= _KEPT


@micropython.viper
def gather(frame: ptr8, offsets: ptr32, state: ptr32, count: int, found: ptr8) -> int:
    """Writes each lit light and its red, green and blue. Returns how many bytes that makes."""
    size = 0
    for light in range(count):
        at = offsets[light]
        if frame[at] | frame[at + 1] | frame[at + 2]:
            found[size] = light
            found[size + 1] = frame[at + state[_RED]]
            found[size + 2] = frame[at + state[_GREEN]]
            found[size + 3] = frame[at + state[_BLUE]]
            size += 4
    return size


if HAS_DMA:
    from wildwest.drivers.pio_line import PioLine


# The worst case that the budget allows for.
CHANNEL_MA = 20
IDLE_MA_PER_LED = 1
CONTROLLER_MA = 90


class Leds:
    """Where `in_background`, PIO sends a frame while the caller goes on. A load sums channels."""

    def __init__(self, wiring: Wiring) -> None:
        chain, order = wiring.chain_lights(), wiring.LED_ORDER
        self.in_background = HAS_DMA
        self._led_size = 4 if HAS_DMA else 3
        self._offsets = array("i", bytes(4 * LIGHTS))
        for place, light in enumerate(chain):
            if light != UNUSED:
                self._offsets[light] = self._led_size * place
        self._pixels = NeoPixel(
            Pin(wiring.LED_PIN),
            len(chain),
            auto_write=False,
            pixel_order=order + "W" if HAS_DMA else order,
        )
        self._line = self._pixels.pin.line = (
            PioLine(wiring.LED_PIN, len(chain)) if HAS_DMA else None
        )
        # Nothing is known of what the chain shows, so the first frame must reach its end.
        channels = [order.index(channel) for channel in "RGB"]
        self._state = array("i", channels + [FULL_GAIN, 0, len(self._pixels.buf)])
        self._scene: dict[int, int] = {}
        self._lights = self._styles = b""
        self._load = 0
        # The most that the chain can draw once the last frame ends, and if that is cut short.
        self._sent_load = self._cut_load = 0
        self._sent_reach = 0
        self.set_budget(500)

    def set_budget(self, budget_ma: int) -> None:
        spare_ma = budget_ma - CONTROLLER_MA - IDLE_MA_PER_LED * len(self._pixels)
        self._allowance = max(0, spare_ma) * 255 // CHANNEL_MA

    def draw(self, scene: dict[int, int], palette: Colours) -> None:
        """Prepares a frame: each light of `scene` takes that entry of `palette`, the rest none.

        A scene must not be changed once drawn; the palette may.
        """
        if not isinstance(palette, array):
            palette = array("I", palette)
        frame, offsets, state, count = self._pixels.buf, self._offsets, self._state, len(scene)
        if scene is not self._scene:
            before, self._lights = self._lights, bytes(scene)
            self._scene, self._styles = scene, bytes(scene.values())
            darken(frame, offsets, state, before, len(before), self._lights, count)
            state[GAIN] = FULL_GAIN
        load = load_of(self._styles, count, palette)
        # Within a scene the gain only falls, or steady lights would pump against pulsing ones.
        if load * state[GAIN] > self._allowance * FULL_GAIN:
            state[GAIN] = self._allowance * FULL_GAIN // load
        self._load = load * state[GAIN] // FULL_GAIN
        paint(frame, offsets, state, self._lights, self._styles, count, palette)

    def send(self, at_once: bool = False) -> None:
        """Waits for any frame before it, and sends the whole chain.

        `at_once` cuts that frame short if it may, and stops at the last LED that has changed.
        """
        state = self._state
        if not at_once:
            self._pixels.show()
        elif state[REACH]:
            self.cut()
            self._pixels.show((state[REACH] - 1) // self._led_size + 1)
        else:
            return
        self._cut_load, self._sent_load = self._sent_load + state[RISE], self._load
        self._sent_reach = state[REACH]
        state[RISE] = state[REACH] = 0

    def cut(self) -> None:
        """Ends a frame early, unless its head with the last one's tail might pass the budget."""
        line = self._line
        if line and self._cut_load <= self._allowance and line.is_busy() and line.cut():
            self._sent_load = self._cut_load
            self._state[REACH] = max(self._state[REACH], self._sent_reach)

    def lit(self, room: bytearray) -> bytes:
        """The last frame, as four bytes for each lit light: its number, red, green and blue."""
        return bytes(room[: gather(self._pixels.buf, self._offsets, self._state, LIGHTS, room)])

    def is_busy(self) -> bool:
        """Whether `send` would have to wait."""
        return bool(self._line and self._line.is_busy())

    def close(self) -> None:
        """Leaves the chain dark, wherever Ctrl-C may have broken in: it keeps its last frame."""
        if self._line:
            self._line.cut()
        self._pixels.buf[:] = bytes(len(self._pixels.buf))
        self._pixels.show()
        if self._line:
            self._line.close()
