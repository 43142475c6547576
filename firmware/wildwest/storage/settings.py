"""The board's settings, kept in a text file that a person may edit."""

from wildwest.languages import LANGUAGES
from wildwest.rules.board import MAP_NAMES, STANDARD_MAP, Board, built_in
from wildwest.rules.errors import Malformed, Refused
from wildwest.rules.fields import SIDES, field_names, parse_fields
from wildwest.rules.options import CHOICES as MATCH_CHOICES
from wildwest.rules.options import Options
from wildwest.rules.text import parse_choice, parse_number, plain, words_of
from wildwest.storage.flash import Flash

FILE = "settings.txt"
MAP_FILE = "board.txt"
SOLO_SEATS = ("people", "even", "easy", "normal", "hard", "ladder")
_SEATS = SOLO_SEATS + ("with-even", "with-easy", "with-normal", "with-hard")
_HELP = ("none", "moves", "warnings", "best")
PLAYERS = ("guest", "star", "heart", "diamond", "tent", "moon")
CHOICES = {
    "cowboys": _SEATS,
    "indians": _SEATS,
    "help_cowboys": _HELP,
    "help_indians": _HELP,
    "player": PLAYERS,
    "guide": ("on", "off"),
    "language": LANGUAGES,
    "map": MAP_NAMES,
    # "done" where something else, such as the window, presses and moves for the computer.
    "chores": ("people", "done"),
    "mustangs": ("plain", "magnets"),
    "screen": ("turning", "cowboys", "indians"),
    "colours": ("usual", "distinct"),
    "river": ("unlit", "lit"),
    "volume": ("0", "1", "2", "3"),
    "brightness": ("1", "2", "3", "4", "5"),
}
CHOICES.update(MATCH_CHOICES)
# Where the default is not the first choice.
_DEFAULTS = {
    "volume": "2",
    "brightness": "3",
    "budget_ma": "500",
    "faulty": "",
}


def parse_setting(words: list[str]) -> tuple[str, str]:
    name, value = words[0], " ".join(words[1:])
    if name in MATCH_CHOICES:
        options = Options()
        options.set(name, value)
        value = options.get(name)
    elif name in CHOICES:
        parse_choice(value, CHOICES[name], name)
    elif name == "budget_ma":
        parse_number(value, 350, 1500, name)
    elif name == "faulty":
        value = " ".join(field_names(set(parse_fields(value))))
    else:
        raise Malformed(f"'{name[:20]}' is not a setting")
    return name, value


def setting_words(line: bytes) -> list[str]:
    return " ".join(words_of(line)).replace("=", " ").replace(":", " ").split()


class Settings:
    """A bad line costs only itself: `bad_line` is its number, and the rest is used."""

    def __init__(self, flash: Flash) -> None:
        self._flash = flash
        self._values: dict[str, str] = {}
        self.bad_line = 0
        try:
            lines = flash.lines(FILE)
        except OSError:
            lines, self.bad_line = [], 1
        for index, line in enumerate(lines):
            try:
                if words_of(line):
                    name, value = parse_setting(setting_words(line) or [""])
                    self._values[name] = value
            except Refused:
                self.bad_line = self.bad_line or index + 1

    def get(self, name: str) -> str:
        if name in self._values:
            return self._values[name]
        if name.startswith("help_"):
            return "warnings" if self.get("guide") == "on" else "moves"
        return _DEFAULTS[name] if name in _DEFAULTS else CHOICES[name][0]

    def level(self, side: int) -> str:
        """Of the computer that plays that side alone, if one does."""
        seat = self.get(SIDES[side])
        return seat if seat in SOLO_SEATS and seat != "people" else ""

    @property
    def chores_are_done(self) -> bool:
        """The pieces that the board asks for are moved for the players, as in the window."""
        return self.get("chores") == "done"

    @property
    def has_plain_mustangs(self) -> bool:
        return self.get("mustangs") == "plain"

    def is_saved(self, name: str) -> bool:
        return name in self._values

    def saved(self) -> dict[str, str]:
        return dict(self._values)

    def change(self, name: str, value: str) -> bool:
        """False if it could not be saved. The file's other lines stay as they were typed."""
        self._values[name] = value

        def write() -> None:
            lines = self._flash.lines(FILE)
            kept = [line + b"\n" for line in lines if line and setting_words(line)[:1] != [name]]
            self._flash.write(FILE, kept + [f"{name} {value}\n".encode()])

        return self._flash.try_write(write)

    def faulty(self) -> set[int]:
        return set(parse_fields(self.get("faulty")))

    def options(self) -> Options:
        """The players and house rules for a new match."""
        options = Options()
        for name in MATCH_CHOICES:
            options.set(name, self.get(name))
        return options

    @property
    def has_own_map(self) -> bool:
        return MAP_FILE in self._flash.names()

    def board(self, name: str) -> Board:
        """One's own map stands in for the standard one. If bad, it raises Refused or OSError."""
        if name != "standard":
            return Board(built_in(name))
        text = "\n".join(plain(line) for line in self._flash.lines(MAP_FILE))
        return Board(text.encode() or STANDARD_MAP)
