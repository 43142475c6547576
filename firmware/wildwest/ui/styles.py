"""How each kind of light looks: an ink, a strength and a rhythm. A style is a small number."""

from wildwest.portable import Callable
from wildwest.rules.fields import FOAL, INDIAN, MUSTANG, PAWN, side_of, worth_of

# The inks, by their place in a palette. The first are the sides; the kinds of target follow _MOVE.
_ADULT, _FOAL, _MOVE, _CATCH, _DUEL, _RAID, _WADE, _HOME, _WARNING, _WHITE, _WATER = range(2, 13)
_PRIMARIES = 13
USUAL_INKS = (
    0x0060FF, 0xFF5000, 0xFFD000, 0xFFFFFF,
    0x00FF10, 0xFFD000, 0xFF00A0, 0x9000FF, 0x00E0B0, 0xB0B0B0, 0xFF0000,
    0xFFFFFF, 0x00E0B0, 0xFF0000, 0x00FF00, 0x0000FF,
)  # fmt: skip
# These differ along yellow to blue and in lightness, which red-green colour blindness leaves.
DISTINCT_INKS = (
    0x0060FF, 0xFF5000, 0xFFFF50, 0xFFFFFF,
    0x00FF90, 0xFFE000, 0x90C0FF, 0x1000FF, 0x005050, 0x185000, 0xFF00D0,
    0xFFFFFF, 0x0090A0, 0xFF0000, 0x00FF00, 0x0000FF,
)  # fmt: skip

# A rhythm is 16 levels over 2 s. None flashes over twice a second, and only a wave goes dark.
(
    _STEADY, _WINK, _SWELL, _BREATHE, _BLINK, _DOUBLE, _FALLING, _RISING, _GLINT, _SLOW_BLINK,
    _BECKON, _EBBING, _THROB, _PULSE,
) = range(14)  # fmt: skip
RHYTHMS = (
    b"9999999999999999"
    b"9999999999999339"
    b"5567899999987655"
    b"3579975335799753"
    b"9933993399339933"
    b"9339333393393333"
    b"9876543398765433"
    b"3345678933456789"
    b"5555555555559955"
    b"9999333399993333"
    b"9999999993339993"
    b"9988776655443333"
    b"5679976556799765"
    b"0941000009410000"
)
# By the kind of target.
_TARGET_RHYTHMS = (_STEADY, _BREATHE, _BLINK, _DOUBLE, _FALLING, _RISING, _SLOW_BLINK)
# A good move keeps its kind's rhythm, but then all but goes out, and comes back steady.
_GOOD = len(RHYTHMS) // 16
RHYTHMS += b"".join(RHYTHMS[16 * at : 16 * at + 10] + b"119999" for at in _TARGET_RHYTHMS)

BEAT_SHIFT = 7
# A rolling die's light laps its rim in 0.4 s, so no pip flashes three times a second.
ROLL_STEP_MS = 67

# A target pulses with die 0 or die 1, or else is one of these.
EITHER_DIE, IN_QUESTION = 2, 3
# The kind of target that follows the rules' six kinds of move.
RISKY = 6
# How a die looks.
SPENT, READY, IN_PLAY, FIRST, SECOND, ROLLING = range(6)
# A wave's colour is a side, or one of these.
GOLD, WATER = 2, 3
_BEATS_A_PULSE = 8

# Four bytes a style: its ink (and that of each cycle's last quarter), its strength of 255, its
# rhythm, and the beat that it begins on (and the die that it pulses with).
LOOKS = bytearray()


def _add(
    ink: int, strength: int, rhythm: int, last: int = -1, die: int = EITHER_DIE, beat: int = 0
) -> int:
    inks = ink | (ink if last < 0 else last) << 4
    LOOKS.extend(bytes((inks, strength, rhythm, beat | die << 4)))
    return len(LOOKS) // 4 - 1


