"""The board's levels, and two yardsticks to hold them against."""

from collections.abc import Generator
from random import Random
from typing import TypeVar

from wildwest.opponent.player import LEVELS, RUNGS, think
from wildwest.rules.actions import Choice, Move
from wildwest.rules.match import Match
from wildwest.rules.moves import CATCH, RETURN

PLAYERS = (*LEVELS, *RUNGS, "beginner", "random")
_Result = TypeVar("_Result")


def finish(work: Generator[object, None, _Result]) -> _Result:
    """Work that is written in slices, done in one go."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: _Result = stop.value
        return result


def decide(match: Match, level: str, seed: int) -> Choice:
    return finish(think(match, level, seed))


def choose(match: Match, player: str, luck: Random) -> Choice:
    if player in LEVELS + RUNGS:
        return decide(match, player, luck.getrandbits(24))
    obvious = _obvious_moves(match) if player == "beginner" else []
    return luck.choice(obvious or match.legal_actions())


def _obvious_moves(match: Match) -> list[Choice]:
    """What a small child sees among the lit fields: a catch or a delivery."""
    return [
        Move(source, target)
        for source in match.pawns[match.turn]
        for _, target, _, kind in match.moves_from(source)
        if kind == CATCH or (kind == RETURN and match.cells[source] >> 2)
    ]
