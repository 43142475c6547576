"""The colour of each style at a moment, at the brightness that the players have set."""

from array import array

from wildwest.portable import micropython, ptr8, ptr32
from wildwest.ui.styles import BEAT_SHIFT, DISTINCT_INKS, LOOKS, RHYTHMS, STYLES, USUAL_INKS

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
