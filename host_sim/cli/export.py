"""`wildwest export`: copies a board's records and error log to this computer."""

import argparse
import struct
import tempfile
from collections.abc import Callable
from pathlib import Path

from host_sim.link.misread import Misread
from host_sim.pico import ports, records
from host_sim.pico.link import Link, connect
from host_sim.pico.records import DATA
from wildwest.game.misread import PREFIX, SUFFIX
from wildwest.rules.text import as_text
from wildwest.storage.archive import record_name
from wildwest.storage.flash import Flash
from wildwest.storage.journal import SLOTS, Journal

CURRENT = "current.game"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, default=records.DEFAULT_FOLDER, help="default: records"
    )
    parser.add_argument(
        "--remove", action="store_true", help="then remove the finished records from the board"
    )
    ports.add_port_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    records.check_folder(arguments.folder)
    with connect(arguments.port) as link:
        copied = _copy(link, arguments.folder)
        if arguments.remove:
            finished = records.oldest_first(DATA + name for name in copied)
            for path in finished:
                link.remove(path)
            print(f"{len(finished)} records removed from the board")


def _copy(link: Link, folder: Path) -> list[str]:
    """Returns the names that are now safe in `folder`."""
    paths = [path for path in link.tree(DATA) if not path.endswith(("/", "/draft.tmp"))]
    files = {path.removeprefix(DATA): link.read(path) for path in paths}
    number, current = _saved_match(files)
    if current:
        files = {name: data for name, data in files.items() if name not in SLOTS}
        files[CURRENT] = current
    if not files:
        print("The board has no records and no error log")
    for name, data in files.items():
        print(records.keep(folder, name, data))

    def record_of(wanted: int) -> list[str]:
        data = current if wanted == number else files.get(record_name(wanted), b"")
        return data.decode().splitlines()

    for name, data in files.items():
        if name.startswith(PREFIX) and name.endswith(SUFFIX):
            _write_misread(folder, name.removesuffix(SUFFIX), data, record_of)
    return list(files)


def _write_misread(
    folder: Path, stem: str, data: bytes, record_of: Callable[[int], list[str]]
) -> None:
    try:
        replay = Misread(data, record_of).replay()
    except (ValueError, LookupError, struct.error) as error:
        print(f"{stem}{SUFFIX} is damaged, so it has no script ({error})")
        return
    game = records.keep(folder, stem + ".game", replay.record.encode())
    command = f"# wildwest drive {game.stem}.script --from {game.name}\n"
    script = records.keep(folder, game.stem + ".script", (command + replay.script).encode())
    print(game, script, sep="\n")
    if not replay.is_same:
        print(f"The simulator reads {script.name} otherwise than the board did: report that too")


def _saved_match(files: dict[str, bytes]) -> tuple[int, bytes]:
    """The number and the record of the match that the board would resume."""
    with tempfile.TemporaryDirectory(prefix="wildwest-") as folder:
        for name in SLOTS:
            Path(folder, name).write_bytes(files.get(name, b""))
        journal = Journal(Flash(folder))
        record = as_text(journal.lines())
        return int(journal.notes.get("number", 0)), record.encode()
