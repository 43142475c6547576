"""Where a pawn may go with a die."""

from collections import namedtuple

from wildwest.portable import TYPE_CHECKING
from wildwest.rules.board import RIVER, Board
from wildwest.rules.fields import (
    COLUMNS,
    HOME,
    LAST_RANK,
    MUSTANG,
    PAWN,
    rank_of,
    side_of,
    worth_of,
)
from wildwest.rules.options import Options

if TYPE_CHECKING:
    from typing import NamedTuple, Protocol

    class LegalMove(NamedTuple):
        source: int
        target: int
        die: int
        kind: int

    class Pieces(Protocol):
        """As much of a match as decides where a pawn may go."""

        board: Board
        options: Options
        cells: bytearray
        turn: int
        moved: int

        def guarded(self, side: int) -> bool: ...
        def dice_in_play(self) -> tuple[int, ...]: ...

else:
    LegalMove = namedtuple("LegalMove", "source target die kind")
    Pieces = object

HIGHEST_DIE = 6
# The dice that leave camp, and the lowest that rides out of a raid.
LEAVING_DICE = (1, HIGHEST_DIE)
_RIDING_OUT_DIE = 3

PLAIN, CATCH, DUEL, RAID, WADE, RETURN = range(6)

# Steps as (sideways, forward); forward is away from the mover's own camp.
_STRAIGHT = ((0, -1), (0, 1), (-1, 0), (1, 0))
_ANY_WAY = _STRAIGHT + ((-1, -1), (1, -1), (-1, 1), (1, 1))
_HOMEWARD = ((0, -1), (-1, -1), (1, -1))
_STRAIGHT_HOME = ((0, -1),)
_FORWARD = ((0, 1),)


def open_ways(diagonals: bool) -> tuple[tuple[int, int], ...]:
    """The steps of a pawn that is out of camp and on foot."""
    return _ANY_WAY if diagonals else _STRAIGHT


def ways_for(match: Pieces, source: int) -> tuple[tuple[int, int], ...]:
    cell = match.cells[source]
    if cell & MUSTANG:
        return _HOMEWARD if match.options.diagonals else _STRAIGHT_HOME
    if rank_of(source, side_of(cell)) == 0:
        return _FORWARD
    return open_ways(match.options.diagonals)


def all_in_camp(match: Pieces, side: int) -> bool:
    cells = match.cells
    first, second, third, fourth = match.board.posts[side]
    return bool(cells[first] and cells[second] and cells[third] and cells[fourth])


def reach_of(match: Pieces, source: int, die: int) -> int:
    """How many fields this die moves the pawn; 0 if it cannot."""
    cell = match.cells[source]
    worth = worth_of(cell)
    if match.board.ground[source] == RIVER:
        return 1 if die == 1 and not worth else 0
    rank = rank_of(source, side_of(cell))
    if rank == 0:
        is_open = match.options.open_start and all_in_camp(match, side_of(cell))
        return die if is_open or die in LEAVING_DICE else 0
    if die <= worth or (rank == LAST_RANK and die < _RIDING_OUT_DIE):
        return 0
    return die - worth


def moves_with(match: Pieces, source: int, die: int, most: int = 8) -> list[LegalMove]:
    """The moves of the pawn on `source`, of either side, or the first `most` of them."""
    found: list[LegalMove] = []
    reach = reach_of(match, source, die)
    if not reach:
        return found
    cells, ground, options = match.cells, match.board.ground, match.options
    own, riding = cells[source] & PAWN, cells[source] & MUSTANG
    side = side_of(own)
    column, rank = source % COLUMNS, rank_of(source, side)
    row_step = -COLUMNS if side else COLUMNS
    jumps = options.jumping or (riding and not options.diagonals)
    for sideways, forward in ways_for(match, source):
        comes_home = forward < 0 and reach >= rank
        steps = rank if comes_home else reach
        last_rank = rank + forward * steps
        if not 0 <= column + sideways * steps < COLUMNS or last_rank > LAST_RANK:
            continue
        step = sideways + forward * row_step
        target = source + step * steps
        if not jumps and _blocked(cells, source + step, target, step):
            continue
        cell = cells[target]
        if comes_home:
            if (source, HOME, die, RETURN) in found:
                continue
            target, kind = HOME, RETURN
        elif last_rank == LAST_RANK:
            if not cell or cell & PAWN or match.guarded(1 - side):
                continue
            kind = RAID
        elif ground[target] == RIVER:
            if cell or ground[source] == RIVER:
                continue
            kind = WADE
        elif not cell:
            kind = PLAIN
        elif riding or cell & own:
            continue
        else:
            kind = DUEL if cell & PAWN else CATCH
        found.append(LegalMove(source, target, die, kind))
        if len(found) == most:
            break
    return found


def _blocked(cells: bytearray, first: int, target: int, step: int) -> bool:
    while first != target:
        if cells[first]:
            return True
        first += step
    return False


def may_decline(match: Pieces, move: LegalMove) -> bool:
    """Leaving camp or the river, challenging and raiding are rights; other moves are duties."""
    return (
        move.kind in (DUEL, RAID)
        or match.board.ground[move.source] == RIVER
        or rank_of(move.source, match.turn) == 0
    )
