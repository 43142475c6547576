"""A proportional font, 16 pixels to the row with capitals of 10, drawn in strips of 8."""

from wildwest.portable import const, micropython, ptr8
from wildwest.rules.fields import FOAL, MUSTANG, PAWN, side_of
from wildwest.ui.screen.glyphs import LETTERS, LOWER, UPPER, WIDTHS

# The rest of the screen's 128 columns is for the mark that there is more.
LINE_WIDTH = const(124)
# A line that begins with it is twice as large, and centred.
BIG = "^"

# Four pixels of a column, each made two.
_DOUBLED = b"\x00\x03\x0c\x0f\x30\x33\x3c\x3f\xc0\xc3\xcc\xcf\xf0\xf3\xfc\xff"


def _index() -> dict[str, int]:
    spans, start = {}, 0
    for place, letter in enumerate(LETTERS):
        spans[letter] = start << 4 | WIDTHS[place]
        start += WIDTHS[place]
    return spans


# By letter: where its columns start, times 16, and how many they are with its gap.
_SPANS = _index()
_BOX = _SPANS["\ufffd"]


def advances(text: str) -> list[int]:
    """Each letter's width with the gap after it."""
    find, box = _SPANS.get, _BOX
    return [find(letter, box) & 15 for letter in text]


def width(text: str) -> int:
    """In pixels, as a line of the screen."""
    if text.startswith(BIG):
        return 2 * max(0, sum(advances(text[1:])) - 1)
    return max(0, sum(advances(text)) - 1)


def columns_of(letter: str) -> list[int]:
    """Its pixels, the lowest bit on top."""
    span = _SPANS[letter]
    return [UPPER[at] | LOWER[at] << 8 for at in range(span >> 4, (span >> 4) + (span & 15) - 1)]


def spans_of(text: str) -> list[int]:
    find, box = _SPANS.get, _BOX
    return [find(letter, box) for letter in text]


@micropython.viper
def draw_strip(spans, strip: int, start: int, pixels: ptr8):  # type: ignore[no-untyped-def]
    """Fills LINE_WIDTH columns, lowest bit on top, with letters from column `start` on.

    Strips 0 and 1 are a row's upper and lower half, and 2 to 5 a big row's quarters.
    """
    half = ptr8(LOWER if strip == 1 or strip > 3 else UPPER)
    doubled = ptr8(_DOUBLED)
    shift = (strip & 1) << 2
    at = 0
    while at < start:
        pixels[at] = 0
        at += 1
    for letter in spans:
        span = int(letter)
        source = span >> 4
        end = source + (span & 15)
        while source < end and at < LINE_WIDTH:
            if strip < 2:
                pixels[at] = half[source]
                at += 1
            else:
                column = doubled[half[source] >> shift & 15]
                pixels[at] = column
                pixels[at + 1] = column
                at += 2
            source += 1
    while at < LINE_WIDTH:
        pixels[at] = 0
        at += 1


# The pictures of pieces and dice.
PAWNS = ("♙", "♟")
# In the order of the settings' PLAYERS.
SIGNS = ("♙", "★", "♥", "◆", "▲", "☾")
_DICE = ("", "⚀", "⚁", "⚂", "⚃", "⚄", "⚅")


def piece_sign(cell: int) -> str:
    pawn = PAWNS[side_of(cell)] if cell & PAWN else ""
    return pawn + ("♞" if cell & FOAL else "♘" if cell & MUSTANG else "")


def dice_signs(dice: tuple[int, ...]) -> str:
    return " ".join(_DICE[die] for die in dice)


def big_score(cowboys: int, indians: int) -> str:
    return f"^♙{cowboys}:{indians}♟"
