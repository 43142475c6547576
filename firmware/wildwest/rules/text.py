"""Reads text as people save it, for every kind of file in the project."""

from wildwest.portable import Callable, Iterable, Iterator
from wildwest.rules.errors import Malformed, Refused

# Spaces that word processors and web pages put in, and marks that take no room.
_SPACES = (0xA0, 0x2009, 0x200B, 0x202F, 0xFEFF)


def words_of(line: bytes) -> list[str]:
    """A line's words in lower case, without its comment."""
    return plain(line).lower().split()


def plain(line: bytes) -> str:
    """A line without its comment, in printable ASCII."""
    line = line.split(b"#", 1)[0].strip()
    if line and (max(line) > 126 or min(line) < 32):
        for space in _SPACES:
            line = line.replace(chr(space).encode(), b" ")
        line = bytes(32 if c in (9, 26, 0xA0) else c if 32 <= c < 127 else 63 for c in line)
    return line.decode().strip()


def split_lines(data: bytes) -> list[bytes]:
    for ending in (b"\r\r\n", b"\r\n", b"\r"):
        data = data.replace(ending, b"\n")
    return data.split(b"\n")


def as_text(lines: Iterable[str]) -> str:
    return "".join(line + "\n" for line in lines)


def numbered_words(data: bytes) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(split_lines(data)):
        words = words_of(line)
        if words:
            yield number + 1, words


def read_each(data: bytes, read: Callable[[list[str]], object]) -> None:
    """Hands `read` each line's words, and puts the line's number on what it refuses."""
    for number, words in numbered_words(data):
        try:
            read(words)
        except Refused as error:
            raise error.at(number)


def parse_number(word: str, low: int, high: int, what: str) -> int:
    if len(word) < 12 and word.isdigit() and low <= int(word) <= high:
        return int(word)
    raise Malformed(f"{what} must be {low} to {high}, not '{word[:20]}'")


def parse_choice(word: str, choices: tuple[str, ...], what: str) -> int:
    if word not in choices:
        raise Malformed(f"{what} must be {' or '.join(choices)}, not '{word[:20]}'")
    return choices.index(word)
