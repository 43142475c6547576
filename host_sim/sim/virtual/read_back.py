"""Reads the screen's pixels as text. What is no letter of the font reads as U+FFFD."""

from wildwest.ui.screen import font, glyphs

_WIDTH = 128
# Told apart from the font's own box until the end.
_UNKNOWN = "\0"
_WIDEST = 15


def _shape(letter: str) -> tuple[bytes, bytes]:
    upper, lower, size = bytearray(_WIDTH), bytearray(_WIDTH), font.advances(letter)[0]
    font.draw_strip(font.spans_of(letter), 0, 0, upper)
    font.draw_strip(font.spans_of(letter), 1, 0, lower)
    return bytes(upper[:size]), bytes(lower[:size])


_BY_SHAPE = {_shape(letter): letter for letter in glyphs.LETTERS}
# Four pixels, by the eight that they make when doubled.
_HALVED = {sum(3 << 2 * bit for bit in range(4) if half >> bit & 1): half for half in range(16)}


def lines_of(pixels: bytes) -> list[str]:
    """The lines that are not blank. A big one comes without its mark."""
    pages = [pixels[at : at + _WIDTH] for at in range(0, len(pixels), _WIDTH)]
    strips = [page[: font.LINE_WIDTH] for page in pages]
    lines = []
    while strips:
        big = _big_line(strips[:4])
        lines.append(big or _line(strips[0], strips[1]))
        strips = strips[4 if big else 2 :]
    return [line.replace(_UNKNOWN, "\ufffd") for line in lines if line]


def _line(upper: bytes, lower: bytes) -> str:
    end = max(len(upper.rstrip(b"\0")), len(lower.rstrip(b"\0")))
    upper, lower = upper + b"\0", lower + b"\0"
    text, at = "", 0
    while at < end:
        for stop in range(min(at + _WIDEST, len(upper)), at, -1):
            letter = _BY_SHAPE.get((upper[at:stop], lower[at:stop]))
            if letter:
                break
        text += letter or ("" if text.endswith(_UNKNOWN) else _UNKNOWN)
        at = stop
    return text


def _big_line(strips: list[bytes]) -> str:
    if len(strips) < 4 or not all(set(strip) <= set(_HALVED) for strip in strips):
        return ""
    inked = [at for at, column in enumerate(zip(*strips)) if any(column)]
    if not inked:
        return ""
    places = range(inked[0], inked[-1], 2)
    upper, lower = (
        bytes([_HALVED[top[at]] | _HALVED[bottom[at]] << 4 for at in places])
        for top, bottom in (strips[:2], strips[2:])
    )
    text = _line(upper, lower)
    return "" if _UNKNOWN in text else text
