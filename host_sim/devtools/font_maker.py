"""Packs the drawings of letters.txt into the firmware's `glyphs.py`."""

from pathlib import Path

from host_sim import locate

DRAWINGS = Path(__file__).with_name("letters.txt")
PACKED = locate.FIRMWARE_PACKAGE / "ui" / "screen" / "glyphs.py"
_HEIGHT = 16
_WIDEST = 14
_NAMED = {"space": " ", "box": "\ufffd"}
_BYTES_A_LINE, _NAMES_A_LINE = 23, 19


def read_drawings(text: str) -> dict[str, list[int]]:
    """Each letter's columns, lowest bit on top, with the gap after it."""
    letters = {}
    lines = text.splitlines()
    for at, line in enumerate(lines):
        if not line.startswith("letters "):
            continue
        names = [_NAMED.get(name, name) for name in line.split()[1:]]
        rows = [row.split() for row in lines[at + 1 : at + 1 + _HEIGHT]]
        if [len(row) for row in rows] != [len(names)] * _HEIGHT:
            raise ValueError(f"line {at + 1}: each of these letters needs {_HEIGHT} rows")
        for name, *drawing in zip(names, *rows, strict=True):
            if len(name) > 1 or name in letters:
                raise ValueError(f"line {at + 1}: {name} is not one new letter")
            if len(set(map(len, drawing))) > 1 or len(drawing[0]) > _WIDEST:
                raise ValueError(f"line {at + 1}: {name} needs one width, of at most {_WIDEST}")
            letters[name] = [
                sum(1 << y for y, dot in enumerate(column) if dot == "#")
                for column in zip(*drawing, strict=True)
            ] + [0]
    return letters


def _literal(name: str, data: bytes) -> str:
    lines = (data[at : at + _BYTES_A_LINE] for at in range(0, len(data), _BYTES_A_LINE))
    escaped = ("".join(f"\\x{byte:02x}" for byte in line) for line in lines)
    return f"{name} = (\n" + "".join(f'    b"{line}"\n' for line in escaped) + ")\n"


def _names(letters: list[str]) -> str:
    """Each a string of its own, which the image then holds: one made at run time takes heap."""
    rows = (letters[at : at + _NAMES_A_LINE] for at in range(0, len(letters), _NAMES_A_LINE))
    text = "".join(f"    {', '.join(map(repr, row))},\n" for row in rows)
    return f"LETTERS = (\n{text})  # fmt: skip\n"


def packed(letters: dict[str, list[int]]) -> str:
    columns = [column for letter in letters.values() for column in letter]
    return (
        '"""Made by host_sim/devtools/font_maker.py from letters.txt: edit that, not this."""\n\n'
        + _names(list(letters))
        + _literal("WIDTHS", bytes(map(len, letters.values())))
        + _literal("UPPER", bytes(column & 0xFF for column in columns))
        + _literal("LOWER", bytes(column >> 8 for column in columns))
    )


if __name__ == "__main__":
    try:
        PACKED.write_text(packed(read_drawings(DRAWINGS.read_text(encoding="utf-8"))))
    except ValueError as error:
        raise SystemExit(f"{DRAWINGS.name}: {error}") from None
