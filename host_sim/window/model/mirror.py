"""A built board as its link reports it: the pieces, the score and the match's story."""

from tempfile import TemporaryDirectory, mkdtemp

from host_sim.link.board import LinkedBoard
from host_sim.link.connection import Connection
from host_sim.window.model.animator import Animator
from host_sim.window.model.move_text import action_words
from host_sim.window.model.pieces import Pieces, as_felt
from wildwest.game.situation import TUMBLING
from wildwest.languages import FIRST_LANGUAGE
from wildwest.rules.board import Board
from wildwest.rules.fields import pawn_of
from wildwest.rules.match import Match
from wildwest.rules.record import read_record
from wildwest.rules.text import as_text
from wildwest.wiring import stored


class Mirror:
    """It changes nothing on the board, until a position is sent there."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.board, self.language = Board(), FIRST_LANGUAGE
        self.pieces = Pieces()
        self.animator = Animator(self.pieces, self.board)
        # Both wait for the dice to land.
        self.match = Match()
        self.story: list[str] = []
        self._told: object = None
        self._folder = TemporaryDirectory(prefix="wildwest-")
        self.watch()

    @property
    def is_guest(self) -> bool:
        """Whether the board plays from a position that was sent, while its own match waits."""
        return self.simulator.way != "watch"

    def watch(self) -> None:
        self._lay_out()
        self.simulator.watch()
        self.advance(0)

    def send(self, record: bytes) -> None:
        """The board keeps its settings, and its lights lead the pieces to the record's end."""
        settings = game.settings.saved() if (game := self.simulator.game) else {}
        self._lay_out()
        for setting in settings.items():
            self.simulator.set(*setting)
        self.simulator.load(record)
        self.simulator.power_on()
        self.advance(0)

    def record(self) -> bytes:
        game = self.simulator.game
        return as_text(game.progress.record() if game else ()).encode()

    def advance(self, ms: int) -> None:
        self.simulator.run(ms)
        known, is_plain = {}, True
        if game := self.simulator.game:
            view = game.view
            self.board, self.language = view.match.board, game.settings.get("language")
            is_plain = game.settings.has_plain_mustangs
            known = {field: cell for field, cell in enumerate(view.match.cells) if cell}
            if view.situation != TUMBLING and game is not self._told:
                self._told, self.match = game, view.match
                self.story = [] if view.lesson else self._story()
        self.pieces.cells = as_felt(known, self.hardware.matrix.closed, is_plain, self.match.turn)
        if self.match.phase == "duel":
            self.pieces.beside = {self.match.contested: pawn_of(self.match.turn)}
        else:
            self.pieces.beside = {}

    def close(self) -> None:
        self.connection.close()
        self._folder.cleanup()

    def _lay_out(self) -> None:
        wiring = stored.file_for(self.connection.build) if self.connection.build else None
        self.simulator = LinkedBoard(
            self.connection, mkdtemp(dir=self._folder.name), wiring, way="position"
        )
        self.hardware, self.simulator.may_lag = self.simulator.hardware, True

    def _story(self) -> list[str]:
        final, actions = read_record(self.record(), self.board)
        match, told = Match(final.board, final.options), []
        for action in actions:
            told.append(action_words(action, match, self.language))
            match.push(action)
        return told
