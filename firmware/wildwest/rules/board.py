"""The map: what kind of ground each field is, from the text that draws it."""

from wildwest.rules.errors import Malformed
from wildwest.rules.fields import COLUMNS, FIELDS, FOALS, HERD, PAWNS, ROWS
from wildwest.rules.text import as_text, parse_choice, plain, split_lines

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

# Ground, as the map's own letters in lower case.
PRAIRIE, RIVER, POST, STALL, EDGE, INNER = b".~psmf"

_STANDARD_GROUND = b"".join(STANDARD_MAP.lower().split()[::-1])


class Board:
    """`posts` and `stalls` are indexed by side; `ground` by field."""

    def __init__(self, text: bytes = STANDARD_MAP) -> None:
        self.ground = _STANDARD_GROUND if text == STANDARD_MAP else read_ground(text)
        camps = (range(COLUMNS), range(FIELDS - COLUMNS, FIELDS))
        self.posts = [self._find(camp, POST) for camp in camps]
        self.stalls = [self._find(camp, STALL) for camp in camps]
        self.inner = self._find(range(FIELDS), INNER)
        self.herd = self.inner + self._find(range(FIELDS), EDGE)

    @property
    def is_standard(self) -> bool:
        return self.ground == _STANDARD_GROUND

    @property
    def name(self) -> str:
        """Of the built-in map that this is, or "" for one of the players' own."""
        text = as_text(self.rows()).encode()
        return "".join(name for name in MAPS if MAPS[name] == text)

    def rows(self) -> list[str]:
        """The map as it is typed, row 13 first."""
        text = self.ground.decode().replace("p", "P")
        return [text[start : start + COLUMNS] for start in range(FIELDS - COLUMNS, -1, -COLUMNS)]

    def _find(self, fields: range, ground: int) -> list[int]:
        return [field for field in fields if self.ground[field] == ground]


def built_in(name: str) -> bytes:
    parse_choice(name, MAP_NAMES, "a built-in map")
    return MAPS[name]


def _check_row(number: int, row: str, is_camp: bool) -> None:
    for letter in row:
        if letter not in ".~psmf":
            raise Malformed(f"'{letter}' is not one of the map's signs (. ~ P s m f)").at(number)
    if len(row) != COLUMNS:
        raise Malformed(f"a row needs {COLUMNS} fields, not {len(row)}").at(number)
    posts, stalls = row.count("p"), row.count("s")
    if is_camp and (posts, stalls) != (PAWNS, HERD):
        raise Malformed(f"a camp needs 4 posts and 11 stalls, not {posts} and {stalls}").at(number)
    if not is_camp and posts + stalls:
        raise Malformed("posts and stalls belong in the first and last rows").at(number)


def _label(number: int, row: str) -> int:
    """The row's number, typed before it, after it or both; 0 if it has none."""
    before = row[: len(row) - len(row.lstrip(_DIGITS))]
    after = row[len(row.rstrip(_DIGITS)) :]
    label = before or after
    if label and not (len(label) < 4 and 1 <= int(label) <= ROWS):
        raise Malformed(f"rows are numbered 1 to {ROWS}, not {label[:20]}").at(number)
    if before and after and after.lstrip("0") != before.lstrip("0"):
        raise Malformed(f"this row is numbered both {before} and {after[:20]}").at(number)
    return int(label or 0)


def _from_row_one(rows: list[tuple[int, int, str]]) -> list[tuple[int, int, str]]:
    """Each is a label, a line's number and a row. Row 13 is first unless the labels deny it."""
    labels = [label for label, _, _ in rows]
    for at, (label, number, _) in enumerate(rows):
        if label and label in labels[:at]:
            raise Malformed(f"there are two rows numbered {label}").at(number)
    if all(labels):
        return sorted(rows)
    for ordered in (rows[::-1], rows):
        if all(label in (0, at + 1) for at, (label, _, _) in enumerate(ordered)):
            return ordered
    _, unnumbered, _ = rows[labels.index(0)]
    raise Malformed("this row needs a number: the others are out of order").at(unnumbered)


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
        raise Malformed(f"a map needs {ROWS} rows, not {len(rows)}").at(last_line)
    ordered = _from_row_one(rows)
    for entry in rows:
        _, number, row = entry
        _check_row(number, row, entry in (ordered[0], ordered[-1]))
    ground = "".join(row for _, _, row in ordered)
    inner = ground.count("f")
    herd = inner + ground.count("m")
    if herd != HERD:
        raise Malformed(f"the herd needs 11 fields (m and f), not {herd}").at(last_line)
    if inner < FOALS:
        raise Malformed(f"the herd needs 3 inner fields (f), not {inner}").at(last_line)
    return ground.encode()
