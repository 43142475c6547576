"""Seeded matches to act out, rich in the moves that are hard to read."""

from random import Random

from wildwest.game.dice import Chance
from wildwest.rules.actions import PASS, Action, Move, Round, Stall
from wildwest.rules.fields import COLUMNS, HOME, MUSTANG
from wildwest.rules.match import Match
from wildwest.rules.moves import CATCH, DUEL, RAID
from wildwest.rules.options import CHOICES, Options
from wildwest.rules.record import opening_lines
from wildwest.rules.text import as_text

_WEIGHTS = {CATCH: 60, DUEL: 25, RAID: 25}


def _choose(match: Match, just_left: int, random: Random) -> Action:
    if match.phase != "move":
        return random.choice(match.legal_actions())
    choices: list[tuple[Action, int]] = [(PASS, 1)] if match.may_pass() else []
    for source in match.pawns[match.turn]:
        riding = match.cells[source] & MUSTANG
        for _, target, _, kind in match.moves_from(source):
            weight = _WEIGHTS.get(kind, (60 if target == HOME else 10) if riding else 1)
            choices.append((Move(source, target), 60 if target == just_left else weight))
    return random.choices([action for action, _ in choices], [weight for _, weight in choices])[0]


def nearest_stall(match: Match, source: int) -> int:
    stalls = match.free(match.board.stalls[match.turn])
    return min(stalls, key=lambda stall: abs(stall % COLUMNS - source % COLUMNS))


def random_record(seed: int, plain: bool = False) -> bytes:
    """A whole match. About one in four has teams, and one in six each house rule.

    Half of the `plain` mustangs go to the nearest stall, which players leave to the board to pick.
    """
    random = Random(seed)
    chance = Chance(lambda: random.randbytes(8))
    options = Options()
    for name in ("players", "directions", "jumping", "retake", "start"):
        options.set(name, CHOICES[name][random.random() < (1 / 4 if name == "players" else 1 / 6)])
    match = Match(options=options)
    lines = opening_lines(options)
    just_left = -1
    while match.phase != "over":
        action: Action
        if match.phase == "setup":
            starter = 1 - match.starter if match.round else random.randrange(2)
            action = Round(starter, chance.foals(match.board))
        elif match.phase in ("roll", "duel"):
            action = match.throwing(chance.dice())
        elif plain and match.phase == "stall" and random.random() < 0.5:
            action = Stall(nearest_stall(match, just_left))
        else:
            action = _choose(match, just_left, random)
        just_left = action.source if isinstance(action, Move) else -1
        match.push(action)
        lines.append(str(action))
    return as_text(lines).encode()
