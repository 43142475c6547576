"""A board's wiring table, and the order of the lights that follows from it."""

from wildwest.rules.errors import Malformed
from wildwest.rules.fields import COLUMNS, FIELDS, ROWS, parse_field
from wildwest.wiring.builds import BASE, BUILDS, FIRST_RELEASE, NAMES

PIPS = 7
# A light is a field's number, or FIELDS + 7 * die + pip.
LIGHTS = FIELDS + 2 * PIPS
UNUSED = 255


class Wiring:
    """A named build's values, but for a builder's `own`. They are named as in the file."""

    ROW_PINS: tuple[int, ...]
    SELECT_PINS: tuple[int, ...]
    COLUMN_LINES: tuple[int, ...]
    BUTTON_LINE: int
    BUTTON_ROWS: tuple[int, ...]
    SETTLE_US: int
    LED_PIN: int
    LED_ORDER: str
    PIEZO_PIN: int
    I2C_ID: int
    SDA_PIN: int
    SCL_PIN: int
    SCREEN_ADDRESS: int
    SCREEN_CHIP: str
    LED_CHAIN: str
    PIP_ORDER: tuple[int, ...]
    BRIDGED_LEDS: str

    def __init__(self, build: str, own: dict[str, object] | None = None) -> None:
        if build not in NAMES:
            raise Malformed(f"{build[:20]!r} is not a build: {', '.join(NAMES)}")
        self.build, self.own = build, own or {}
        for values in (BASE, BUILDS[build], self.own):
            for name, value in values.items():
                setattr(self, name, value)

    def __str__(self) -> str:
        return "the board's own table" if self.own else self.build

    def bridged_lights(self) -> set[int]:
        lights = set()
        for name in self.BRIDGED_LEDS.lower().replace(",", " ").split():
            if name[:5] in ("die1:", "die2:") and len(name) == 6 and name[5] in "0123456":
                lights.add(FIELDS + PIPS * (name[3] == "2") + int(name[5]))
            else:
                lights.add(parse_field(name))
        return lights

    def chain_lights(self) -> bytes:
        """The light that each LED of the chain is, in the order the data reaches them."""
        lights: list[int] = []
        for run in self.LED_CHAIN.split():
            if run == "-":
                lights.append(UNUSED)
            elif run in ("die1", "die2"):
                first = FIELDS + PIPS * (run == "die2")
                lights.extend(first + pip for pip in self.PIP_ORDER)
            else:
                lights.extend(_fields_of(run))
        named = [light for light in lights if light != UNUSED]
        if len(named) != LIGHTS or len(set(named)) != LIGHTS:
            raise Malformed("it must name every field and both dice once")
        # The data for a bridged LED goes last, and falls off the chain's end.
        for light in self.bridged_lights():
            lights.remove(light)
            lights.append(light)
        return bytes(lights)


# The drivers' table until the build is known. All builds share its pins, and its set-up lights
# either of their screens.
PROVISIONAL = Wiring(FIRST_RELEASE)


def _fields_of(run: str) -> range:
    ends = run.split("-", 1)
    first, last = parse_field(ends[0]), parse_field(ends[-1])
    if first % COLUMNS == last % COLUMNS:
        step = COLUMNS
    elif first // COLUMNS == last // COLUMNS:
        step = 1
    else:
        raise Malformed(f"{run} is not along a row or a column")
    step = step if last >= first else -step
    return range(first, last + step, step)


_PIN_VALUES = ("ROW_PINS", "SELECT_PINS", "LED_PIN", "PIEZO_PIN", "SDA_PIN", "SCL_PIN")
_GPIOS = 30
# The Pico uses these itself, and does not bring them out.
_TAKEN = {23: "sets its regulator", 24: "senses USB", 25: "is its own LED", 29: "measures VSYS"}
_SCREEN_CHIPS = ("ssd1306", "ssd1309", "sh1106")
_MOST_LEDS = 1000


def check(wiring: Wiring) -> None:
    """Raises Malformed."""
    _check_pins(wiring)
    _check_orders(wiring)
    _check_chain(wiring)


def _check_pins(wiring: Wiring) -> None:
    users: dict[int, str] = {}
    for name in _PIN_VALUES:
        value = getattr(wiring, name)
        for pin in value if isinstance(value, tuple) else (value,):
            if not 0 <= pin < _GPIOS:
                raise Malformed(f"{name}: there is no GP{pin}")
            if pin in _TAKEN:
                raise Malformed(f"{name}: GP{pin} is not free: on a Pico it {_TAKEN[pin]}")
            if pin in users:
                raise Malformed(f"{name}: GP{pin} is already in {users[pin]}")
            users[pin] = name
    # The I2C pins repeat every four: SDA and SCL of block 0, then of block 1.
    block = wiring.I2C_ID
    if (2 * block, 2 * block + 1) != (wiring.SDA_PIN % 4, wiring.SCL_PIN % 4):
        raise Malformed(f"SDA_PIN and SCL_PIN are not pins of I2C block {block}")


def _check_orders(wiring: Wiring) -> None:
    if sorted(wiring.COLUMN_LINES + (wiring.BUTTON_LINE,)) != list(range(16)):
        raise Malformed("COLUMN_LINES and BUTTON_LINE must use each of the lines 0 to 15 once")
    if len({row for row in wiring.BUTTON_ROWS if 0 <= row < ROWS}) != len(wiring.BUTTON_ROWS):
        raise Malformed(f"BUTTON_ROWS must be different numbers from 0 to {ROWS - 1}")
    if sorted(wiring.PIP_ORDER) != list(range(PIPS)):
        raise Malformed("PIP_ORDER must hold each of 0 to 6 once")
    if sorted(wiring.LED_ORDER) != sorted("RGB"):
        raise Malformed("LED_ORDER must be R, G and B in some order")
    if not 0 <= wiring.SETTLE_US <= 1000:
        raise Malformed("SETTLE_US must be from 0 to 1000")
    if not 0x08 <= wiring.SCREEN_ADDRESS <= 0x77:
        raise Malformed("SCREEN_ADDRESS must be from 0x08 to 0x77")
    if wiring.SCREEN_CHIP not in _SCREEN_CHIPS:
        raise Malformed(f"SCREEN_CHIP must be {' or '.join(_SCREEN_CHIPS)}")


def _check_chain(wiring: Wiring) -> None:
    try:
        wiring.bridged_lights()
    except Malformed as error:
        raise Malformed(f"BRIDGED_LEDS: {error}")
    try:
        leds = len(wiring.chain_lights())
    except Malformed as error:
        raise Malformed(f"LED_CHAIN: {error}")
    if leds > _MOST_LEDS:
        raise Malformed(f"LED_CHAIN has {leds} LEDs, and the limit is {_MOST_LEDS}")
