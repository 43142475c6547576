"""The `hard` player: rates every move, then tries the other die after the best of them.

Each choice's source and target are mixed with `luck`, so that ties fall either way.
"""

from wildwest.opponent.evaluation import evaluate, sight_lines, stage_of
from wildwest.opponent.trial import Trial
from wildwest.portable import Generator
from wildwest.rules.actions import PASS, Choice, Move
from wildwest.rules.fields import HOME, MUSTANG, PAWN
from wildwest.rules.match import Match
from wildwest.rules.moves import may_decline

# A choice is one small integer, which sorts by value: 14 bits of value, a bit for the second die,
# and a byte each for the source and the target.
VALUE_SHIFT = 17
PASSING = 0
# No further first move is tried once this many choices are rated. A clock would not repeat.
LIMIT = 90


def plan(match: Match, mustangs: list[int], luck: int) -> Generator[None, None, Choice]:
    trial = Trial(match, mustangs)
    yield
    lines = sight_lines(match.options.diagonals)
    choices = yield from _rate(trial, lines, luck)
    count, best, highest = len(choices), choices[-1] ^ luck, -1 << 20
    while len(match.dice) == 2 and choices and count < LIMIT:
        first = choices.pop() ^ luck
        source, target = _fields(first)
        value = 0
        outcomes = outcomes_of(match, target)
        for challenger_wins in outcomes:
            trial.match.moved = match.moved
            index = trial.play(source, target, challenger_wins)
            turn_ends = stage_of(trial) < 0 or (source == target and not match.options.teams)
            trial.match.dice = () if turn_ends else (match.dice[1 - (first >> 16 & 1)],)
            second = yield from _rate(trial, lines, 0)
            trial.undo(index)
            count += len(second) + 1
            value += (second[-1] >> VALUE_SHIFT) // len(outcomes)
        if value > highest:
            best, highest = first, value
    source, target = _fields(best)
    return PASS if source == target else Move(source, target)


def _fields(choice: int) -> tuple[int, int]:
    return choice >> 8 & 255, choice & 255


def outcomes_of(match: Match, target: int) -> tuple[int, ...]:
    """Whether the mover gets the field, in each of the equally likely cases."""
    cell = 0 if target in (0, HOME) else match.cells[target]
    return (0, 1) if cell & PAWN and not (cell & MUSTANG and match.options.outright) else (1,)


def _rate(trial: Trial, lines: bytearray, luck: int) -> Generator[None, None, list[int]]:
    """The choices open now, the best last. Having no move counts as a pass."""
    match = trial.match
    choices, may_pass = [], True
    for source in match.pawns[match.turn]:
        yield
        for move in match.moves_from(source):
            may_pass = may_pass and may_decline(match, move)
            choices.append((move.die != match.dice[0]) << 16 | source << 8 | move.target)
    if may_pass:
        choices.append(PASSING)
    for at in range(len(choices)):
        source, target = _fields(choices[at])
        value = 0
        outcomes = outcomes_of(match, target)
        for challenger_wins in outcomes:
            yield
            index = trial.play(source, target, challenger_wins)
            value += evaluate(trial, lines, 0)
            yield
            value += evaluate(trial, lines, 1)
            trial.undo(index)
        choices[at] ^= value // (16 * len(outcomes)) << VALUE_SHIFT | luck
    yield
    choices.sort()
    return choices
