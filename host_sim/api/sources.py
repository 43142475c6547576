"""A record, a script, a map or a wiring table, given as its text or as a file's path."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from host_sim.files import as_utf8
from host_sim.files.maps import clean_map
from wildwest.rules.board import MAP_NAMES, built_in
from wildwest.rules.errors import Refused

Source = str | bytes | PathLike[str]


def bytes_of(source: Source) -> bytes:
    if isinstance(source, str):
        return source.encode()
    return as_utf8(source if isinstance(source, bytes) else Path(source).read_bytes())


@contextmanager
def naming(kind: str) -> Iterator[None]:
    """Puts the line's number in the text of what is refused."""
    try:
        yield
    except Refused as error:
        error.args = (f"line {error.line} of the {kind}: {error}",)
        raise


def map_of(source: Source) -> bytes:
    if isinstance(source, str) and source in MAP_NAMES:
        return built_in(source)
    with naming("map"):
        return clean_map(bytes_of(source))
