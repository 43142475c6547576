"""Reads a map as people type it or a spreadsheet saves it, and writes it clean for the board."""

import csv
import re
import unicodedata
from typing import NamedTuple

from wildwest.rules.board import Board
from wildwest.rules.errors import Malformed, Refused
from wildwest.rules.fields import COLUMNS, ROWS
from wildwest.rules.text import as_text, split_lines

_SIGNS = set(".~psmf")
_LETTERS = "abcdefghijklmno"
_DELIMITERS = "\t;,|"
_BETWEEN_SIGNS = re.compile(r'[\s;,|"]+')
_LABEL = re.compile(r'[\s;,|"]*([0-9]{1,9})(?:[:)]|\.0+\b)?')
# A legend beside a row has a real word in it.
_WORD = re.compile(r"[^\W\d]*[^\W\dpsmf][^\W\d]{2}|[^\W\d]{2}[^\W\dpsmf]")
# Marks that take no room, and the hard space and ellipsis of Windows' code pages.
_TIDY = {0xFEFF: " ", 0x200B: " ", 0x1A: " ", 0xDCA0: " ", 0xDC85: "..."}
_LONGEST_LINE = 1000


class _Line(NamedTuple):
    number: int
    text: str


class _Row(NamedTuple):
    line: int
    label: str
    signs: str


class _Sheet(NamedTuple):
    delimiter: str
    first_column: int


def clean_map(data: bytes) -> bytes:
    """13 lines of 15 signs, row 13 first. Raises Refused with a line of `data`."""
    lines = list(_lines(data))
    rows = _rows(lines)
    step = -1 if any(_squeezed(line.text) == _LETTERS[::-1] for line in lines) else 1
    text = "\n".join(f"{row.label} {row.signs[::step]}" for row in rows)
    try:
        board = Board(text.encode())
    except Refused as error:
        raise Malformed(str(error)).at(rows[error.line - 1].line)
    return as_text(board.rows()).encode()


def _lines(data: bytes) -> list[_Line]:
    found = []
    for number, line in enumerate(split_lines(data), 1):
        content, comment, _ = line.decode(errors="surrogateescape").partition("#")
        # NFKC turns a word processor's ellipsis back into dots, and its spaces into plain ones.
        text = unicodedata.normalize("NFKC", content.translate(_TIDY)).lower()
        if not comment or _squeezed(text):
            found.append(_Line(number, re.sub("  +", " ", text)[:_LONGEST_LINE]))
    return found


def _squeezed(text: str) -> str:
    return _BETWEEN_SIGNS.sub("", text)


def _is_row(line: _Line) -> bool:
    """Near enough that it is a row with a slip in it, and not a title."""
    start = _squeezed(line.text).lstrip("0123456789:)")[:COLUMNS]
    return sum(sign in _SIGNS for sign in start) >= 10


def _rows(lines: list[_Line]) -> list[_Row]:
    places = [at for at, line in enumerate(lines) if _is_row(line)]
    span = lines[places[0] : places[-1] + 1] if places else []
    span = [line for line in span if _squeezed(line.text) not in (_LETTERS, _LETTERS[::-1])]
    sheet = _sheet_of(span[0]) if span else None
    kept = [line for line in span if _squeezed(line.text)]
    has_dots = any("." in _typed(line).signs[:COLUMNS] for line in kept)
    if sheet and not has_dots and len(kept) < ROWS:
        # Here an empty row is all prairie. An editor may have taken the tabs off it.
        with_cells = [line for line in span if sheet.delimiter in line.text]
        kept = with_cells if len(with_cells) >= ROWS else span
    rows = [_row(line, sheet) for line in kept]
    if len(rows) != ROWS:
        since = f", counting from a first row on line {rows[0].line}" if rows else ""
        cause = f"a map needs {ROWS} rows, not {len(rows)}{since}"
        raise Malformed(cause).at(rows[-1].line if rows else 1)
    return rows


def _cells(line: _Line, delimiter: str) -> list[str]:
    return [cell.strip(' \t"') for cell in next(csv.reader([line.text], delimiter=delimiter))]


def _sheet_of(camp: _Line) -> _Sheet | None:
    """Where the fields are, if a camp's row has each in a cell of its own."""
    for delimiter in _DELIMITERS:
        cells = _cells(camp, delimiter)
        columns = [at for at, cell in enumerate(cells) if cell in _SIGNS]
        if columns[COLUMNS - 1 :] and columns[COLUMNS - 1] - columns[0] == COLUMNS - 1:
            return _Sheet(delimiter, columns[0])
    return None


def _typed(line: _Line) -> _Row:
    label = _LABEL.match(line.text)
    words = _BETWEEN_SIGNS.split(line.text[label.end() if label else 0 :])
    signs = ""
    while words and len(signs) < COLUMNS:
        signs += words.pop(0)
    if not _WORD.search(" ".join(words)):
        signs += "".join(words)
    if after := re.search(r"(?<![0-9])[1-9][0-9]?$", signs):
        signs = signs[: after.start()]
    if label and after and int(label[1]) != int(after[0]):
        raise Malformed(f"this row is numbered both {label[1]} and {after[0]}").at(line.number)
    return _Row(line.number, label[1] if label else after[0] if after else "", signs)


def _row(line: _Line, sheet: _Sheet | None) -> _Row:
    row = _typed(line)
    if sheet and not (len(row.signs) == COLUMNS and set(row.signs) <= _SIGNS):
        row = _with_blanks(line, sheet)
    for sign in row.signs:
        if sign not in _SIGNS:
            name = f"'{sign}'" if sign.isprintable() else f"the byte {ord(sign) & 255:#x}"
            raise Malformed(f"{name} is not one of the map's signs (. ~ P s m f)").at(line.number)
    if len(row.signs) != COLUMNS:
        raise Malformed(f"a row needs {COLUMNS} fields, not {len(row.signs)}").at(line.number)
    return row


def _with_blanks(line: _Line, sheet: _Sheet) -> _Row:
    """A blank cell is prairie."""
    cells, start = _cells(line, sheet.delimiter), sheet.first_column
    fields, after = cells[start : start + COLUMNS], cells[start + COLUMNS :]
    outside = [cell for cell in cells[:start] + after if cell]
    if crowded := next((cell for cell in fields if len(cell) > 1), None):
        raise Malformed(f"a cell holds one field, not {crowded[:20]!r}").at(line.number)
    if any(cell in _SIGNS for cell in cells[:start] + after[:1]):
        raise Malformed(f"a sign stands outside the camps' {COLUMNS} columns").at(line.number)
    # Spreadsheets leave out the blank cells at a row's end; a dotted row that is short is a slip.
    fields += [""] * (COLUMNS - len(fields)) * ("." not in fields)
    label = next((found[1] for cell in outside if (found := _LABEL.fullmatch(cell))), "")
    return _Row(line.number, label, "".join(cell or "." for cell in fields))
