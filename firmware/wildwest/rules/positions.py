"""The positions that a round may begin from, each a dict of cells by field."""

from wildwest.rules.board import POST, RIVER, Board
from wildwest.rules.errors import Illegal, Malformed
from wildwest.rules.fields import (
    ADULT,
    FOAL,
    FOALS,
    HERD,
    LISTS,
    MUSTANG,
    PAWN,
    PAWNS,
    SIDES,
    field_name,
    parse_field,
    pawn_of,
    rank_of,
    side_of,
)
from wildwest.rules.text import parse_choice


def herd_position(board: Board, foals: tuple[int, ...]) -> dict[int, int]:
    if len(foals) > FOALS:
        raise Illegal("there are only 3 foals")
    if len(set(foals)) < len(foals) or any(field not in board.inner for field in foals):
        raise Illegal("foals stand on distinct fields inside the herd")
    pieces = {field: FOAL if field in foals else ADULT for field in board.herd}
    for side in (0, 1):
        for field in board.posts[side]:
            pieces[field] = pawn_of(side)
    return pieces


def parse_lists(text: str) -> tuple[tuple[int, ...], ...]:
    names = tuple(name for name, _ in LISTS)
    lists: dict[str, list[int]] = {}
    fields = None
    for word in text.replace("=", " ").replace(",", " ").split():
        if fields is None or not word[-1].isdigit():
            parse_choice(word, names, "a list")
            if word in lists:
                raise Malformed(f"'{word}' is listed twice")
            fields = lists[word] = []
        else:
            fields.append(parse_field(word))
    return tuple(tuple(lists.get(name, ())) for name in names)


def checked_pieces(board: Board, lists: tuple[tuple[int, ...], ...]) -> dict[int, int]:
    pieces: dict[int, int] = {}
    for (_, piece), fields in zip(LISTS, lists):
        for field in fields:
            cell = pieces.get(field, 0)
            if cell & (PAWN if piece & PAWN else MUSTANG):
                kind = "pawns" if piece & PAWN else "mustangs"
                raise Illegal(f"two {kind} on {field_name(field)}")
            pieces[field] = cell | piece
    for side in (0, 1):
        if len(lists[side]) != PAWNS:
            raise Illegal(f"the {SIDES[side]} need 4 pawns, not {len(lists[side])}")
    if sum(bool(cell & MUSTANG) for cell in pieces.values()) > HERD:
        raise Illegal("a round has at most 11 mustangs")
    for field in sorted(pieces):
        fault = _fault(field, pieces[field], board.ground[field])
        if fault:
            raise Illegal(f"{field_name(field)}: {fault}")
    return pieces


def _fault(field: int, cell: int, ground: int) -> str:
    side = side_of(cell)
    if cell & MUSTANG and ground == POST:
        return "no mustang stands on a post"
    if side < 0:
        return "a mustang in the river needs a rider" if ground == RIVER else ""
    if rank_of(field, side) == 0 and ground != POST:
        return "a pawn in its own camp stands on a post"
    if rank_of(field, 1 - side) == 0 and not cell & MUSTANG:
        return "a pawn in the other camp must be raiding, on a mustang"
    return ""
