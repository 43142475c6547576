"""Plain facts about a position, shared by the players and the hints."""

from wildwest.rules.board import RIVER
from wildwest.rules.fields import COLUMNS, FIELDS, MUSTANG, PAWN, pawn_of
from wildwest.rules.match import Match


def distance(source: int, target: int) -> int:
    return max(abs(source % COLUMNS - target % COLUMNS), abs(source // COLUMNS - target // COLUMNS))


def nearest(source: int, targets: list[int]) -> int:
    least = COLUMNS
    for target in targets:
        least = min(least, distance(source, target))
    return least


def quarry(match: Match) -> list[int]:
    """The mustangs between the camps that the side in turn may catch or retake."""
    cells, own = match.cells, pawn_of(match.turn)
    found = []
    for field in range(COLUMNS, FIELDS - COLUMNS):
        if cells[field] & MUSTANG and not cells[field] & own and match.board.ground[field] != RIVER:
            found.append(field)
    return found


def exposed(match: Match, leaver: int = -1) -> bool:
    """Whether the side in turn has a mustang to steal and, but for `leaver`, no guard."""
    cells = match.cells
    for field in match.board.posts[match.turn]:
        if cells[field] and field != leaver:
            return False
    return any(cells[field] and not cells[field] & PAWN for field in match.board.stalls[match.turn])
