"""Which rule a refused action breaks."""

from wildwest.languages import FIRST_LANGUAGE, catalogue
from wildwest.rules.board import RIVER
from wildwest.rules.fields import (
    COLUMNS,
    HOME,
    LAST_RANK,
    MUSTANG,
    PAWN,
    pawn_of,
    rank_of,
    side_of,
    worth_of,
)
from wildwest.rules.moves import Pieces, reach_of, ways_for

_HOLDING = ("stuck", "ride_out", "heavy", "blocked", "in_camp", "lost")


def explain(key: str) -> str:
    """A sentence of the English catalogue, as the end of an error's message."""
    sentence = catalogue(FIRST_LANGUAGE)[key]
    return sentence[0].lower() + sentence[1:-1]


def why_not(match: Pieces, source: int, target: int) -> str:
    """The key, in a catalogue's `[rule]` section, for a move that is known to be illegal."""
    cell, turn = match.cells[source], match.turn
    riding, rank = cell & MUSTANG, rank_of(source, turn)
    if not cell & pawn_of(turn):
        return "not_yours"
    if source == match.moved:
        return "moved"
    reaches = [reach_of(match, source, die) for die in match.dice_in_play()]
    if not any(reaches):
        return _why_held(match, source)
    if target == HOME:
        return "jump" if 0 < rank <= max(reaches) else "short"
    ahead, aside = rank_of(target, turn) - rank, target % COLUMNS - source % COLUMNS
    steps = max(abs(ahead), abs(aside))
    if steps and not any(
        (sideways * steps, forward * steps) == (aside, ahead)
        for sideways, forward in ways_for(match, source)
    ):
        if rank == 0:
            return "forward"
        if riding and ahead >= 0:
            return "homeward"
        return "diagonal" if abs(ahead) == abs(aside) else "line"
    if rank_of(target, turn) == 0:
        return "own_camp"
    if not steps or steps not in reaches:
        # It went by a die that was rolled, but that this pawn may not use.
        if steps and steps + worth_of(cell) in match.dice_in_play():
            return _why_held(match, source)
        return "ride" if riding else "distance"
    return _why_not_there(match, source, target)


def why_no_move(match: Pieces, pawns: list[int], dice: tuple[int, ...]) -> list[str]:
    """The rules that leave these pawns with no move, the least usual first."""
    rules = [
        "blocked" if any(reach_of(match, pawn, die) for die in dice) else _why_held(match, pawn)
        for pawn in pawns
    ]
    return [rule for rule in _HOLDING if rule in rules]


def _why_held(match: Pieces, source: int) -> str:
    """What keeps a die from moving this pawn at all."""
    cell = match.cells[source]
    if match.board.ground[source] == RIVER:
        return "lost" if cell & MUSTANG else "stuck"
    rank = rank_of(source, side_of(cell))
    return "in_camp" if rank == 0 else "ride_out" if rank == LAST_RANK else "heavy"


def _why_not_there(match: Pieces, source: int, target: int) -> str:
    there, ground = match.cells[target], match.board.ground
    if there & pawn_of(match.turn):
        return "own_pawn"
    if ground[target] == RIVER and (there or ground[source] == RIVER):
        return "river_taken" if there else "ashore"
    if there and match.cells[source] & MUSTANG:
        return "rider_busy"
    if rank_of(target, 1 - match.turn) == 0:
        if not there or there & PAWN:
            return "raid_only"
        if match.guarded(1 - match.turn):
            return "guarded"
    return "jump"
