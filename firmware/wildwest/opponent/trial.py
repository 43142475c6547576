"""A position on which moves are tried and taken back. Copying a match would make garbage."""

from wildwest.rules.fields import COLUMNS, FIELDS, HOME, MUSTANG, PAWN, side_of, worth_of
from wildwest.rules.match import Match


class Trial:
    """Of its copy of the match it keeps up only the cells, the pawns and `moved`.

    `free` lists the fields of the free mustangs, and `lead` is what the mover has gained.
    """

    def __init__(self, match: Match, mustangs: list[int]) -> None:
        self.match = match.copy()
        self.free = [field for field in mustangs if not match.cells[field] & PAWN]
        self.lead = 0
        # Each field that was set, and the cell that it had.
        self._changed: list[tuple[int, int]] = []

    def play(self, source: int, target: int, challenger_wins: int) -> int:
        """Plays a move to its end, and returns the index for `undo`. A pass goes from 0 to 0."""
        match, index = self.match, len(self._changed)
        if source != target:
            cell, board, turn = match.cells[source], match.board, match.turn
            self.set(source, 0)
            if target != HOME and challenger_wins:
                found = match.cells[target]
                self.set(target, found & MUSTANG | cell)
                self._put(board.posts[1 - turn], found & PAWN)
                match.moved = target
            else:
                self._put(board.stalls[turn], cell & MUSTANG)
                match.moved = self._put(board.posts[turn], cell & PAWN)
        return index

    def undo(self, index: int) -> None:
        changed = self._changed
        while len(changed) > index:
            field, cell = changed.pop()
            self.set(field, cell)
            changed.pop()

    def _put(self, fields: list[int], cell: int) -> int:
        if cell:
            for field in fields:
                if not self.match.cells[field]:
                    self.set(field, cell)
                    return field
        return HOME

    def set(self, field: int, cell: int) -> None:
        match = self.match
        found = match.cells[field]
        match.cells[field] = cell
        self._changed.append((field, found))
        if found & PAWN:
            match.pawns[side_of(found)].remove(field)
        if cell & PAWN:
            match.pawns[side_of(cell)].append(field)
        if not COLUMNS <= field < FIELDS - COLUMNS:
            worth = worth_of(cell) - worth_of(found)
            self.lead += worth if (field > COLUMNS) == match.turn else -worth
        elif found and not found & PAWN:
            self.free.remove(field)
        elif cell and not cell & PAWN:
            self.free.append(field)
