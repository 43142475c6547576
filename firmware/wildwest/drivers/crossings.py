"""Which switch sits where a select line crosses a row: a field, or FIELDS + a button."""

from wildwest.portable import Callable, TypeAlias
from wildwest.rules.fields import COLUMNS, FIELDS
from wildwest.wiring.table import Wiring

# Takes a switch, whether it has closed, and when.
Edge: TypeAlias = "Callable[[int, bool, int], None]"
# Takes a line, the levels of the rows' pins, whom to tell, and when they were read.
Report: TypeAlias = "Callable[[int, int, Edge, int], None]"

_LINES = 16


class Crossings:
    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self._bits = [1 << pin for pin in wiring.ROW_PINS]
        self._levels = [sum(self._bits)] * _LINES

    def report(self, line: int, port: int, edge: Edge, when: int) -> None:
        """Tells `edge` of each switch on the line that differs from the last report."""
        wiring, flipped = self._wiring, port ^ self._levels[line]
        self._levels[line] = port
        while flipped:
            bit = flipped & -flipped
            flipped ^= bit
            row = self._bits.index(bit)
            if line != wiring.BUTTON_LINE:
                edge(row * COLUMNS + wiring.COLUMN_LINES.index(line), not port & bit, when)
            elif row in wiring.BUTTON_ROWS:
                edge(FIELDS + wiring.BUTTON_ROWS.index(row), not port & bit, when)
