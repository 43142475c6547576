"""The dialogs on which players choose: a new match, the settings and the house rules."""

from collections.abc import Callable
from functools import partial

from host_sim.window.model.table import Table
from host_sim.window.ui.controls import Control, Row
from host_sim.window.ui.dialog import Dialog
from host_sim.window.words import say
from wildwest.languages import catalogue
from wildwest.rules.board import MAP_NAMES
from wildwest.rules.fields import SIDES
from wildwest.rules.options import CHOICES as MATCH_CHOICES
from wildwest.storage.settings import CHOICES, SOLO_SEATS
from wildwest.ui.screen.menu import value_name

# In the board's own words, so that a new one needs nothing here.
_RULES = [name for name in MATCH_CHOICES if name != "goal"]
_PEOPLE, _PARTNER = "people", "with-"
# The rest are in the board's own menu.
_OFFERED = {
    **dict.fromkeys(SIDES, SOLO_SEATS),
    "goal": ("3", "none"),
}
_SETTINGS = (
    "language", *SIDES, "volume", "guide", "help_cowboys", "help_indians", "colours", "river",
    "mustangs",
)  # fmt: skip
# What the first new match offers: a quick game against the computer.
_FIRST_MATCH = {"indians": "even", "goal": "3", "start": "open"}


def seat_words(seat: str, language: str) -> str:
    """Who plays a side."""
    level = say(f"level_{seat.removeprefix(_PARTNER)}", language)
    if seat == _PEOPLE:
        return level
    return say("seat_partner" if _PARTNER in seat else "seat_computer", language, level.lower())


class SettingsDialogs:
    """A new match's choices wait in a draft until Play. All others go to the board at once."""

    def __init__(self, table: Table, show: Callable[[Dialog], None]) -> None:
        self._table, self._show = table, show
        self._draft: dict[str, str] = {}
        self._boards = {name: table.folder.board(name) for name in MAP_NAMES}

    def new_match(self, is_first: bool = False) -> Dialog:
        self._draft = {name: self._table.setting(name) for name in (*SIDES, "goal", "start", "map")}
        if is_first:
            self._draft.update(_FIRST_MATCH)
        dialog: Dialog = Dialog("new_match", lambda: self._new_match_rows(dialog))
        return dialog

    def settings(self) -> Dialog:
        dialog: Dialog = Dialog("settings", lambda: self._settings_rows(dialog))
        return dialog

    def _say(self, key: str, *details: object) -> str:
        return say(key, self._table.language, *details)

    def _new_match_rows(self, dialog: Dialog) -> list[Row]:
        table = self._table
        start = partial(table.start_match, self._draft)
        play = Control(self._say("play"), "Enter", start, lit=True, is_centred=True)
        practice = [
            Control(self._say(kind), "", partial(table.menu.select, kind), is_centred=True)
            for kind in ("lessons", "puzzles")
        ]
        for button, kind in zip(practice, ("lessons", "puzzles"), strict=True):
            button.note = self._say(f"{kind}_note")
        highs = {"cowboys": 1.2, "indians": 1.2, "goal": 1.2, "map": 2.6}
        return [
            self._row("language"),
            self._row("player", 1.2),
            *(self._row(name, high) for name, high in highs.items()),
            Row([self._house_rules(dialog)], Control("")),
            Row([*practice, play], high=1.6),
        ]

    def _plan(self, name: str, value: str) -> None:
        """As on the board's start page, a quick game brings the open start with it."""
        self._draft[name] = value
        if name == "goal":
            self._draft["start"] = "book" if value == "none" else "open"

    def _settings_rows(self, dialog: Dialog) -> list[Row]:
        self._draft = {}
        menu = Control(self._say("menu"), "M", self._table.menu.toggle, is_centred=True)
        return [*map(self._row, _SETTINGS), Row([self._house_rules(dialog), menu])]

    def _house_rules(self, parent: Dialog) -> Control:
        def rows() -> list[Control | Row]:
            note = Control(self._say("house_rules_note"), is_centred=True)
            return [*(self._row(name, 1.4) for name in _RULES), note]

        show = partial(self._show, Dialog("house_rules", rows, parent))
        return Control(self._say("house_rules") + "…", "", show, is_centred=True)

    def _row(self, name: str, high: float = 1) -> Row:
        chosen = self._draft.get(name) or self._table.setting(name)
        choose = self._plan if name in self._draft else self._table.menu.choose
        buttons = []
        for value in dict.fromkeys((*_OFFERED.get(name, CHOICES[name]), chosen)):
            button = self._button(name, value)
            button.action, button.lit = partial(choose, name, value), value == chosen
            button.is_centred = button.stays = True
            buttons.append(button)
        if name in SIDES:
            return Row(buttons, Control(self._say(name), picture=1 << SIDES.index(name)), high)
        if name == "player":
            tally = self._table.tally
            note = self._say("player_note", tally.rung, tally.of("won"), tally.of("lost"))
            return Row(buttons, Control(self._say("set_player"), note=note), high)
        if name in _RULES:
            return Row(buttons, Control(catalogue(self._table.language)[f"menu_{name}"]), high)
        return Row(buttons, Control(self._say(f"set_{name}")), high)

    def _button(self, name: str, value: str) -> Control:
        if name == "language":
            return Control(say("language", value))
        if name in SIDES:
            kind = "partner" if _PARTNER in value else "computer"
            note = "" if value == _PEOPLE else self._say(kind)
            return Control(self._say(f"level_{value.removeprefix(_PARTNER)}"), note=note)
        if name == "goal" and value != "none":
            return Control(self._say("quick"), note=self._say("quick_note", value))
        if name == "goal":
            return Control(self._say("full"), note=self._say("full_note"))
        if name in _RULES:
            text = value_name(catalogue(self._table.language), name, value)
            return Control(text[0].upper() + text[1:])
        if name == "player":
            return Control(self._say(f"player_{value}"))
        if name == "map":
            board = self._boards[value]
            is_own = value == "standard" and not board.is_standard
            return Control(self._say("map_own" if is_own else f"map_{value}"), ground=board.ground)
        return Control(self._say(f"{name.split('_')[0]}_{value}"))
