"""The computer's choice of one action, made in short slices."""

from wildwest.opponent.facts import quarry
from wildwest.opponent.greedy import pick
from wildwest.opponent.planner import plan
from wildwest.opponent.race import decisive, eases_off
from wildwest.portable import Generator
from wildwest.rules.actions import Choice
from wildwest.rules.match import Match

# The ladder's rungs: how many moves in 64 each plays as `hard`. It plays the rest as `easy`.
_CARE = (0, 2, 6, 11, 17, 26, 40, 64)
RUNGS = tuple(f"rung-{number + 1}" for number in range(len(_CARE)))
LEVELS = ("easy", "normal", "hard", "even")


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
        level = "easy" if eases_off(match, mustangs) else "hard"
        # With an odd number `easy` overlooks every catch, not just most.
        luck |= 1
    elif level in RUNGS:
        level = "hard" if luck // 16 % 64 < _CARE[RUNGS.index(level)] else "easy"
    if match.goal:
        action = yield from decisive(match, level != "easy")
        if action:
            return action
    if level == "hard":
        return (yield from plan(match, mustangs, luck))
    return (yield from pick(match, mustangs, luck, level == "easy"))
