"""Looks back over a match for its turning point, and for each side's costliest turn."""

from wildwest.opponent.evaluation import POINT, evaluate, sight_lines
from wildwest.opponent.facts import quarry
from wildwest.opponent.planner import outcomes_of
from wildwest.opponent.player import think
from wildwest.opponent.trial import Trial
from wildwest.portable import Callable, Generator, Iterable, Iterator
from wildwest.rules.actions import Action, Choice, Duel, Move, Roll
from wildwest.rules.board import RIVER, Board
from wildwest.rules.fields import COLUMNS, COWBOYS, HOME, INDIANS, pawn_of
from wildwest.rules.match import Match
from wildwest.rules.record import Reader

# Less is within the estimate's error.
_NOTABLE = POINT // 10
# The estimate knows points only, and would rather catch one more mustang than win.
_REACHING_THE_GOAL = 2 * POINT


class Moment:
    """A turn: the match just after its roll, and what was `played`."""

    def __init__(self, match: Match, side: int) -> None:
        self.match, self.side = match, side
        self.played: list[Action] = []
        # What to act out, and what that was worth or would have gained, in 4096ths of a point.
        self.shown, self.gain = self.played, 0


def played_out(match: Match, choice: Choice, actions: list[Action]) -> Match:
    """Adds it to `actions`, with any duel won, and whatever comes home in the nearest place."""
    column = sum(choice.values[:1]) % COLUMNS
    actions.append(choice)
    match = match.after(choice)
    while match.phase in ("duel", "stall", "post"):
        places = sorted(match.free_places(), key=lambda field: abs(field % COLUMNS - column))
        actions.append(match.placing(places[0]) if places else Duel(5, 2))
        match.push(actions[-1])
    return match


class Hindsight:
    """`search` adds three `moments`: the turning point, and a better turn for each side.

    One is None if there is no such turn.
    """

    def __init__(self, record: Callable[[], Iterable[str]], board: Board) -> None:
        self._record, self._board = record, board
        self.moments: list[Moment | None] = []
        self._sight = bytearray()

    def search(self) -> Iterator[None]:
        """The turning point comes first, as it takes no planning."""
        swings: list[Moment | None] = [None, None]
        lead = 0
        for turn in self._turns():
            yield None
            match, before = self._reader.match, lead
            if match.between_rounds:
                lead = (match.scores[0] - match.scores[1]) * POINT
            elif turn:
                # The estimate favours the side that is to roll, so both are tried as that.
                lead = yield from self._lead(match, COWBOYS, [])
                lead = (lead - (yield from self._lead(match, INDIANS, []))) // 2
                turn.gain = abs(lead - before)
                if any(_is_event(turn.match, move.target) for move in _moves(turn.played)):
                    _keep_greater(swings, int(lead < before), turn)
        winner = self._reader.match.winner()
        found = [turn for turn in swings if turn]
        found.sort(key=lambda turn: (winner >= 0 and turn is swings[winner], turn.gain))
        self.moments.append(found[-1] if found else None)
        slips: list[Moment | None] = [None, None]
        for turn in self._turns():
            yield None
            if turn and turn.played and not self._reader.match.goal_reached:
                yield from self._improve(turn)
                if turn.gain >= _NOTABLE:
                    _keep_greater(slips, turn.side, turn)
        self.moments += slips
        yield None

    def _turns(self) -> Iterator[Moment | None]:
        """A step a line, which gives the turn that the line ends."""
        self._reader = reader = Reader(self._board)
        turn = None
        for line in self._record():
            match = reader.match
            side, action = match.turn, reader.read(line.split())
            if isinstance(action, Roll):
                turn = Moment(match.copy(), side)
            elif turn and action:
                turn.played.append(action)
            if turn and match.turn != turn.side:
                yield turn
                turn = None
            else:
                yield None

    def _improve(self, turn: Moment) -> Iterator[None]:
        match, turn.shown = turn.match, []
        while match.phase == "move":
            match = played_out(match, (yield from think(match, "hard", 0)), turn.shown)
        turn.gain = yield from self._lead(turn.match, turn.side, _moves(turn.shown))
        turn.gain -= yield from self._lead(turn.match, turn.side, _moves(turn.played))

    def _lead(self, match: Match, side: int, moves: list[Move]) -> Generator[None, None, int]:
        """What the side can expect after those moves, whose duels may go either way."""
        self._sight = self._sight or sight_lines(match.options.diagonals)
        trial = Trial(match, quarry(match))
        trial.match.turn = side
        total = 0
        for wins in (0, 1):
            for move in moves:
                # A second challenge is made only if the first was lost.
                if move.target == HOME or not trial.match.cells[move.target] & pawn_of(side):
                    is_won = max(wins, outcomes_of(trial.match, move.target)[0])
                    trial.play(move.source, move.target, is_won)
            for whose in (0, 1):
                yield None
                total += evaluate(trial, self._sight, whose)
            if 0 < match.goal <= match.scores[side] + match.points(side, trial.lead):
                total += _REACHING_THE_GOAL
            trial.undo(0)
        return total // 2 + (match.scores[side] - match.scores[1 - side]) * POINT


def _moves(actions: list[Action]) -> list[Move]:
    return [action for action in actions if isinstance(action, Move)]


def _is_event(match: Match, target: int) -> bool:
    """Whether a move to there does more than walk."""
    return target == HOME or bool(match.cells[target]) or match.board.ground[target] == RIVER


def _keep_greater(kept: list[Moment | None], side: int, turn: Moment) -> None:
    rival = kept[side]
    if not rival or turn.gain > rival.gain:
        kept[side] = turn
