"""Scans the matrix by PIO and DMA, which go on through a flash erase or a collection.

They keep a table of each line's last word, and a log of the words whose rows have changed. A word
is a count of the lines scanned, which runs down and ends in the line's number, and then 13 rows.
"""

from array import array

from wildwest.drivers import Edge, Report
from wildwest.drivers.pio_claim import release
from wildwest.drivers.pio_setup import start_scanner
from wildwest.wiring.table import Wiring

_TABLE_BITS, _LOG_BITS = 7, 9
_TABLE_SIZE, _LOG_SIZE = 1 << _TABLE_BITS, 1 << _LOG_BITS
_LOG_WORDS = _LOG_SIZE // 4
# The rest of the log is room for what comes in while it is being read.
_READABLE_WORDS = _LOG_WORDS - 8
# Whole rounds of the log. The RP2350 takes the bits above these for a mode.
_MOST_CHANGES = (1 << 28) - _LOG_WORDS
_RECONCILE_MS = 1000


class Scanner:
    def __init__(self, wiring: Wiring, report: Report) -> None:
        self._report = report
        # Half words, since a whole one may not fit a small integer. All the rows start open.
        self._halves = array("H", b"\xff" * (2 * _LOG_SIZE))
        self._claim, table, log, self._line_us = start_scanner(
            wiring, self._halves, _TABLE_BITS, _LOG_BITS, _MOST_CHANGES
        )
        self._table, self._log = table // 2, log // 2
        self._logger = self._claim[0][0]
        self._first_pin = min(wiring.ROW_PINS)
        # What the logger's count, which runs down, was at the last word read.
        self._read = _MOST_CHANGES
        self._reconcile_at = 0

    def waiting(self) -> bool:
        return self._logger.count != self._read  # type: ignore[no-any-return]

    def poll(self, edge: Edge, now: int) -> None:
        count = self._logger.count
        if count != self._read:
            self._read_log(count, edge, now)
        elif now >= self._reconcile_at:
            self._read_table(edge, now)

    def close(self) -> None:
        release(self._claim)

    def _read_log(self, count: int, edge: Edge, now: int) -> None:
        halves, is_overrun = self._halves, self._read - count > _READABLE_WORDS
        # A word's upper half counts in steps of eight lines. This one is up to two steps old.
        present = halves[self._table + 1] - 2
        if is_overrun:
            self._read = count + _READABLE_WORDS
        while self._read > count:
            at = self._log + 2 * ((_MOST_CHANGES - self._read) % _LOG_WORDS)
            self._read -= 1
            steps = (halves[at + 1] - present) & 0xFFFF
            self._take(at, edge, now - steps * self._line_us // 125)
        if is_overrun:
            self._read_table(edge, now)
        if not count:
            # A reed that never stopped chattering would get here in a day and a half.
            self._read = self._logger.count = _MOST_CHANGES
            self._logger.active(True)

    def _read_table(self, edge: Edge, now: int) -> None:
        """Makes up for any edge that the log has lost, by an overrun or a slip of the DMA."""
        self._reconcile_at = now + _RECONCILE_MS
        for at in range(self._table, self._table + _TABLE_SIZE // 2, 4):
            self._take(at, edge, now)

    def _take(self, at: int, edge: Edge, when: int) -> None:
        low = self._halves[at]
        line = (self._halves[at + 1] & 1) << 3 | low >> 13
        self._report(line, (low & 0x1FFF) << self._first_pin, edge, when)
