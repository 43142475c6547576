"""Reeds and buttons, each behind a diode, answering to the select pins."""

from host_sim.sim.virtual.circuit import Circuit
from wildwest.portable import Callable
from wildwest.rules.fields import COLUMNS, FIELDS, MUSTANG, PAWN
from wildwest.rules.match import Match


def standing(match: Match, is_plain: bool) -> set[int]:
    """The fields whose reed the pieces close."""
    felt = PAWN if is_plain else PAWN | MUSTANG
    return {field for field in range(FIELDS) if match.cells[field] & felt}


class VirtualMatrix:
    """A switch is a field, or FIELDS + a button. Call `refresh` after changing a fault."""

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit
        self.closed: set[int] = set()
        # Switches that stay closed (True) or open (False) whatever is done to them.
        self.stuck: dict[int, bool] = {}
        self.shorted_diodes: set[int] = set()
        self.cut_lines: set[int] = set()
        self.cut_rows: set[int] = set()
        # Reeds that are wired as another field's.
        self.miswired: dict[int, int] = {}
        # For each select line, the GPIO pins that it pulls low.
        self.pulled_low = [0] * 16
        self.on_refresh: Callable[[], None] = lambda: None

    def set(self, switch: int, closed: bool) -> None:
        if closed:
            self.closed.add(switch)
        else:
            self.closed.discard(switch)
        self.refresh()

    def crossing(self, switch: int) -> tuple[int, int]:
        """The select line and the row that a switch joins."""
        if switch >= FIELDS:
            return self._circuit.button_line, self._circuit.button_rows[switch - FIELDS]
        switch = self.miswired.get(switch, switch)
        return self._circuit.column_lines[switch % COLUMNS], switch // COLUMNS

    def refresh(self) -> None:
        low, high = [0] * 16, [0] * 16
        for switch in self.closed.union(self.stuck):
            line, row = self.crossing(switch)
            is_cut = line in self.cut_lines or (row in self.cut_rows and switch < FIELDS)
            is_fitted = switch >= FIELDS or switch in self._circuit.reeds
            if is_fitted and self.stuck.get(switch, True) and not is_cut:
                pin = 1 << self._circuit.row_pins[row]
                low[line] |= pin
                if switch in self.shorted_diodes:
                    # Its line is driven high whenever another is selected, and so is its row.
                    high = [pins | (pin if at != line else 0) for at, pins in enumerate(high)]
        self.pulled_low = [pins & ~high[line] for line, pins in enumerate(low)]
        self.on_refresh()
