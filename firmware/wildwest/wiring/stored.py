"""The file in which a board remembers its wiring: lines like `LED_PIN = 28`, in Python's syntax.

Nothing in it is run. A copy of an earlier release's whole table holds code too, which is skipped.
"""

from wildwest.portable import Iterator
from wildwest.rules.errors import Malformed
from wildwest.rules.text import split_lines
from wildwest.storage.flash import Flash
from wildwest.storage.upgrade import is_outdated
from wildwest.wiring.builds import BASE, FIRST_RELEASE
from wildwest.wiring.table import Wiring, check

BUILD = "BUILD"
# Constants of that code.
DERIVED = ("PIPS", "LIGHTS", "UNUSED")
_LARGEST_NUMBER = 1_000_000
_WORD_ENDS = b" \t\f\n#'\"\\;()[]{}=:,"
# What editors add: a byte order mark, a no-break space, DOS's end of file.
_NOISE = ((b"\xef\xbb\xbf", b""), (b"\xc2\xa0", b" "), (b"\x1a", b""))


def read_values(data: bytes) -> dict[str, object]:
    """The values that the file sets, each of the right kind. Raises Malformed."""
    values: dict[str, object] = {}
    for line, tokens in _statements(cleaned(data)):
        name = tokens[0].decode() if max(tokens[0]) < 128 else ""
        if name.isupper() and name[0] != '"' and name not in DERIVED:
            if name != BUILD and name not in BASE:
                raise Malformed(f"line {line}: {name[:40]} is not in the wiring table")
            is_set = b"=" in tokens and tokens[1] in (b"=", b":")
            values[name] = _literal(tokens[tokens.index(b"=") + 1 :]) if is_set else None
            if wanted := _lacking(values[name], BASE.get(name, BUILD)):
                raise Malformed(f"line {line}: {name} must be {wanted}")
    if not values:
        raise Malformed("not a wiring table, which has lines like LED_PIN = 28")
    return values


def cleaned(data: bytes) -> bytes:
    text = b"\n".join(split_lines(data))
    for noise, plain in _NOISE:
        text = text.replace(noise, plain)
    return text


def _statements(text: bytes) -> Iterator[tuple[int, list[bytes]]]:
    """Each one's line and tokens. A string's token is a quote and then its contents."""
    text = text.replace(b'\\"', b"").replace(b"\\'", b"") + b"\n\n"
    tokens: list[bytes] = []
    at = depth = 0
    line = first_line = 1
    while at < len(text):
        char, end = text[at : at + 1], at + 1
        first_line = first_line if tokens else line
        if char == b"#":
            end = text.index(b"\n", at)
        elif char == b"\\":
            end += 1
        elif char in b"'\"":
            quote = char * 3 if text[at : at + 3] == char * 3 else char
            end = text.find(quote, at + len(quote))
            if end < 0:
                raise Malformed(f"line {line}: a quote is never closed")
            tokens.append(b'"' + text[at + len(quote) : end])
            end += len(quote)
        elif char in b"\n;" and not depth:
            if tokens:
                yield first_line, tokens
            tokens = []
        elif not char.isspace():
            while char not in _WORD_ENDS and text[end : end + 1] not in _WORD_ENDS:
                end += 1
            depth += (char in b"([{") - (char in b")]}")
            tokens.append(text[at:end])
        line += text[at:end].count(b"\n")
        at = end
    if tokens:
        raise Malformed(f"line {first_line}: the brackets do not match")


def _literal(tokens: list[bytes]) -> object:
    """Text, a number or a tuple of numbers. None for anything else."""
    tokens = [token for token in tokens if token not in (b"(", b")", b"r", b"u")]
    if not tokens or any(max(token) > 127 for token in tokens):
        return None
    if all(token.startswith(b'"') for token in tokens):
        text = "".join(token[1:].decode() for token in tokens)
        return text.replace("\\\n", "").replace("\\n", " ").replace("\\t", " ")
    try:
        numbers = tuple(int(token.decode(), 0) for token in tokens if token != b",")
    except ValueError:
        return None
    if any(abs(number) > _LARGEST_NUMBER for number in numbers):
        return None
    return numbers[0] if len(numbers) == len(tokens) == 1 else numbers


def _lacking(value: object, usual: object) -> str:
    """What the value should have been, if it is not of the usual one's kind."""
    if isinstance(usual, tuple):
        fits = isinstance(value, tuple) and len(value) == len(usual)
        return "" if fits else f"{len(usual)} numbers in round brackets"
    if isinstance(usual, str):
        return "" if isinstance(value, str) and (value or not usual) else "text in quotes"
    return "" if isinstance(value, int) else "a whole number"


FILE = "wiring.py"


def file_for(build: str, own: dict[str, object] | None = None) -> bytes:
    lines = [f'{BUILD} = "{build}"\n']
    lines += [f"{name} = {value!r}\n" for name, value in sorted((own or {}).items())]
    return "".join(lines).encode()


def parse(data: bytes) -> Wiring:
    """Raises Malformed."""
    own = read_values(data)
    wiring = Wiring(str(own.pop(BUILD, FIRST_RELEASE)), own)
    if own:
        check(wiring)
    return wiring


def recall(flash: Flash) -> Wiring | None:
    """None if the board has yet to find out. Raises Malformed."""
    names = flash.names()
    if FILE in names:
        return parse(flash.read(FILE))
    # A release that knew no builds had the file only for a builder's own table.
    return Wiring(FIRST_RELEASE) if is_outdated(names) else None


def remember(flash: Flash, wiring: Wiring) -> None:
    """What a builder wrote is kept beside the new file. Raises OSError if the flash refuses."""
    try:
        before = recall(flash)
        is_own = bool(before and before.own)
    except Malformed:
        is_own = True
    if is_own:
        flash.write("old-" + FILE, flash.chunks(FILE))
    flash.write(FILE, [file_for(wiring.build, wiring.own)])
