"""A position that is being set up by hand, away from any game."""

from host_sim.sim.virtual.hardware import Hardware
from host_sim.window.model.animator import Animator
from host_sim.window.model.hand import Hand
from host_sim.window.model.pieces import Pieces
from wildwest.rules.actions import Position, Round
from wildwest.rules.errors import Refused
from wildwest.rules.fields import LISTS
from wildwest.rules.match import Match
from wildwest.rules.record import opening_lines
from wildwest.rules.text import as_text


class Editor:
    """Begins with a match's pieces, and keeps its map and its rules."""

    def __init__(self, match: Match) -> None:
        self._empty = Match(match.board, match.options)
        self.board, self.turn = match.board, max(0, match.turn)
        self.hardware = Hardware()
        self.pieces = Pieces()
        self.animator = Animator(self.pieces, self.board)
        self.hand = Hand(self.animator)
        while match.phase in ("stall", "post"):
            match = match.after(match.legal_actions()[0])
        self.animator.arrange(match)
        self.animator.land_all()

    def clear(self) -> None:
        self._arrange(self._empty)

    def set_up(self) -> None:
        self._arrange(self._empty.after(Round(self.turn)))

    def change_turn(self) -> None:
        self.turn = 1 - self.turn

    def fault(self) -> str:
        """Why no round can begin so, if none can."""
        try:
            self._empty.after(self._position())
        except Refused as error:
            return str(error)
        return ""

    def record(self) -> bytes:
        lines = [*opening_lines(self._empty.options, self.board), str(self._position())]
        return as_text(lines).encode()

    def _arrange(self, match: Match) -> None:
        self.hand.put_back()
        self.animator.arrange(match)

    def _position(self) -> Position:
        standing = sorted([*self.pieces.cells.items(), *self.pieces.beside.items()])
        lists = (tuple(field for field, cell in standing if cell & kind) for _, kind in LISTS)
        return Position(self.turn, tuple(lists))
