"""What a position is worth to the side that has just moved, before the other side rolls."""

from array import array

from wildwest.opponent.trial import Trial
from wildwest.opponent.weights import WEIGHTS
from wildwest.rules.board import RIVER
from wildwest.rules.fields import COLUMNS, FOAL, LAST_RANK, MUSTANG, PAWN, PAWNS, pawn_of, worth_of
from wildwest.rules.moves import HIGHEST_DIE, open_ways

POINT = 4096

# An offset between two fields is unambiguous on a board this wide, whose rows are `_WIDER` longer.
_WIDE = 2 * COLUMNS - 1
_WIDER = _WIDE - COLUMNS
_NO_OFFSET = LAST_RANK * _WIDE + COLUMNS + 1
# A sight line has a bit for each die, and one for being near.
_NEAR = 1 << HIGHEST_DIE
_DICE = _NEAR - 1
_DIE_OF_ONE = 1
_NEAR_FIELDS = 4

# The terms, in the order of weights.py. A hunter is a pawn on the prairie with no mustang.
_TEMPO = 0
_FREE_MUSTANGS = 1
_READY_IN_CAMP = 2
_WADING = 3
_LOST = 4
_HUNTER = 5
_HUNTER_BY_FREE_MUSTANGS = 6
_HUNTERS_SQUARED = 7
_HUNTER_RANK = 8
_HUNTER_OFF_CENTRE = 9
_HUNTER_NEAR_MUSTANG = 10
_HUNTER_CATCH_ODDS = 11
_HUNTER_DUEL_ODDS = 12
_CATCH_ODDS = 13
_FOAL_ODDS = 14
_ON_ADULT = 15
_ON_FOAL = 16
_ON_ADULT_RANK = 17
_ON_FOAL_RANK = 18
_RIDERS_SQUARED = 19
_RAIDING = 20
_RETAKE_ODDS = 21
_RIVER_AHEAD = 22
_OPEN_CAMP = 23
_WAY_TO_GUARD = 24
_RAIDER_NEAR = 25
_RAID_ODDS = 26

# By a set of dice: in how many of the 36 rolls one of them comes up.
_ODDS = bytes(36 - (6 - bin(dice).count("1")) ** 2 for dice in range(_NEAR))


def sight_lines(diagonals: bool) -> bytearray:
    """By the offset between two fields: the die that spans it, as a bit, and whether it is near."""
    lines = bytearray(2 * _NO_OFFSET + 1)
    for row in range(-_NEAR_FIELDS, _NEAR_FIELDS + 1):
        for column in range(-_NEAR_FIELDS, _NEAR_FIELDS + 1):
            lines[_NO_OFFSET + _WIDE * row + column] = _NEAR
    for sideways, forward in open_ways(diagonals):
        for die in range(1, HIGHEST_DIE + 1):
            lines[_NO_OFFSET + (_WIDE * forward + sideways) * die] |= _DIE_OF_ONE << die - 1
    return lines


def stage_of(trial: Trial) -> int:
    """0 to 3, by how many mustangs are free; or -1 if the round is over."""
    match, count = trial.match, len(trial.free)
    if count:
        return 1 + (count > 2) + (count > 5)
    for side in (0, 1):
        count = 0
        for field in match.pawns[side]:
            if match.cells[field] & MUSTANG:
                if match.board.ground[field] != RIVER:
                    return 0
                count += 1
        if count < PAWNS and not match.guarded(side):
            return 0
    return -1


def evaluate(trial: Trial, lines: bytearray, side: int) -> int:
    """One side's share of the lead that the mover can expect to gain, in 4096ths of a point."""
    match, stage = trial.match, stage_of(trial)
    other = side != match.turn
    value = 0 if stage < 0 else prospects(trial, lines, side, WEIGHTS[2 * stage + other])
    return -value if other else value + trial.lead * POINT


