"""Maps as text: those that come with the game, and reading one that a person has typed."""

from wildwest.rules.errors import Malformed
from wildwest.rules.fields import COLUMNS, FOALS, HERD, PAWNS, ROWS
from wildwest.rules.text import parse_choice, plain, split_lines

# docs/reference/opponent.md has their figures.
STANDARD_MAP = b"""\
sssPsPsssPsPsss
...............
~~....~~~....~~
..~~~~...~~~~..
...............
......mmm......
.....mfffm.....
......mmm......
...............
..~~~~...~~~~..
~~....~~~....~~
...............
sssPsPsssPsPsss
"""

_RAPIDS = b"""\
sssPsPsssPsPsss
...............
~~~~.....~~~~~.
~~~~~~~~~~~~~~~
....~~~~~.....~
......mmm......
.....mfffm.....
......mmm......
~.....~~~~~....
~~~~~~~~~~~~~~~
.~~~~~.....~~~~
...............
sssPsPsssPsPsss
"""

_CANYON = b"""\
sssssPPsPPsssss
.......m.......
~~~....m....~~~
~~~~...m...~~~~
..~~...m...~~..
...~~..f..~~...
...~~..f..~~...
...~~..f..~~...
..~~...m...~~..
~~~~...m...~~~~
~~~....m....~~~
.......m.......
sssssPPsPPsssss
"""
MAP_NAMES = ("standard", "rapids", "canyon")
MAPS = dict(zip(MAP_NAMES, (STANDARD_MAP, _RAPIDS, _CANYON)))
_DIGITS = "0123456789"


def _refuse(line: int, cause: str) -> Malformed:
    error = Malformed(cause)
    error.line = line
    return error


def _check_row(number: int, row: str, is_camp: bool) -> None:
    for letter in row:
        if letter not in ".~psmf":
            raise _refuse(number, f"'{letter}' is not one of the map's signs (. ~ P s m f)")
    if len(row) != COLUMNS:
        raise _refuse(number, f"a row needs {COLUMNS} fields, not {len(row)}")
    posts, stalls = row.count("p"), row.count("s")
    if is_camp and (posts, stalls) != (PAWNS, HERD):
        raise _refuse(number, f"a camp needs 4 posts and 11 stalls, not {posts} and {stalls}")
    if not is_camp and posts + stalls:
        raise _refuse(number, "posts and stalls belong in the first and last rows")


def _label(number: int, row: str) -> int:
    """The row's number, typed before it, after it or both; 0 if it has none."""
    before = row[: len(row) - len(row.lstrip(_DIGITS))]
    after = row[len(row.rstrip(_DIGITS)) :]
    label = before or after
    if label and not (len(label) < 4 and 1 <= int(label) <= ROWS):
        raise _refuse(number, f"rows are numbered 1 to {ROWS}, not {label[:20]}")
    if before and after and after.lstrip("0") != before.lstrip("0"):
        raise _refuse(number, f"this row is numbered both {before} and {after[:20]}")
    return int(label or 0)


def _from_row_one(rows: list[tuple[int, int, str]]) -> list[tuple[int, int, str]]:
    """Each is a label, a line's number and a row. Row 13 is first unless the labels deny it."""
    labels = [label for label, _, _ in rows]
    for at, (label, number, _) in enumerate(rows):
        if label and label in labels[:at]:
            raise _refuse(number, f"there are two rows numbered {label}")
    if all(labels):
        return sorted(rows)
    for ordered in (rows[::-1], rows):
        if all(label in (0, at + 1) for at, (label, _, _) in enumerate(ordered)):
            return ordered
    raise _refuse(rows[labels.index(0)][1], "this row needs a number: the others are out of order")


def read_ground(text: bytes) -> bytes:
    """A sign for each field. The rows' numbers and the columns' letters may be typed too."""
    rows = []
    for index, line in enumerate(split_lines(text)):
        typed = "".join(plain(line).lower().split())
        row = typed.strip(_DIGITS)
        if row and not row.startswith("abc"):
            rows.append((_label(index + 1, typed), index + 1, row))
    last_line = rows[-1][1] if rows else 1
    if len(rows) != ROWS:
        raise _refuse(last_line, f"a map needs {ROWS} rows, not {len(rows)}")
    ordered = _from_row_one(rows)
    for entry in rows:
        _, number, row = entry
        _check_row(number, row, entry in (ordered[0], ordered[-1]))
    ground = "".join(row for _, _, row in ordered)
    inner = ground.count("f")
    herd = inner + ground.count("m")
    if herd != HERD:
        raise _refuse(last_line, f"the herd needs 11 fields (m and f), not {herd}")
    if inner < FOALS:
        raise _refuse(last_line, f"the herd needs 3 inner fields (f), not {inner}")
    return ground.encode()


def built_in(name: str) -> bytes:
    parse_choice(name, MAP_NAMES, "a built-in map")
    return MAPS[name]
