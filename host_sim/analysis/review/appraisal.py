"""What a position, a move and a roll are worth, in points, by the estimate that `hard` plays by."""

from functools import cache, partial
from statistics import fmean
from typing import NamedTuple

from wildwest.opponent.evaluation import POINT, evaluate, sight_lines
from wildwest.opponent.trial import Trial
from wildwest.rules.actions import Choice, Duel, Move, Roll
from wildwest.rules.board import RIVER
from wildwest.rules.fields import COLUMNS, FIELDS, HOME, PAWN, worth_of
from wildwest.rules.match import Match

FACES = range(1, 7)
_BETWEEN_THE_CAMPS = range(COLUMNS, FIELDS - COLUMNS)
# The estimate knows points only, and would rather catch one more mustang than win.
_REACHING_THE_GOAL = 2
# How many of the first die's best moves are followed up with the second.
_WIDTH = 5

_sight_lines = cache(sight_lines)


def worth(match: Match, side: int) -> float:
    """The lead that a side can expect at the round's end, if it has just moved."""
    points = match.scores[side] - match.scores[1 - side]
    if match.between_rounds and not match.goal_reached:
        return points
    cells = match.cells
    trial = Trial(match, [field for field in _BETWEEN_THE_CAMPS if cells[field]])
    trial.match.turn = side
    lines = _sight_lines(match.options.diagonals)
    lead = points + (evaluate(trial, lines, 0) + evaluate(trial, lines, 1)) / POINT
    if match.goal_reached:
        lead += _REACHING_THE_GOAL if points > 0 else -_REACHING_THE_GOAL
    favoured = match.options.favoured
    if favoured >= 0:
        # Its riders' mustangs count once more, and so does its half of the free ones.
        riders = [field for field in match.pawns[favoured] if match.board.ground[field] != RIVER]
        extra = sum(worth_of(cells[field]) for field in riders) + _half_the_herd(match)
        lead += extra if side == favoured else -extra
    return lead


def _half_the_herd(match: Match) -> float:
    cells = match.cells
    return (
        sum(worth_of(cells[field]) for field in _BETWEEN_THE_CAMPS if not cells[field] & PAWN) / 2
    )


def outlook(match: Match) -> float:
    """The Cowboys' expected lead, with no regard to whose turn it is."""
    if match.between_rounds:
        return match.scores[0] - match.scores[1]
    lead = (worth(match, 0) - worth(match, 1)) / 2
    favoured = match.options.favoured
    if match.goal and favoured >= 0:
        # The match will end with most of the herd still free.
        lead += _half_the_herd(match) if favoured else -_half_the_herd(match)
    return lead


def outcomes(match: Match) -> list[Match]:
    """The equally likely positions once any duel is fought and every piece has a field."""
    if match.phase == "duel":
        return [ended for dice in ((2, 1), (1, 2)) for ended in outcomes(match.after(Duel(*dice)))]
    while places := match.free_places():
        match = match.after(match.placing(places[0]))
    return [match]


def _at_once(match: Match, choice: Choice) -> float:
    return fmean(worth(ended, match.turn) for ended in outcomes(match.after(choice)))


def worth_at_best(match: Match, side: int) -> float:
    """As `worth`, once the side has played any last die as well as it can."""
    if match.phase == "move":
        return max(_at_once(match, choice) for choice in match.legal_actions())
    return worth(match, side)


def _wins_now(match: Match, choice: Choice) -> bool:
    """Whether it reaches the goal, or is sure to leave the other die a move that does."""
    return all(
        ended.goal_reached
        or (ended.phase == "move" and any(_wins_now(ended, last) for last in ended.legal_actions()))
        for ended in outcomes(match.after(choice))
    )


class Verdict(NamedTuple):
    # The best way to play the dice that were left.
    plan: tuple[Choice, ...]
    # What the choice that was played costs against that, and gains on the average choice.
    cost: float
    gain: float


def judge(match: Match, played: Choice) -> Verdict:
    values = {choice: _at_once(match, choice) for choice in match.legal_actions()}
    gain = values[played] - fmean(values.values())
    if match.goal:
        if _wins_now(match, played):
            return Verdict((played,), 0, gain)
        for choice in values:
            if all(ended.goal_reached for ended in outcomes(match.after(choice))):
                cost = max(_REACHING_THE_GOAL, values[choice] - values[played])
                return Verdict((choice,), cost, gain)
    if len(match.dice) == 2:
        values = {
            choice: fmean(
                worth_at_best(ended, match.turn) for ended in outcomes(match.after(choice))
            )
            for choice in sorted(values, key=values.__getitem__)[-_WIDTH:] + [played]
        }
    best = max(values, key=values.__getitem__)
    return Verdict((best, *_follow_up(match.after(best))), values[best] - values[played], gain)


def _follow_up(match: Match) -> tuple[Choice, ...]:
    """The best use of the turn's last die, if it has one, once any duel is won."""
    ended = outcomes(match)[0]
    if ended.phase != "move":
        return ()
    return (max(ended.legal_actions(), key=partial(_at_once, ended)),)


def luck_of_rolls(match: Match) -> dict[tuple[int, int], float]:
    """For the side about to roll: how much better each of the 36 rolls is than their mean.

    A roll is worth the best two moves that it offers, each judged by itself.
    """
    now = worth(match, match.turn)
    offers = {die: _offers(match, die, now) for die in FACES}
    values = {(a, b): _best_pair(offers[a], offers[b]) for a in FACES for b in FACES}
    mean = fmean(values.values())
    return {roll: value - mean for roll, value in values.items()}


# What a move gains, and the fields that it uses up.
_Offer = tuple[float, set[int]]


def _offers(match: Match, die: int, now: float) -> list[_Offer]:
    """Each pawn's best two moves with a die, and leaving it unplayed if the rules allow that."""
    rolled = match.after(Roll(die, die))
    offers: list[_Offer] = [(0, set())] if rolled.phase != "move" or rolled.may_pass() else []
    for source in match.pawns[match.turn]:
        gains = [
            (_at_once(rolled, Move(source, target)) - now, target)
            for _, target, _, _ in rolled.moves_from(source)
        ]
        offers += [(gain, {source, target} - {HOME}) for gain, target in sorted(gains)[-2:]]
    return offers


def _best_pair(first: list[_Offer], second: list[_Offer]) -> float:
    pairs = [one + other for one, used in first for other, too in second if not used & too]
    # With no pair, a single pawn is all that can move.
    return max(pairs or [gain for gain, _ in first + second])


def luck_of_duel(match: Match, challenger_wins: bool) -> float:
    """For the challenger: half the difference between winning and losing."""
    won, lost = (worth_at_best(ended, match.turn) for ended in outcomes(match))
    return (won - lost) / 2 if challenger_wins else (lost - won) / 2
