"""Which fields have something on them, against which had at the last roll."""

from wildwest.portable import Iterable
from wildwest.rules.fields import FIELDS, MUSTANG, PAWN
from wildwest.rules.match import Match


class Occupancy:
    def __init__(self, filled: bytearray, dead: set[int], plain: bool = False) -> None:
        self.feel(plain)
        self.filled = filled
        # Fields whose reed the players have marked as faulty; they fit any position.
        self.dead = dead
        # Fields whose piece counts only once it has been lifted.
        self.stale: set[int] = set()
        self.changed: set[int] = set()
        # Where plain mustangs must be brought or taken away, after an undo or for a new round.
        self.to_herd: list[int] = []
        self._cells = bytearray(FIELDS)

    def compare_with(self, base: Match) -> None:
        self._cells = cells = base.cells
        filled, felt = self.filled, self.felt
        self.changed = {f for f in range(FIELDS) if (not cells[f] & felt) != (not filled[f])}
        self.changed -= self.dead
        self.stale = {field for field in self.stale if filled[field]} - self.dead

    def expect_lifts(self, fields: Iterable[int]) -> None:
        """Takes effect at the next `compare_with`."""
        self.stale = set(fields)

    def expect_unfelt(self, old: bytearray, new: bytearray) -> None:
        """Notes the changes between two positions that plain mustangs hide from the reeds."""
        fields = [field for field in range(FIELDS) if old[field] != new[field]]
        self.to_herd = [field for field in fields if (old[field] ^ new[field]) & MUSTANG]
        # A reed cannot tell one pawn from another, nor whether it rides.
        self.stale.update(field for field in fields if old[field] & PAWN and new[field] & PAWN)

    def feel(self, plain: bool) -> None:
        """Plain mustangs hold no magnets, so a reed feels only pawns."""
        self.plain = plain
        # The part of a cell that closes a reed.
        self.felt = PAWN if plain else PAWN | MUSTANG

    def feels(self, cell: int) -> bool:
        """Whether a field with this on it has its reed closed."""
        return bool(cell & self.felt)

    def sense(self, field: int, filled: int) -> None:
        self.filled[field] = filled
        self.stale.discard(field)
        if field in self.dead or bool(filled) == bool(self._cells[field] & self.felt):
            self.changed.discard(field)
        else:
            self.changed.add(field)

    def misfits(self, match: Match, touched: Iterable[int]) -> list[int]:
        """The fields that do not fit a match that differs from the base only in `touched`."""
        cells, filled, felt = match.cells, self.filled, self.felt
        return [
            field
            for field in self.changed.union(touched)
            if (not cells[field] & felt) != (not filled[field]) and field not in self.dead
        ]
