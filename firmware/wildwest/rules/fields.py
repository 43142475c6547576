"""The fields, the sides and the pieces, as small numbers and by name.

Field a1 is 0, b1 is 1, and a2 is 15. What stands on a field is its *cell*: at most one pawn and one
mustang, which together are a rider. An empty field's is 0.
"""

from wildwest.portable import Iterable
from wildwest.rules.errors import Malformed

COLUMNS = 15
ROWS = 13
FIELDS = COLUMNS * ROWS
COWBOYS, INDIANS = 0, 1
SIDES = ("cowboys", "indians")
COWBOY, INDIAN, ADULT, FOAL = 1, 2, 4, 8
PAWN = COWBOY | INDIAN
MUSTANG = ADULT | FOAL
# In the box, and what every map has room for.
MUSTANGS = 18
PAWNS = 4
HERD = 11
FOALS = 3
# How many rows the other camp lies from a side's own.
LAST_RANK = ROWS - 1
# The target of a move into the mover's own camp.
HOME = 255
# No field, or no side.
NOWHERE = -1
# The lists of fields in a `position` line, and what each puts on its fields.
LISTS = (("cowboys", COWBOY), ("indians", INDIAN), ("adults", ADULT), ("foals", FOAL))


def pawn_of(side: int) -> int:
    return 1 << side


def side_of(cell: int) -> int:
    """Whose pawn it holds; -1 for none."""
    return (cell & PAWN) - 1


def worth_of(cell: int) -> int:
    """What its mustang scores, and takes off a rider's die; 0 for none."""
    return cell >> 2


def rank_of(field: int, side: int) -> int:
    """How many rows a field lies from that side's camp."""
    return LAST_RANK - field // COLUMNS if side else field // COLUMNS


def field_name(field: int) -> str:
    if field == HOME:
        return "home"
    return f"{97 + field % COLUMNS:c}{field // COLUMNS + 1}"


def field_names(fields: Iterable[int]) -> list[str]:
    return sorted(field_name(field) for field in fields)


def parse_field(name: str) -> int:
    # As bytes, because MicroPython looks up every new string among all the names it knows.
    code = name.encode()
    if len(code) < 4 and code[1:].isdigit():
        column, row = code[0] - 97, int(code[1:]) - 1
        if 0 <= column < COLUMNS and 0 <= row < ROWS:
            return row * COLUMNS + column
    raise Malformed(f"'{name[:20]}' is not a field (a1 to o13)")


def parse_fields(text: str) -> tuple[int, ...]:
    """Names with commas or spaces between them."""
    return tuple(parse_field(name) for name in text.replace(",", " ").split())
