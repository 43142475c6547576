"""The user's files: read with errors that say where they are wrong, and written whole."""

import errno
import io
import json
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from host_sim.errors import UserError
from host_sim.files.maps import clean_map
from wildwest.rules.board import MAP_NAMES, Board, built_in
from wildwest.rules.errors import Malformed, Refused
from wildwest.rules.record import read_record
from wildwest.rules.text import as_text

if TYPE_CHECKING:
    from pygame import Surface

# A match's record is about 4 kB, and its script about 40 kB.
SIZE_LIMIT = 2_000_000


def as_utf8(data: bytes) -> bytes:
    """UTF-16 is recoded and a BOM dropped. Bytes of a code page, as in a comment, are kept."""
    try:
        text = data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise Malformed("not text, or text that was cut short: save it as UTF-8").at(line)
    return text.encode(errors="surrogateescape")


def read_file(path: Path) -> bytes:
    """Its text, as UTF-8."""
    try:
        with path.open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}")
    if len(data) > SIZE_LIMIT:
        raise UserError(f"{path}: larger than the limit of {SIZE_LIMIT // 1_000_000} MB")
    with blaming(path):
        return as_utf8(data)


@contextmanager
def blaming(path: Path | str) -> Iterator[None]:
    """Turns a refused line into an error that names the file."""
    try:
        yield
    except Refused as error:
        raise UserError(f"{path}: line {error.line}: {error}")


def is_built_in(path: Path) -> bool:
    """Whether a map is given by its name. A file of that name comes first."""
    return str(path) in MAP_NAMES and not path.is_file()


def checked_map(path: Path | None) -> tuple[bytes | None, Board]:
    """A map's clean text, and its board. No path gives no text, and the standard board."""
    if path is None:
        return None, Board()
    with blaming(path):
        text = built_in(str(path)) if is_built_in(path) else clean_map(read_file(path))
    return text, Board(text)


def load_board(path: Path | None) -> Board:
    return checked_map(path)[1]


def record_and_board(path: Path, board: Board) -> tuple[bytes, Board]:
    """A record's text, and the board that it is played on: its own, if it has one."""
    text = read_file(path)
    with blaming(path):
        own = read_record(text, board)[0].board
    if own is not board and not board.is_standard:
        print(f"{path}: holds a map of its own, which is used instead", file=sys.stderr)
    return text, own


def write_whole(path: Path, data: bytes) -> None:
    """On a full disk, or after Ctrl-C, the file is as it was. An OSError names `path`."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".wildwest-{os.urandom(6).hex()}.part")
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device must not be replaced.
            path.write_bytes(data)
            return
        if target.exists() and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        try:
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def write_lines(path: Path, lines: list[str]) -> None:
    write_whole(path, as_text(lines).encode())


def write_png(path: Path, picture: "Surface") -> None:
    # Imported late: most commands draw nothing.
    import pygame

    encoded = io.BytesIO()
    pygame.image.save(picture, encoded, "png")
    write_whole(path, encoded.getvalue())


def check_png_path(path: Path, what: str) -> None:
    """To be called before the work, which may take minutes."""
    if path.suffix.lower() != ".png":
        raise UserError(f"{path}: {what} is a PNG picture; end its name in .png")
    if not path.parent.is_dir():
        raise UserError(f"{path}: there is no folder {path.parent}")
    if path.is_dir() or not all(os.access(p, os.W_OK) for p in (path, path.parent) if p.exists()):
        raise UserError(f"{path}: cannot be written")
