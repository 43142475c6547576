"""Turns raw switch edges into clean events, without delaying the first edge."""

from array import array

from wildwest.rules.fields import FIELDS
from wildwest.tracking.buttons import BUTTONS, DoublePresses

LOG_SIZE = 512
# A word holds the time's low bits, which go round in 35 minutes, the switch, and its new state.
_TIME_MASK = (1 << 21) - 1
# The scan dates an edge to 1.5 ms, so it may seem to follow a later one.
_SLACK_MS = 16


class EdgeLog:
    """The last raw edges, for a host that watches and for the report of a misread."""

    def __init__(self) -> None:
        self.words = array("i", bytes(4 * LOG_SIZE))
        self.count = 0

    def add(self, switch: int, closed: int, when: int) -> None:
        self.words[self.count % LOG_SIZE] = (when & _TIME_MASK) << 9 | switch << 1 | closed
        self.count += 1


def unpack(word: int, later: int) -> tuple[int, int, int]:
    """The switch, whether it closed, and when, given a time that is not before that."""
    later += _SLACK_MS
    return word >> 1 & 255, word & 1, later - (later - (word >> 9) & _TIME_MASK)


# A marginal magnet chatters for up to 15 ms.
BOUNCE_MS = 17
_UNTIL, _LAST_EDGE = 0, 1


class Debouncer:
    """Call `edge` for each raw change, in order, then `events`."""

    def __init__(self) -> None:
        self.closed = bytearray(FIELDS + len(BUTTONS))
        self.presses = DoublePresses()
        self.log = EdgeLog()
        # Each switch as last seen, and as debounced. `closed` leaves out repeated presses too.
        self._raw = bytearray(len(self.closed))
        self._stable = bytearray(len(self.closed))
        self._edges: list[tuple[int, bool, int | None]] = []
        # For each switch that may be chattering: when that ends, and its last edge.
        self._settling: dict[int, list[int]] = {}
        self.busy = False
        # While busy, when `events` next has something to do.
        self.due = 0

    def edge(self, switch: int, closed: bool, when: int | None = None) -> None:
        """An edge with no time of its own takes that of the next `events`."""
        self._edges.append((switch, closed, when))
        self.busy, self.due = True, 0

    def events(self, now: int) -> list[tuple[int, int, int]]:
        """(switch, closed, when) in order of time. Only needed while `busy`.

        Within a millisecond, lifts come first and buttons last.
        """
        settling = self._settling
        found: list[tuple[int, int, int]] = []
        for switch, closed, when in self._edges:
            if when is None:
                when = now
            self.log.add(switch, closed, when)
            # What was settled before this edge came must not be undone by it.
            if switch in settling:
                self._settle(switch, when - 1, found)
            self._raw[switch] = closed
            if switch in settling:
                settling[switch][_LAST_EDGE] = max(when, settling[switch][_LAST_EDGE])
            else:
                settling[switch] = [when, when]
        self._edges.clear()
        self.due = now + BOUNCE_MS
        for switch in list(settling):
            self._settle(switch, now, found)
            if switch in settling and settling[switch][_UNTIL] < self.due:
                self.due = settling[switch][_UNTIL]
        presses = self.presses
        if presses.repeating:
            self.due = min(self.due, presses.due()) if settling else presses.due()
            for switch, since in presses.holds(now):
                self.closed[switch] = True
                found.append((switch, True, since))
        self.busy = bool(settling or presses.repeating)
        if len(found) > 1:
            found.sort(key=_place)
        return found

    def shut(self) -> list[int]:
        """The switches that the last edges have left closed."""
        return [switch for switch, closed in enumerate(self._raw) if closed]

    def _settle(self, switch: int, now: int, found: list[tuple[int, int, int]]) -> None:
        times = self._settling[switch]
        while now >= times[_UNTIL]:
            closed = self._raw[switch]
            if closed == self._stable[switch]:
                del self._settling[switch]
                return
            self._stable[switch] = closed
            if switch < FIELDS or self.presses.counts(switch, closed, times[_LAST_EDGE]):
                self.closed[switch] = closed
                found.append((switch, closed, times[_LAST_EDGE]))
            times[_UNTIL] = times[_LAST_EDGE] + BOUNCE_MS
            # No two events of a switch share a time, so sorting cannot swap them.
            times[_LAST_EDGE] += 1


def _place(event: tuple[int, int, int]) -> tuple[int, int, int]:
    switch, closed, when = event
    return when, 2 if switch >= FIELDS else closed, switch
