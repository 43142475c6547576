"""The rules alone, with no board."""

import copy
from typing import Any

from host_sim.api.sources import Source, bytes_of, map_of, naming
from host_sim.sim.diagram import diagram, status
from host_sim.sim.state import state_of
from wildwest.rules.board import Board
from wildwest.rules.errors import Malformed
from wildwest.rules.fields import SIDES
from wildwest.rules.record import HEADER, opening_lines, parse_action, read_record
from wildwest.rules.text import as_text, words_of


class Match:
    """A match as far as a record takes it. Every action is a record's line, the dice too."""

    def __init__(self, record: Source = HEADER, *, map: Source | None = None) -> None:
        board = Board() if map is None else Board(map_of(map))
        with naming("record"):
            self._match, actions = read_record(bytes_of(record), board)
        self._lines = opening_lines(self._match.options, self._match.board)
        self._lines += [str(done) for done in actions]

    def __repr__(self) -> str:
        return f"<Match: {' '.join(status(self._match))}>"

    def __str__(self) -> str:
        return diagram(self._match)

    @property
    def phase(self) -> str:
        """What comes next: setup, roll, move, duel, stall, post or over."""
        return self._match.phase

    @property
    def turn(self) -> str | None:
        return None if self._match.between_rounds else SIDES[self._match.turn]

    @property
    def score(self) -> tuple[int, int]:
        """Cowboys first."""
        return self._match.scores

    @property
    def winner(self) -> str | None:
        """None for a draw, and until the match is over."""
        side = self._match.winner()
        return SIDES[side] if self.phase == "over" and side >= 0 else None

    def legal(self) -> list[str]:
        """The `move`, `pass`, `stall` and `post` lines that are open now."""
        return sorted(str(action) for action in self._match.legal_actions())

    def play(self, line: str) -> None:
        """A line that is refused changes nothing."""
        words = words_of(line.encode())
        if not words:
            raise Malformed("expected a line like 'move c5 f8'")
        action = parse_action(words)
        self._match.push(action)
        self._lines.append(str(action))

    def copy(self) -> "Match":
        twin = copy.copy(self)
        twin._match, twin._lines = self._match.copy(), self._lines.copy()
        return twin

    def record(self) -> str:
        return as_text(self._lines)

    def state(self) -> dict[str, Any]:
        """As `wildwest replay --trace` prints it."""
        return state_of(self._match)
