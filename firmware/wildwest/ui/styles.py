"""How each kind of light looks at a moment. A style, a small number, stands for one such look."""

from array import array

from wildwest.portable import Callable, micropython, ptr8, ptr32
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


# The five brightnesses, in 64ths. At the last, an ordinary turn takes all that 500 mA leaves.
_GAINS = (16, 26, 38, 50, 64)
_USUAL_BUDGET_MA = 500
_DARK_BOARD_MA = 300
# Any more would overflow the strongest style.
_MOST_GAIN = 146
_LEAST_GAIN = 6


class Palette:
    """`colours` holds each style's colour at the moment last given to `update`."""

    def __init__(self) -> None:
        self.colours = array("I", [0] * STYLES)
        self._is_dim = False
        self.set_colours("usual")
        self.set_brightness(3)

    def set_colours(self, name: str) -> None:
        """usual or distinct."""
        self._inks = array("I", DISTINCT_INKS if name == "distinct" else USUAL_INKS)

    def set_brightness(self, brightness: int, budget_ma: int = _USUAL_BUDGET_MA) -> None:
        """A smaller budget lowers all five steps, and a larger one raises the top two."""
        full = 64 * (budget_ma - _DARK_BOARD_MA) // (_USUAL_BUDGET_MA - _DARK_BOARD_MA)
        gain = _GAINS[brightness - 1] * min(full, 64) // 64
        self._gain = gain + max(0, min(full, _MOST_GAIN) - 64) * max(0, brightness - 3) ** 2 // 4
        self.dim(self._is_dim)

    def dim(self, is_dim: bool) -> None:
        """For a board that nobody has touched for a while."""
        self._is_dim = is_dim
        gain = max(self._gain // 4, min(self._gain, _LEAST_GAIN)) if is_dim else self._gain
        # So that a strength of 255 at a gain of 64 and the top level, 72, makes 2 ** 24.
        self._scale = gain * 57 // 4

    def update(self, styles: set[int] | bytes, now: int) -> None:
        """Given bytes, it allocates nothing."""
        self._mix(bytes(styles), len(styles), now & 2047)

    @micropython.viper
    def _mix(self, styles: ptr8, count: int, moment: int):  # type: ignore[no-untyped-def]
        colours = ptr32(self.colours)
        inks = ptr32(self._inks)
        looks = ptr8(LOOKS)
        rhythms = ptr8(RHYTHMS)
        scale = int(self._scale)
        beat = moment >> int(BEAT_SHIFT)
        part = moment >> 4 & 7
        ink_shift = 4 if beat > 11 else 0
        resting_die = 1 - (beat >> 3)
        for place in range(count):
            style = styles[place]
            at = style << 2
            rhythm = looks[at + 2] << 4
            timing = looks[at + 3]
            step = beat - timing
            # From the digits 0-9 to 0-72, gliding between beats.
            level = rhythms[rhythm + (step & 15)] * (8 - part) - 384
            level += rhythms[rhythm + (step + 1 & 15)] * part
            if timing >> 4 == resting_die:
                level = level * 5 >> 3
            level = level * looks[at + 1] * scale >> 8
            ink = inks[looks[at] >> ink_shift & 15]
            colours[style] = (
                (ink >> 16) * level + 0x8000 & 0xFF0000
                | ((ink >> 8 & 255) * level + 0x8000 >> 8 & 0xFF00)
                | (ink & 255) * level + 0x8000 >> 16
            )
