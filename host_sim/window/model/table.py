"""The match being played: the simulated board, and the pieces on it."""

from collections.abc import Mapping
from pathlib import Path

from host_sim.link.board import LinkedBoard
from host_sim.link.connection import Connection
from host_sim.sim.simulator import Simulator
from host_sim.window.model.animator import FLIGHT_MS, Animator
from host_sim.window.model.chores import Chores, is_opening_lesson
from host_sim.window.model.data_folder import DataFolder
from host_sim.window.model.faults import Faults
from host_sim.window.model.hand import Hand
from host_sim.window.model.hints import hint_for
from host_sim.window.model.menu_driver import MenuDriver
from host_sim.window.model.pieces import Pieces
from host_sim.window.model.pieces_file import load_pieces, save_pieces
from host_sim.window.model.script_recorder import ScriptRecorder
from host_sim.window.model.step_queue import StepQueue
from wildwest.game.view import View
from wildwest.languages import LANGUAGES
from wildwest.rules.board import Board
from wildwest.rules.fields import SIDES
from wildwest.rules.text import as_text
from wildwest.storage.flash import Flash
from wildwest.storage.tally import Tally

# With more presses than this waiting, a button is being drummed on, and the next is dropped.
_LONGEST_QUEUE = 2


class Table:
    """Resumes the folder's match, or replaces it with `record` and the `pieces` that go with it.

    Given a `connection`, the game runs on the Pico there.
    """

    def __init__(
        self,
        folder: DataFolder,
        record: bytes = b"",
        pieces: Pieces | None = None,
        connection: Connection | None = None,
    ) -> None:
        self.folder = folder
        self._settings = folder.prepared_settings()
        flash = str(folder.flash)
        self.simulator = simulator = (
            LinkedBoard(connection, flash) if connection else Simulator(flash)
        )
        self.hardware, simulator.may_lag = simulator.hardware, True
        self.steps = StepQueue(simulator)
        if record:
            simulator.load(record)
        found = pieces or load_pieces(folder.pieces)
        self.pieces = found or Pieces()
        self.pieces.feel(self.setting("mustangs") == "plain")
        self.pieces.switch = self.steps.switch
        for field in self.pieces.felt():
            simulator.hardware.matrix.set(field, True)
        simulator.power_on()
        game = simulator.game
        self.animator = Animator(self.pieces, folder.board("standard"))
        self.hand = Hand(self.animator)
        self.faults = Faults(simulator.hardware, self.steps)
        self._chores = Chores(self.animator, self.steps)
        self.menu = MenuDriver(simulator, self.steps, self.settle)
        self._recorder = ScriptRecorder(simulator, game, folder) if game else None
        self._kept: object = None
        self._down: set[str] = set()
        self._has_started = False
        self._follow()
        self.pieces_were_lost = bool(not found and game and game.view.has_begun)
        if self.pieces_were_lost:
            self.set_up()

    @property
    def view(self) -> View | None:
        return self.simulator.game.view if self.simulator.game else None

    @property
    def is_in_lessons(self) -> bool:
        """Or in the puzzles, or at a match's best moment."""
        return bool(self.view and self.view.lesson)

    @property
    def has_menu(self) -> bool:
        """Whether the match and the settings can be changed just now."""
        return self.menu.can_work and not self.is_in_lessons

    @property
    def has_chosen(self) -> bool:
        """Whether a match has ever been chosen or begun on this board."""
        is_saved = any(self._settings.is_saved(name) for name in (*SIDES, "goal"))
        return is_saved or self._has_started or bool(self.view and self.view.has_begun)

    @property
    def board(self) -> Board:
        return self.view.match.board if self.view else self.animator.board

    @property
    def tally(self) -> Tally:
        return Tally(Flash(str(self.folder.flash)), self._settings)

    @property
    def language(self) -> str:
        return self.setting("language")

    def setting(self, name: str) -> str:
        """The board's; while it is off, the last that it had."""
        if game := self.simulator.game:
            self._settings = game.settings
        return self._settings.get(name)

    def run_board(self, ms: int) -> None:
        self.steps.advance(ms)
        self._follow()

    def advance(self, ms: int) -> None:
        self.animator.advance(ms)
        self.run_board(ms)
        if game := self.simulator.game:
            self._chores.attend(game, ms, hands_off=not self.hand.piece)

    def loser_for(self, post: int) -> int | None:
        """The field beside which a duel's loser waits, if it may go to that post."""
        game = self.simulator.game
        if game and not self.hand.piece and post in game.view.match.free_places():
            return self._chores.beaten(game)
        return None

    def send(self, source: int, target: int) -> None:
        self.animator.land_all()
        self.animator.carry(source, target, FLIGHT_MS)

    def button(self, name: str, is_down: bool) -> None:
        if is_down and self.steps.waiting_presses <= _LONGEST_QUEUE:
            self.animator.land_all()
            self._down.add(name)
            self.steps.send(f"down {name}")
        elif not is_down and name in self._down:
            self._down.remove(name)
            self.steps.send(f"up {name}")

    def press(self, name: str) -> None:
        self.button(name, True)
        self.button(name, False)

    def change_language(self) -> None:
        following = (LANGUAGES.index(self.language) + 1) % len(LANGUAGES)
        if self.has_menu:
            self.menu.choose("language", LANGUAGES[following])

    def start_match(self, choices: Mapping[str, str]) -> None:
        """With these settings, and the pieces set up."""
        self._has_started = True
        for name, value in choices.items():
            self.menu.choose(name, value)
        self.menu.new_match()
        self.set_up()

    def leave_lessons(self) -> None:
        if self.is_in_lessons:
            self.menu.toggle()
            self.set_up()

    def toggle_power(self) -> None:
        self.steps.drain()
        self.steps.send("power off" if self.simulator.powered else "power on")

    def set_up(self) -> None:
        self.settle()
        self._follow()
        if self.view:
            self._chores.set_up(self.view)

    def hint(self) -> str:
        """The key to the words for what the mouse and the keys can do now."""
        game = self.simulator.game
        if self.faults.reed_failure:
            return "hint_reed"
        if not game:
            return "hint_test" if self.simulator.powered else "hint_off"
        if game.controls.asks_extra_time:
            return "hint_test"
        if game.view.practice == "looking_back":
            return "hint_moment"
        if is_opening_lesson(game) and not game.view.is_rebuilding:
            return "hint_setting_up"
        is_carrying = bool(self.animator.flights) or self.steps.is_moving_pieces
        is_beaten = self._chores.beaten(game) is not None
        return hint_for(game.view, bool(self.hand.piece), is_carrying, is_beaten)

    def record(self) -> bytes:
        lines = list(self.simulator.game.progress.record()) if self.simulator.game else []
        return as_text(lines).encode()

    def save_script(self) -> Path | None:
        if not self._recorder:
            return None
        self.steps.drain()
        path = self.folder.fresh_path("script", ".script")
        self._recorder.save(path, self.steps.lines())
        return path

    def keep_pieces(self) -> None:
        """Saves their places whenever all have come to rest somewhere new."""
        places = (dict(self.pieces.cells), dict(self.pieces.beside))
        if places != self._kept and not (self.hand.piece or self.animator.flights):
            self._kept = places
            save_pieces(self.folder.pieces, self.pieces)

    def close(self) -> None:
        self.leave_lessons()
        self.settle()
        self.keep_pieces()

    def settle(self) -> None:
        self.hand.put_back()
        self.animator.land_all()
        self.steps.drain()

    def _follow(self) -> None:
        """Lays the board's map on the table, and takes the kind of mustang that it is set for."""
        self.pieces.feel(self.setting("mustangs") == "plain")
        self.animator.board = self.board
