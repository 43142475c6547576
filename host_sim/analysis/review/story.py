"""Goes through a match and notes its story as plain data. Leads and luck are the Cowboys'."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from host_sim.analysis.review.appraisal import Verdict, judge, luck_of_duel, luck_of_rolls, outlook
from host_sim.analysis.selfplay.players import finish
from wildwest.rules.actions import Action, Choice, Duel, Move, Pass, Roll
from wildwest.rules.board import Board
from wildwest.rules.match import Match
from wildwest.rules.options import Options

MOMENTS = 3
# Differences smaller than this many points are within the estimate's error.
NOTABLE = 0.25


@dataclass(frozen=True)
class Turn:
    """`start` and `end` count the record's actions before its roll, and up to its last move."""

    start: int
    end: int
    round: int
    side: int
    # After the turn: the score, and the lead to be expected at the round's end.
    scores: tuple[int, int]
    outlook: float

    @property
    def lead(self) -> int:
        return self.scores[0] - self.scores[1]


@dataclass(frozen=True)
class Moment:
    """A good move, or what went wrong in a turn: one of its moves, or both.

    `index` actions of the record come before it, and `turn` indexes `Review.turns`.
    """

    index: int
    turn: int
    side: int
    played: tuple[Choice, ...]
    # What to play instead and the points lost; for a good move, nothing and the points gained.
    better: tuple[Choice, ...]
    points: float


class _Move(NamedTuple):
    at: int
    choice: Choice
    verdict: Verdict


@dataclass(frozen=True)
class Review:
    """The pairs are by side, and the moments come weightiest first."""

    turns: list[Turn]
    best: tuple[list[Moment], list[Moment]]
    costliest: tuple[list[Moment], list[Moment]]
    given_away: tuple[float, float]
    roll_luck: float
    duel_luck: float

    @property
    def luck(self) -> float:
        return self.roll_luck + self.duel_luck

    @property
    def moments(self) -> list[Moment]:
        return [moment for moments in self.best + self.costliest for moment in moments]


def reviewing(
    board: Board, options: Options, actions: Sequence[Action]
) -> Generator[int, None, Review]:
    """Yields each action's index before it works on it, so that a window can stay alive."""
    match = Match(board, options)
    turns: list[Turn] = []
    moments: list[Moment] = []
    moves: list[_Move] = []
    given_away, roll_luck, duel_luck = [0.0, 0.0], 0.0, 0.0
    start = side = -1
    for index, action in enumerate(actions):
        yield index
        after = match.after(action)
        sign = -1 if match.turn else 1
        if isinstance(action, Roll):
            start, side = index, match.turn
            roll_luck += sign * luck_of_rolls(match)[action.dice]
        elif isinstance(action, Duel) and len(set(action.dice)) == 2:
            duel_luck += sign * luck_of_duel(match, action.dice[0] > action.dice[1])
        elif isinstance(action, Move | Pass):
            moves.append(_Move(index, action, judge(match, action)))
            given_away[side] += moves[-1].verdict.cost
        match = after
        if start >= 0 and (match.turn != side or index == len(actions) - 1):
            moments += _moments(moves, len(turns), side, is_whole=match.turn != side)
            turns.append(Turn(start, index + 1, match.round, side, match.scores, outlook(match)))
            start, moves = -1, []
    return Review(
        turns,
        _weightiest([moment for moment in moments if not moment.better]),
        _weightiest([moment for moment in moments if moment.better]),
        (given_away[0], given_away[1]),
        roll_luck,
        duel_luck,
    )


def review(board: Board, options: Options, actions: Sequence[Action]) -> Review:
    """`reviewing`, with no pauses."""
    return finish(reviewing(board, options, actions))


def _moments(moves: list[_Move], turn: int, side: int, is_whole: bool) -> list[Moment]:
    """A turn is held against the best turn. What the two have in common is not blamed."""
    moments, blamed = [], []
    if (cost := sum(move.verdict.cost for move in moves)) >= NOTABLE:
        first = moves[0]
        plan = first.verdict.plan if first.verdict.cost else (first.choice, *moves[1].verdict.plan)
        plan = plan if is_whole else plan[: len(moves)]
        blamed = [move for move in moves if move.choice not in plan]
        better = tuple(step for step in plan if all(step != move.choice for move in moves))
        if not (blamed and better):
            # The moves were right, and their order was not.
            blamed, better = moves, plan
        played = tuple(move.choice for move in blamed)
        moments.append(Moment(blamed[0].at, turn, side, played, better, cost))
    return moments + [
        Moment(move.at, turn, side, (move.choice,), (), move.verdict.gain)
        for move in moves
        if move not in blamed and isinstance(move.choice, Move) and move.verdict.gain >= NOTABLE
    ]


def _weightiest(moments: list[Moment]) -> tuple[list[Moment], list[Moment]]:
    moments = sorted(moments, key=lambda moment: -moment.points)
    cowboys, indians = ([moment for moment in moments if moment.side == side] for side in (0, 1))
    return cowboys[:MOMENTS], indians[:MOMENTS]
