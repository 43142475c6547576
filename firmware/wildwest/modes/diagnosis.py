"""Names wiring faults from what the reeds did. A finding is a key into the words, and fields."""

from wildwest.portable import TypeAlias
from wildwest.rules.fields import COLUMNS, ROWS

Finding: TypeAlias = "tuple[str, list[int]]"

TILE_COLUMNS = 3
# The first evening has the first three fields of column a.
_TEST_BOARD = (0, COLUMNS, 2 * COLUMNS)
# Of the tiles' first columns, these run one way on the strip and the other on tiles.
_REVERSED_COLUMNS = (3, 9)
# More dead rows than this, with as many dead columns, are no fault but a sweep cut short.
_FEW = 2
# Two changes this close together came from one scan.
_TOGETHER_MS = 2


def fitted_fields(tiles: int) -> list[int]:
    """Column by column. No tiles means the first evening's fields."""
    if not tiles:
        return list(_TEST_BOARD)
    return [row * COLUMNS + x for x in range(tiles * TILE_COLUMNS) for row in range(ROWS)]


def misplacements(misread: list[tuple[int, int]], has_tiles: bool) -> list[Finding]:
    """What is wrong when magnets that were asked for on some fields are read on others."""
    upturned = [asked % COLUMNS for asked, read in misread if read == _upturned(asked)]
    if len(misread) == len(upturned) and tuple(upturned) == _REVERSED_COLUMNS:
        return [("other_build", [field for pair in misread for field in pair])]
    return [
        (_misplacement(asked, read) if has_tiles else "miswired", [asked, read])
        for asked, read in misread
    ]


def _upturned(field: int) -> int:
    return (ROWS - 1 - field // COLUMNS) * COLUMNS + field % COLUMNS


def _misplacement(asked: int, read: int) -> str:
    if read // COLUMNS == asked // COLUMNS and read % TILE_COLUMNS == 0:
        return "swapped"
    across = asked + TILE_COLUMNS - 1
    return "mirrored" if read in (across, _upturned(asked), _upturned(across)) else "miswired"


def stuck_reeds(stuck: set[int]) -> list[Finding]:
    """A row that touches ground reads closed in every column, fitted or not."""
    rows = [list(range(y * COLUMNS, (y + 1) * COLUMNS)) for y in range(ROWS)]
    shorted = [row for row in rows if stuck.issuperset(row)]
    rest = sorted(field for field in stuck if rows[field // COLUMNS] not in shorted)
    return [("shorted_row", row) for row in shorted] + ([("stuck", rest)] if rest else [])


def silences(fitted: list[int], answered: set[int]) -> list[Finding]:
    """Sorts the fields that never answered into dead columns, dead rows and single reeds."""
    silent = {field for field in fitted if field not in answered}
    columns = [[f for f in fitted if f % COLUMNS == x] for x in range(COLUMNS)]
    rows = [[f for f in fitted if f // COLUMNS == y] for y in range(ROWS)]
    columns, rows = (
        [line for line in lines if len(line) > 1 and silent.issuperset(line)]
        for lines in (columns, rows)
    )
    explained = {field for line in columns + rows for field in line}
    rest = sorted(silent - explained)
    if len(rest) > ROWS or min(len(columns), len(rows)) > _FEW:
        return [("untried", sorted(silent))]
    findings = [("column", line) for line in columns] + [("row", line) for line in rows]
    return findings + [("silent", rest)] if rest else findings


class DiodeWatch:
    """Finds shorted diodes.

    An idle column is driven high. Through a shorted diode, a closed reed passes that on to its
    row, and hides every other magnet in the row for just as long as it is closed.
    """

    def __init__(self) -> None:
        self.shorted: set[int] = set()
        self._opened = (-1, 0)
        # By the reed that closed: the one that opened in the same instant.
        self._hidden: dict[int, int] = {}

    def sense(self, field: int, closed: int, now: int) -> None:
        other, opened_at = self._opened
        if not closed:
            self._opened = (field, now)
        elif now - opened_at <= _TOGETHER_MS and other // COLUMNS == field // COLUMNS:
            # A magnet that slides to and fro can do the same, but only between neighbours.
            if self._hidden.pop(other, None) == field and abs(field - other) > 1:
                self.shorted.add(other)
            else:
                self._hidden[field] = other