def _by_cell(add: Callable[[int, int], int]) -> bytes:
    """`add` takes the ink of the upper piece, and that of any mustang or else -1."""
    found = []
    for cell in range(FOAL + INDIAN + 1):
        mustang = 1 + worth_of(cell) if cell & MUSTANG else -1
        found.append(add(side_of(cell) if cell & PAWN else max(mustang, 0), mustang))
    return bytes(found)


# A piece, by its cell. At rest the four are about equally bright to the eye.
RESTING = _by_cell(
    lambda ink, mustang: _add(
        ink, (46, 46, 28, 24)[ink], (_STEADY, _WINK, _SWELL, _BREATHE)[ink], mustang
    )
)
DUE = _by_cell(lambda ink, mustang: _add(ink, 90, _SWELL, mustang))
MOVER = _by_cell(lambda ink, mustang: _add(ink, 110, _THROB, mustang))
WANTED = _by_cell(
    lambda ink, mustang: _add(ink, 90, (_SLOW_BLINK, _DOUBLE, _SWELL, _BREATHE)[ink], mustang)
)
IN_RIVER = _by_cell(
    lambda ink, mustang: (
        _add(ink, 46, _EBBING, _WATER) if mustang > 0 else _add(_WATER, 48, _GLINT, ink)
    )
)
# By the kind of move, and then by its die.
TARGET = [
    [_add(_MOVE + kind, 80, rhythm, die=die) for die in (0, 1, EITHER_DIE)]
    + [_add(_MOVE + kind, 110, _BECKON, _WHITE)]
    for kind, rhythm in enumerate(_TARGET_RHYTHMS)
]
# A good move turns from its kind's colour to green, or from green to gold.
GOOD_TARGET = [
    [
        _add(_MOVE + kind, 100, _GOOD + kind, _MOVE if kind else _CATCH, die)
        for die in (0, 1, EITHER_DIE)
    ]
    for kind in range(RISKY)
]
# By side, and then by how it looks.
DIE = [
    [
        _add(side, 9, _STEADY),
        _add(side, 44, _STEADY),
        _add(side, 44, _BREATHE),
        _add(side, 44, _STEADY, die=0),
        _add(side, 44, _STEADY, die=1),
        _add(side, 100, _STEADY),
    ]
    for side in (0, 1)
]
POINT = [_add(side, 64, _STEADY) for side in (0, 1)]
WINNER = [_add(side, 110, _BREATHE) for side in (0, 1)]
STRAY = _add(_WARNING, 108, _BLINK)
ADVISED = _add(_WHITE, 90, _BREATHE)
OPEN_CAMP = _add(_RAID, 28, _DOUBLE)
CURSOR = _add(_WHITE, 90, _BLINK)
MARK = _add(_WHITE, 14, _STEADY)
GOOD = _add(_MOVE, 20, _STEADY)
TAKE_AWAY = _add(_WHITE, 36, _EBBING)
RIVERBED = _add(_WATER, 10, _STEADY)
# The same in every palette, for testing the LEDs.
RED, GREEN, BLUE = (_add(_PRIMARIES + channel, 80, _STEADY) for channel in range(3))
# The signs of the players after the guest: yellow, red, blue, green and white.
SIGN = [
    _add(ink, 40, _STEADY) for ink in (_CATCH, _PRIMARIES, _PRIMARIES + 2, _PRIMARIES + 1, _WHITE)
]
# One pulse a second: by colour, and then by the beat that it begins on.
WAVE = [
    [_add(ink, strength, _PULSE, beat=beat) for beat in range(_BEATS_A_PULSE)]
    for ink, strength in ((0, 90), (1, 90), (_CATCH, 64), (_WATER, 64))
]
STYLES = len(LOOKS) // 4


def target(kind: int) -> int:
    return TARGET[kind][EITHER_DIE]


def wave(colour: int, beat: int) -> int:
    return WAVE[colour][beat % _BEATS_A_PULSE]
