"""The computer's choice of one action: how hard its level tries, and when a goal overrules that."""

from wildwest.opponent.facts import quarry
from wildwest.opponent.greedy import pick
from wildwest.opponent.planner import plan
from wildwest.portable import Generator
from wildwest.rules.actions import Choice, Move
from wildwest.rules.board import RIVER
from wildwest.rules.fields import HERD, PAWN, side_of, worth_of
from wildwest.rules.match import Match
from wildwest.rules.moves import DUEL, RETURN

# The ladder's rungs: how many moves in 64 each plays as `hard`. It plays the rest as `easy`.
_CARE = (0, 2, 6, 11, 17, 26, 40, 64)
RUNGS = tuple(f"rung-{number + 1}" for number in range(len(_CARE)))
LEVELS = ("easy", "normal", "hard", "even")
# After this many turns for each point of the goal, `even` plays to finish.
_TURNS_A_POINT = 14
_MOST_START = 4
_SAVED_BY_OPEN_START = 3


def think(match: Match, level: str, seed: int) -> Generator[None, None, Choice]:
    """Yields between slices, and returns one legal action for phase move, stall or post."""
    # `random` differs between the Pythons. Cubing modulo this prime keeps to small integers.
    luck = seed
    for value in sorted(match.pawns[0] + match.pawns[1]) + [match.quiet, sum(match.dice)]:
        luck = (luck + value) % 32717
        luck = luck * luck % 32717 * luck % 32717
    if match.phase != "move":
        # Any free place, as a person may put the computer's piece on any.
        places = match.free_places()
        return match.placing(places[luck % len(places)])
    yield
    mustangs = quarry(match)
    yield
    if level == "even":
        level = "easy" if _eases_off(match, mustangs) else "hard"
        # With an odd number `easy` overlooks every catch, not just most.
        luck |= 1
    elif level in RUNGS:
        level = "hard" if luck // 16 % 64 < _CARE[RUNGS.index(level)] else "easy"
    if match.goal:
        action = yield from _decisive(match, level != "easy")
        if action:
            return action
    if level == "hard":
        return (yield from plan(match, mustangs, luck))
    return (yield from pick(match, mustangs, luck, level == "easy"))


def _expected(match: Match, side: int) -> int:
    """A side's score once its riders are home."""
    points = match.scores[side]
    for field in match.pawns[side]:
        if match.board.ground[field] != RIVER:
            points += match.points(side, worth_of(match.cells[field]))
    return points


def _eases_off(match: Match, mustangs: list[int]) -> bool:
    """Whether `even` is ahead. A slow round tells of a beginner, to whom it gives a start."""
    turn, goal = match.turn, match.goal
    if goal and match.turns > _TURNS_A_POINT * goal:
        return False
    caught = HERD
    for field in mustangs:
        caught -= not match.cells[field] & PAWN
    # Good players catch a mustang every 3 or 4 turns. A race leaves less time to tell.
    turns = match.turns + _SAVED_BY_OPEN_START * match.options.open_start
    start = turns // 3 - caught if goal else (turns - 4 * caught) // 6
    return _expected(match, turn) + max(0, min(start, _MOST_START)) > _expected(match, 1 - turn)


def _wins(match: Match, field: int) -> bool:
    """Whether the pawn there reaches the goal by coming home."""
    cell = match.cells[field]
    side = side_of(cell)
    return match.scores[side] + match.points(side, worth_of(cell)) >= match.goal


def _decisive(match: Match, challenges: bool) -> Generator[None, None, Choice | None]:
    """The delivery that reaches the goal, or else a challenge to the rider who would."""
    found: Choice | None = None
    for source in sorted(match.pawns[match.turn]):
        yield
        for _, target, _, kind in match.moves_from(source):
            if kind == RETURN and _wins(match, source):
                return Move(source, target)
            if challenges and kind == DUEL and _wins(match, target):
                found = Move(source, target)
    return found
