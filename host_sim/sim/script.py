"""Reads a `drive` script into steps. Runs on MicroPython too.

A step is its line as a tuple, with fields and buttons as switch numbers: ("lift", 62).
Every look at the board is the step ("show",), or ("show", True) for a picture; the host then
does with each report what its `Look` says, so that no runtime needs to.
"""

from wildwest.portable import Any, TypeAlias
from wildwest.rules.board import MAPS, Board
from wildwest.rules.errors import Malformed, Refused
from wildwest.rules.fields import FIELDS, SIDES, field_names, parse_field
from wildwest.rules.positions import herd_position
from wildwest.rules.record import parse_action
from wildwest.rules.text import parse_choice, parse_number, split_lines, words_of
from wildwest.storage.settings import parse_setting
from wildwest.tracking.buttons import BUTTONS

Step: TypeAlias = "tuple[Any, ...]"

PRESS_MS = 80
LONGEST_WAIT_MS = 3_600_000

# An example of each line that has a fixed number of words.
_EXAMPLES = {
    "lift": "c5",
    "place": "c5",
    "press": "ok",
    "down": "ok",
    "up": "ok",
    "hold": "ok 1500",
    "wait": "300",
    "power": "off",
    "show": "",
    "fault reed": "c5 open",
    "fault button": "ok stuck",
    "fault screen": "unplugged",
    "fault ticks": "500",
    "fault bug": "",
}
_EXPECTS = {
    "played": "move d1 d7",
    "lit": "d7 f7",
    "dark": "d7 f7",
    "wrong": "c5 d6",
    "asking": "k8",
    "dice": "6 1",
    "screen": "Cowboys",
    "score": "2 1",
    "turn": "indians",
}


def _button(word: str) -> int:
    return FIELDS + parse_choice(word, BUTTONS, "a button")


def _time(word: str) -> int:
    return parse_number(word, 0, LONGEST_WAIT_MS, "a time in ms")


def parse_step(words: list[str]) -> Step:
    length = 2 if words[0] == "fault" else 1
    verb, rest = " ".join(words[:length]), words[length:]
    if verb not in _EXAMPLES:
        raise Malformed(f"no line of a script begins with '{verb[:30]}'")
    if len(rest) != len(_EXAMPLES[verb].split()):
        raise Malformed(f"expected a line like '{(verb + ' ' + _EXAMPLES[verb]).strip()}'")
    if verb in ("lift", "place"):
        return verb, parse_field(rest[0])
    if verb in ("down", "up"):
        return "place" if verb == "down" else "lift", _button(rest[0])
    if verb in ("press", "hold"):
        return "hold", _button(rest[0]), _time(rest[1]) if rest[1:] else PRESS_MS
    if verb in ("wait", "fault ticks"):
        return words[length - 1], _time(rest[0])
    if verb == "power":
        return verb, bool(parse_choice(rest[0], ("off", "on"), "the power"))
    if verb == "fault reed":
        state = parse_choice(rest[1], ("open", "closed", "mended"), "a reed")
        return "stick", parse_field(rest[0]), (False, True, None)[state]
    if verb == "fault button":
        state = parse_choice(rest[1], ("stuck", "mended"), "a button")
        return "stick", _button(rest[0]), (True, None)[state]
    if verb == "fault screen":
        return "screen", bool(parse_choice(rest[0], ("unplugged", "mended"), "the screen"))
    return (words[-1],)


class Look:
    """`verb` is show, picture, or what an `expect` line is about."""

    def __init__(self, line: int, verb: str, wanted: str, is_hasty: bool) -> None:
        self.line, self.verb, self.wanted = line, verb, wanted
        # No time has passed since a switch changed.
        self.is_hasty = is_hasty


def _text_after(line: bytes, count: int) -> str:
    """A line past its first words, with its capitals and its Polish letters."""
    try:
        text = line.split(b"#", 1)[0].decode()
    except UnicodeError:
        raise Malformed("letters outside ASCII need a script saved as UTF-8")
    for space in "\ufeff\xa0\x1a":
        text = text.replace(space, " ")
    text = " ".join(text.split()[count:])
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] == '"' else text


def _wanted(verb: str, values: list[str], line: bytes) -> str:
    """What an `expect` line wants, in the spelling of what it will be held against."""
    parse_choice(verb, tuple(sorted(_EXPECTS)), "what is expected")
    count = len(_EXPECTS[verb].split())
    if not values or (verb in ("asking", "dice", "score", "turn") and len(values) != count):
        raise Malformed(f"expected a line like 'expect {verb} {_EXPECTS[verb]}'")
    if verb == "screen":
        return _text_after(line, 2) or "none"
    if verb == "played":
        return str(parse_action(words_of(line)[2:]))
    if verb in ("dice", "score"):
        most, what = (6, "a die") if verb == "dice" else (999_999, "a score")
        return " ".join(str(parse_number(word, 0, most, what)) for word in values)
    if values == ["none"] and verb != "dark":
        return "none"
    if verb == "turn":
        return SIDES[parse_choice(values[0], SIDES, "the turn")]
    return " ".join(field_names({parse_field(word) for word in values}))


class Script:
    """`dice`, `foals` and `settings` are gathered from the whole file, to apply before the run."""

    def __init__(self, data: bytes, board: Board | None = None) -> None:
        self._board = board or Board()
        self.steps: list[Step] = []
        # One for each step that is a `show`.
        self.looks: list[Look] = []
        self.dice: list[int] = []
        self.foals: list[tuple[int, ...]] = []
        self.settings: dict[str, str] = {}
        self._is_hasty = False
        for number, line in enumerate(split_lines(data), 1):
            try:
                if words := words_of(line):
                    self._read(number, words, line)
            except Refused as error:
                raise error.at(number)

    def _read(self, number: int, words: list[str], line: bytes) -> None:
        verb, values = words[0], " ".join(words[1:]).replace(",", " ").split()
        if verb == "dice":
            self.dice.extend(parse_number(word, 1, 6, "a die") for word in values or [""])
        elif verb == "foals":
            foals = tuple(parse_field(word) for word in values)
            herd_position(self._board_for(foals), foals)
            self.foals.append(foals)
        elif verb == "set":
            name, value = parse_setting(values or [""])
            self.settings[name] = value
        elif verb == "expect":
            about = "asking" if values[:1] == ["asked"] else (values or [""])[0]
            self._look(number, about, _wanted(about, values[1:], line))
        elif verb == "picture":
            name = _text_after(line, 1)
            if not name.lower().endswith(".png") or min(name) < " ":
                raise Malformed("expected a line like 'picture board.png'")
            self._look(number, verb, name)
        elif (step := parse_step(words))[0] == "show":
            self._look(number, verb, "")
        else:
            self.steps.append(step)
            self._is_hasty = step[0] in ("lift", "place")

    def _board_for(self, foals: tuple[int, ...]) -> Board:
        """The setting or the menu may change the map to a built-in one."""
        if not set(foals) <= set(self._board.inner):
            for text in MAPS.values():
                if set(foals) <= set((board := Board(text)).inner):
                    return board
        return self._board

    def _look(self, number: int, verb: str, wanted: str) -> None:
        self.looks.append(Look(number, verb, wanted, self._is_hasty))
        self.steps.append(("show", True) if verb == "picture" else ("show",))
