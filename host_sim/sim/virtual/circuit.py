"""Each build as it is soldered.

A named build deliberately does not read the firmware's table: a slip there must show.
"""

from wildwest.portable import Callable
from wildwest.rules.fields import COLUMNS, FIELDS, ROWS
from wildwest.wiring.table import Wiring

DEFAULT_BUILD = "strip"
_DICE = list(range(FIELDS, FIELDS + 14))
_SCRAP_LEDS = 30


def _columns(runs_down: Callable[[int], bool]) -> list[int]:
    return [
        (ROWS - 1 - step if runs_down(column) else step) * COLUMNS + column
        for column in range(COLUMNS)
        for step in range(ROWS)
    ]


class Circuit:
    def __init__(self, build: str = DEFAULT_BUILD) -> None:
        self.row_pins = tuple(range(ROWS))
        self.select_pins: tuple[int, ...] = (18, 19, 20, 21)
        self.column_lines = tuple(range(COLUMNS))
        self.button_line = 15
        self.button_rows: tuple[int, ...] = (0, 1, 2, 3)
        self.reeds = set(range(FIELDS))
        self.led_pin = 22
        self.led_order = "GRB"
        self.piezo_pin = 15
        # The I2C block, SDA and SCL.
        self.screen_bus = (0, 16, 17)
        self.screen_address = 0x3C
        self.screen_chip = "ssd1306" if build == "first-release" else "ssd1309"
        self.has_screen = True
        # The light that each LED is: a field, FIELDS + a pip, or 255 for none.
        self.chain: list[int]
        if build == "strip":
            self.chain = _DICE + _columns(lambda column: column % 2 == 1)
        elif build in ("tiles", "first-release"):
            self.chain = _DICE + _columns(lambda column: column % 3 == 1)
        elif build == "first-evening":
            self.chain = _columns(lambda column: False)[:_SCRAP_LEDS]
            self.reeds, self.button_line = set(self.chain[:3]), 7
            self.has_screen = False
        else:
            raise ValueError(f"no virtual board is a {build!r}")


def circuit_for(wiring: Wiring) -> Circuit:
    """A builder's own board is known only by its table, and so is soldered as that says."""
    circuit = Circuit(wiring.build)
    if wiring.own:
        circuit.row_pins, circuit.select_pins = wiring.ROW_PINS, wiring.SELECT_PINS
        circuit.column_lines = wiring.COLUMN_LINES
        circuit.button_line, circuit.button_rows = wiring.BUTTON_LINE, wiring.BUTTON_ROWS
        circuit.led_pin, circuit.led_order = wiring.LED_PIN, wiring.LED_ORDER
        circuit.piezo_pin = wiring.PIEZO_PIN
        circuit.screen_bus = (wiring.I2C_ID, wiring.SDA_PIN, wiring.SCL_PIN)
        circuit.screen_address, circuit.screen_chip = wiring.SCREEN_ADDRESS, wiring.SCREEN_CHIP
        bridged = wiring.bridged_lights()
        circuit.chain = [light for light in wiring.chain_lights() if light not in bridged]
    return circuit
