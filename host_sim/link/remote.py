"""A board's game and screen, rebuilt from its reports in the shapes that the simulator has."""

from types import SimpleNamespace
from typing import Any

from host_sim.sim.virtual.oled import PAGES, WIDTH, VirtualOled
from wildwest.rules.board import Board
from wildwest.rules.match import Match
from wildwest.rules.options import Options
from wildwest.rules.record import parse_action, read_record
from wildwest.storage.flash import RamFlash
from wildwest.storage.settings import FILE, Settings


class RemoteScreen(VirtualOled):
    def reset(self) -> None:
        """Unplugging it here hides the pages, which the board goes on drawing."""
        if not hasattr(self, "pages"):
            self.pages, self.glass = [bytes(WIDTH)] * PAGES, "off"

    @property
    def facing(self) -> int:
        return int(self.glass == "turned")

    def _as_faced(self) -> bytes:
        is_lit = self.plugged and self.glass != "off"
        return b"".join(self.pages) if is_lit else bytes(WIDTH * PAGES)


def _match_of(facts: dict[str, Any], board: Board) -> Match:
    options = Options()
    for line in facts["rules"]:
        options.set(*line.split())
    match = Match(board, options)
    match.cells[:] = bytes.fromhex(facts["cells"])
    for name, value in facts["match"].items():
        is_tuple = isinstance(value, list) and name != "pawns"
        setattr(match, name, tuple(value) if is_tuple else value)
    return match


class RemoteGame:
    """As much of `Game` as the desktop reads. The firmware's reporter.py lists it."""

    def __init__(self, facts: dict[str, Any], record: list[str], board: Board) -> None:
        flash = RamFlash()
        flash.write(FILE, (f"{name} {to}\n".encode() for name, to in facts["settings"].items()))
        self.settings = Settings(flash)
        self.view = RemoteView(facts, record, _match_of(facts, board), self.settings)
        self.progress = SimpleNamespace(record=record.copy, throwers=facts["throwers"].copy)
        self.controls = SimpleNamespace(asks_extra_time=facts["asks_extra_time"])
        self.is_setting_up: bool = facts["is_opening_lesson"]


class RemoteView:
    is_setting_up: bool
    # How many of the record's lines are not final.
    pending: int
    # Set while the board has yet to say what it makes of a touch.
    is_reading = False

    def __init__(
        self, facts: dict[str, Any], record: list[str], match: Match, settings: Settings
    ) -> None:
        vars(self).update(facts)
        self.match, self._record, self._settings = match, record, settings
        words = facts["computer_move"].split()
        self.computer_move = parse_action(words) if words else None

    @property
    def recorded(self) -> Match:
        return self._replayed(self._record) if self.is_setting_up else self.match

    @property
    def base(self) -> Match:
        return self._replayed(self.final_lines())

    def final_lines(self) -> list[str]:
        return self._record[: len(self._record) - self.pending]

    def _replayed(self, lines: list[str]) -> Match:
        return read_record("\n".join(lines).encode(), self.match.board)[0]

    def is_computer(self, side: int) -> bool:
        return bool(self._settings.level(side))
