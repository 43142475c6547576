"""Wraps text to the screen, and lays it out a page at a time."""

from wildwest.portable import Iterator
from wildwest.ui.screen.font import BIG, LINE_WIDTH, advances, draw_strip, spans_of, width

# About this many letters make a line; `font.width` is the measure.
COLUMNS = 19
LINES = 4


def wrap(text: str) -> list[str]:
    """Breaks at spaces, always at a bar, and inside a word that is longer than a line."""
    lines: list[str] = []
    for paragraph in text.split("|"):
        if paragraph.startswith(BIG):
            lines += [BIG + line for line in _broken(paragraph[1:], LINE_WIDTH // 2)]
        else:
            lines += _broken(paragraph, LINE_WIDTH)
    return lines


def _broken(text: str, room: int) -> list[str]:
    # It has no letter anyway, and must not make a line big by coming to its start.
    text = text.replace(BIG, "\ufffd")
    widths = advances(text)
    # The gap after the last letter needs no room.
    room += 1
    if sum(widths) <= room:
        return [text]
    lines = []
    start = 0
    while start < len(widths):
        end = min(start + COLUMNS, len(widths))
        used = sum(widths[start:end])
        while end < len(widths) and used <= room:
            used += widths[end]
            end += 1
        while used > room:
            end -= 1
            used -= widths[end]
        space = text.rfind(" ", start, end + 1) if end < len(widths) else -1
        line = text[start : space if space >= start else end].rstrip()
        # An empty line would end the page.
        if line:
            lines.append(line)
        start = space + 1 if space >= start else end
    return lines


_MORE = b"\x00\xf8\x70\x20"
# A page's time, for a child who reads about 100 words a minute.
_GLANCE_MS = 1500
_LETTER_MS = 100


def pages(lines: list[str]) -> list[list[str]]:
    """An empty line ends a page, and so does the foot of the screen. There is always one."""
    found: list[list[str]] = []
    room = 0
    for line in lines:
        rows = 2 if line.startswith(BIG) else 1
        if not line:
            room = 0
        elif rows > room:
            found.append([line])
            room = LINES - rows
        else:
            found[-1].append(line)
            room -= rows
    return found or [[]]


def reading_ms(page: list[str]) -> int:
    return _GLANCE_MS + _LETTER_MS * sum(map(len, page))


def strips(page: list[str], more: bool) -> Iterator[bytearray]:
    """The screen's eight strips of 128 columns from the top, drawn in turn into one buffer."""
    pixels = bytearray(LINE_WIDTH + len(_MORE))
    left = 2 * LINES
    for line in page + [""] * LINES:
        is_big = line.startswith(BIG)
        spans = spans_of(line[1:] if is_big else line)
        # Even, as the doubled columns must end with the line.
        start = max(0, LINE_WIDTH - width(line)) // 4 * 2 if is_big else 0
        for strip in (2, 3, 4, 5) if is_big else (0, 1):
            draw_strip(spans, strip, start, pixels)
            left -= 1
            if more and not left:
                pixels[LINE_WIDTH:] = _MORE
            yield pixels
        if not left:
            return
