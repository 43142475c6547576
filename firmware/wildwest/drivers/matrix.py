"""The diode matrix of reeds and buttons, scanned by PIO where the chip and the pins allow."""

from machine import Pin, mem32
from time import sleep_us

from wildwest.drivers import HAS_DMA, Edge, Report
from wildwest.rules.fields import COLUMNS, FIELDS, ROWS
from wildwest.wiring.table import Wiring

# SIO GPIO_IN, at the same address on the RP2040 and the RP2350.
_GPIO_IN = 0xD0000004
_LINES = 16


class Crossings:
    """Which switch sits where a select line crosses a row: a field, or FIELDS + a button."""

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


class PlainScanner:
    """Scans with the processor, which sees nothing while it is busy elsewhere."""

    def __init__(self, wiring: Wiring, report: Report) -> None:
        self._report, self._settle_us = report, wiring.SETTLE_US
        self._mask = sum(1 << pin for pin in wiring.ROW_PINS)
        select = [Pin(pin, Pin.OUT, value=0) for pin in wiring.SELECT_PINS]
        # In Gray-code order one pin changes a step, and the last step is back at line 0.
        self._steps = []
        before = 0
        for step in range(1, _LINES + 1):
            line = step % _LINES ^ step % _LINES >> 1
            bit = (1, 2, 4, 8).index(line ^ before)
            self._steps.append((select[bit].value, line >> bit & 1, line))
            before = line
        self._levels = [self._mask] * _LINES

    def waiting(self) -> bool:
        return False

    def poll(self, edge: Edge, now: int) -> None:
        levels, mask, settle_us = self._levels, self._mask, self._settle_us
        for set_pin, level, line in self._steps:
            set_pin(level)
            sleep_us(settle_us)
            port = mem32[_GPIO_IN] & mask
            if port != levels[line]:
                levels[line] = port
                self._report(line, port, edge, now)

    def close(self) -> None:
        """Nothing runs by itself."""


if HAS_DMA:
    from wildwest.drivers import pio_scan


def _suits_pio(wiring: Wiring) -> bool:
    """PIO takes its pins in blocks: the rows in any order, and the address lowest bit first."""
    rows, select = wiring.ROW_PINS, wiring.SELECT_PINS
    return max(rows) - min(rows) == ROWS - 1 and select == tuple(range(select[0], select[0] + 4))


class Matrix:
    """`poll(edge, now)` calls `edge(switch, closed, when)` for each change since the last poll.

    They come in order, and their times are by the clock that gave `now`, in milliseconds.
    `waiting()` says whether a change is known to wait, and `close()` ends the scanning.
    """

    def __init__(self, wiring: Wiring) -> None:
        for pin in wiring.ROW_PINS:
            Pin(pin, Pin.IN, Pin.PULL_UP)
        kind = pio_scan.Scanner if HAS_DMA and _suits_pio(wiring) else PlainScanner
        self.scanner = scanner = kind(wiring, Crossings(wiring).report)
        self.poll, self.waiting, self.close = scanner.poll, scanner.waiting, scanner.close
