"""The game record: a header, the settings, and a line for each action."""

from wildwest.rules.actions import (
    PASS,
    Action,
    Duel,
    Extend,
    Move,
    Position,
    Post,
    Roll,
    Round,
    Stall,
)
from wildwest.rules.board import Board
from wildwest.rules.errors import Illegal, Malformed
from wildwest.rules.fields import HOME, ROWS, SIDES, parse_field, parse_fields
from wildwest.rules.match import Match
from wildwest.rules.options import NAMES, Options
from wildwest.rules.positions import parse_lists
from wildwest.rules.text import numbered_words, parse_choice, parse_number, read_each

HEADER = "wildwest 1"


def opening_lines(options: Options, board: Board | None = None) -> list[str]:
    """The lines before the first round. They hold the map, unless it is the standard one."""
    lines = [HEADER] + options.lines()
    if board and not board.is_standard:
        lines += [f"map {ROWS - at} {row}" for at, row in enumerate(board.rows())]
    return lines


# An example of each line that has a fixed number of words.
_EXAMPLES = {
    "roll": ("3", "6"),
    "duel": ("5", "2"),
    "move": ("c5", "f8"),
    "stall": ("a1",),
    "post": ("d1",),
    "pass": (),
    "extend": (),
}


def parse_action(words: list[str]) -> Action:
    verb, values = words[0], words[1:]
    if verb in ("round", "position"):
        side = parse_choice(values[0] if values else "", SIDES, "the starter")
        if verb == "round":
            return Round(side, parse_fields(" ".join(values[1:])))
        return Position(side, parse_lists(" ".join(values[1:])))
    if verb not in _EXAMPLES:
        raise Malformed(f"no line of a record begins with '{verb[:20]}'")
    if len(values) != len(_EXAMPLES[verb]):
        raise Malformed(f"expected a line like '{' '.join((verb,) + _EXAMPLES[verb])}'")
    if verb == "move":
        source, target = values
        return Move(parse_field(source), HOME if target == "home" else parse_field(target))
    if verb in ("roll", "duel"):
        dice = [parse_number(value, 1, 6, "a die") for value in values]
        return Roll(*dice) if verb == "roll" else Duel(*dice)
    if values:
        field = parse_field(values[0])
        return Stall(field) if verb == "stall" else Post(field)
    return PASS if verb == "pass" else Extend()


class Reader:
    """Plays a record into `match`, a line at a time.

    `board` is for a record that has no `map` lines. One that has them is played on its own map.
    """

    def __init__(self, board: Board | None = None) -> None:
        self.match = Match(board)
        self.begun = False
        self._map_rows: list[bytes] = []

    def read(self, words: list[str]) -> Action | None:
        """Returns the line's action, or None for the header, the settings and the map."""
        if not self.begun:
            if words[0] != "wildwest" or len(words) != 2:
                raise Malformed(f"a record begins with '{HEADER}'")
            if words[1] != "1":
                raise Malformed(f"format '{words[1][:20]}' is unknown: this release reads 1")
            self.begun = True
            return None
        if words[0] == "map":
            self._read_map_row(words)
            return None
        if words[0] in NAMES:
            if self.match.round:
                raise Illegal("settings come before the first round")
            if len(words) != 2:
                raise Malformed(f"'{words[0]}' takes one value")
            self.match.options.set(words[0], words[1])
            return None
        action = parse_action(words)
        self.check_map()
        self.match.push(action)
        return action

    def check_map(self) -> None:
        """Refuses a map that stops short."""
        if 0 < len(self._map_rows) < ROWS:
            raise Malformed(f"the map needs {ROWS} rows, not {len(self._map_rows)}")

    def _read_map_row(self, words: list[str]) -> None:
        rows = self._map_rows
        if self.match.round:
            raise Illegal("the map comes before the first round")
        if len(rows) == ROWS:
            raise Malformed(f"a record has one map, of {ROWS} rows")
        if len(words) < 3 or not words[1].isdigit():
            raise Malformed("expected a line like 'map 11 ~~....~~~....~~'")
        rows.append(" ".join(words[1:]).encode())
        if len(rows) == ROWS:
            try:
                board = Board(b"\n".join(rows))
            except Malformed as error:
                raise Malformed(f"in the map's line {error.line}: {error}")
            if board.ground != self.match.board.ground:
                self.match.board = board


def read_record(data: bytes, board: Board | None = None) -> tuple[Match, list[Action]]:
    """The match that a whole file leaves, and its actions."""
    reader = Reader(board)
    actions: list[Action | None] = []
    read_each(data, lambda words: actions.append(reader.read(words)))
    try:
        if not reader.begun:
            raise Malformed(f"there is nothing here: a record begins with '{HEADER}'")
        reader.check_map()
    except Malformed as error:
        raise error.at(max([1] + [number for number, _ in numbered_words(data)]))
    return reader.match, [action for action in actions if action]