def prospects(trial: Trial, lines: bytearray, side: int, weights: "array[int] | list[int]") -> int:
    """The sum of one side's terms, each times its weight. The tuner needs it to stay linear."""
    match, free = trial.match, trial.free
    cells, ground = match.cells, match.board.ground
    forward = -COLUMNS if side else COLUMNS
    value = hunters = riders = catches = foals = 0
    way_home = LAST_RANK
    for field in match.pawns[side]:
        worth, column = worth_of(cells[field]), field % COLUMNS
        rank = LAST_RANK - field // COLUMNS if side else field // COLUMNS
        if ground[field] == RIVER:
            value += weights[_LOST if worth else _WADING]
            continue
        if rank < way_home:
            way_home = rank
        if not rank:
            cell = cells[field + HIGHEST_DIE * forward]
            if not cell & pawn_of(side):
                value += weights[_READY_IN_CAMP] * worth_of(cell)
            continue
        odds = _ODDS[_threats(trial, lines, side, field) & _DICE]
        if worth:
            riders += 1
            value += weights[_ON_ADULT + worth - 1] + weights[_ON_ADULT_RANK + worth - 1] * rank
            if rank == LAST_RANK:
                value += weights[_RAIDING] * worth
            else:
                value += weights[_RETAKE_ODDS] * worth * odds * (1 + match.options.outright)
            for reach in range(1, min(rank, HIGHEST_DIE)):
                field -= forward
                if ground[field] == RIVER and not (
                    match.options.diagonals
                    and (
                        (reach <= column and ground[field - reach] != RIVER)
                        or (reach + column < COLUMNS and ground[field + reach] != RIVER)
                    )
                ):
                    value += weights[_RIVER_AHEAD] * worth
            continue
        found = 0
        field += _NO_OFFSET + field // COLUMNS * _WIDER
        for target in free:
            line = lines[field - target - target // COLUMNS * _WIDER]
            found |= line
            if cells[target] == FOAL:
                foals |= line
        hunters += 1
        catches |= found
        value += (
            weights[_HUNTER]
            + weights[_HUNTER_BY_FREE_MUSTANGS] * len(free)
            + weights[_HUNTER_RANK] * rank
            + weights[_HUNTER_OFF_CENTRE] * abs(column - COLUMNS // 2)
            + weights[_HUNTER_NEAR_MUSTANG] * (found // _NEAR)
            + weights[_HUNTER_CATCH_ODDS] * _ODDS[found & _DICE]
            + weights[_HUNTER_DUEL_ODDS] * odds
        )
    if way_home:
        found = loot = 0
        for field in match.board.stalls[side]:
            if cells[field] and not cells[field] & PAWN:
                loot = 1
                found |= _threats(trial, lines, side, field)
        value += (
            weights[_OPEN_CAMP]
            + weights[_WAY_TO_GUARD] * way_home * loot
            + weights[_RAIDER_NEAR] * (found // _NEAR)
            + weights[_RAID_ODDS] * _ODDS[found & _DICE]
        )
    return (
        value
        + weights[_TEMPO]
        + weights[_FREE_MUSTANGS] * len(free)
        + weights[_HUNTERS_SQUARED] * hunters * hunters
        + weights[_RIDERS_SQUARED] * riders * riders
        + weights[_CATCH_ODDS] * _ODDS[catches & _DICE]
        + weights[_FOAL_ODDS] * _ODDS[foals & _DICE]
    )


def _threats(trial: Trial, lines: bytearray, side: int, field: int) -> int:
    """The sight lines to a field from the other side's pawns between the camps."""
    match, found = trial.match, 0
    field += _NO_OFFSET + field // COLUMNS * _WIDER
    for source in match.pawns[1 - side]:
        row = source // COLUMNS
        if 0 < row < LAST_RANK and not match.cells[source] & MUSTANG:
            line = lines[field - source - row * _WIDER]
            found |= line & _DIE_OF_ONE if match.board.ground[source] == RIVER else line
    return found
