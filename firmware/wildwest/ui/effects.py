"""Waves of light for duels, fanfares and the win.

Each light of a wave pulses on a beat of its own, so the scene stands still while the picture
moves, and a frame costs no more than any other.
"""

from wildwest.game.dice import TUMBLE_MS
from wildwest.mode import Scene
from wildwest.rules.fields import COLUMNS, FIELDS, NOWHERE, ROWS, side_of
from wildwest.ui.snapshot import Snapshot
from wildwest.ui.styles import BEAT_SHIFT, GOLD, WATER, wave

# Squares round a field, from the Cowboys' side up: the beat on which each light begins.
_RINGS = (
    b"..222.."
    b".21112."
    b"2100012"
    b"210.012"
    b"2100012"
    b".21112."
    b"..222.."
)  # fmt: skip
_LASSO = (
    b".333."
    b"30013"
    b"32.13"
    b"32213"
    b".333."
)  # fmt: skip
_CIRCLING = (
    b"012"
    b"7.3"
    b"654"
)  # fmt: skip
_CLOSING_IN = (
    b".444."
    b"40124"
    b"47.34"
    b"46544"
    b".444."
)  # fmt: skip
_SHOWDOWN = (
    b"..000.."
    b".01110."
    b"0122210"
    b"012.210"
    b"0122210"
    b".01110."
    b"..000.."
)  # fmt: skip
# In place of a colour: each side's own, on its half.
_BOTH_SIDES = -1
_MIDDLE = FIELDS // 2
_BY_EVENT = {
    "catch": (_LASSO, GOLD),
    "raid": (_LASSO, GOLD),
    "river": (_RINGS, WATER),
    "lost": (_RINGS, WATER),
}


def waves_of(view: Snapshot) -> Scene:
    progress, match = view.game.progress, view.match
    if progress.stage == "over":
        return _stampede(match.winner())
    if match.contested != NOWHERE:
        if view.is_tumbling:
            beat = progress.dice.lands_at - TUMBLE_MS >> BEAT_SHIFT
            return _around(match.contested, _SHOWDOWN, _BOTH_SIDES, beat)
        square = _CLOSING_IN if progress.dice.hidden else _CIRCLING
        return _around(match.contested, square, _BOTH_SIDES, 0)
    event, field, began = view.fanfare
    beat = began >> BEAT_SHIFT
    if view.is_tumbling:
        return {}
    if event in _BY_EVENT:
        square, colour = _BY_EVENT[event]
        return _around(field, square, colour, beat)
    if event == "won" and match.waiting and progress.before_throw.contested != NOWHERE:
        return _around(progress.before_throw.contested, _RINGS, 1 - side_of(match.waiting), beat)
    if event == "deliver":
        return _cheer(field, beat)
    return _around(_MIDDLE, _RINGS, GOLD, beat) if event == "round" else {}


def _around(centre: int, square: bytes, colour: int, beat: int) -> Scene:
    size = 7 if len(square) == 49 else 5 if len(square) == 25 else 3
    row, column = divmod(centre, COLUMNS)
    low, left = row - size // 2, column - size // 2
    waves = {}
    for y in range(max(low, 0), min(low + size, ROWS)):
        for x in range(max(left, 0), min(left + size, COLUMNS)):
            delay = square[(y - low) * size + x - left] - 48
            if delay >= 0:
                ink = int((y, x) > (row, column)) if colour == _BOTH_SIDES else colour
                waves[y * COLUMNS + x] = wave(ink, beat + delay)
    return waves


def _cheer(stall: int, beat: int) -> Scene:
    """From the stall along the whole camp, in gold, and in its side's colour before it."""
    side, column = int(stall > _MIDDLE), stall % COLUMNS
    waves = {}
    for x in range(COLUMNS):
        field, delay = stall - column + x, min(abs(x - column) + 1 >> 1, 3)
        waves[field] = wave(GOLD, beat + delay)
        waves[field + (-COLUMNS if side else COLUMNS)] = wave(side, beat + delay)
    return waves


def _stampede(winner: int) -> Scene:
    """Arrowheads run from the winner's camp over all but the score; in a draw, from both."""
    waves = {}
    for field in range(1, FIELDS, 2):
        row, column = divmod(field, COLUMNS)
        if not 5 <= row <= 7:
            side = int(row > 6) if winner < 0 else winner
            way, aside = ROWS - 1 - row if side else row, abs(column - COLUMNS // 2)
            waves[field] = wave(GOLD if aside % 4 == 2 else side, way + aside // 2)
    return waves
