"""Stores what the board has felt and what it made of that, for `wildwest export`."""

from binascii import hexlify

from wildwest.game.progress import Progress
from wildwest.portable import Iterator
from wildwest.rules.record import opening_lines
from wildwest.tracking.debounce import Debouncer

PREFIX, SUFFIX = "misread-", ".log"
_KEPT = 5


def keep_misread(progress: Progress, debouncer: Debouncer, now: int) -> bool:
    """False if the flash refuses. Only the newest few are kept."""
    flash = progress.flash
    stems = [name[len(PREFIX) : -len(SUFFIX)] for name in flash.names() if name.startswith(PREFIX)]
    number = max([0] + [int(stem) for stem in stems if stem.isdigit()]) + 1

    def write() -> None:
        flash.write(f"{PREFIX}{number}{SUFFIX}", _lines(progress, debouncer, now))
        if str(number - _KEPT) in stems:
            flash.remove(f"{PREFIX}{number - _KEPT}{SUFFIX}")

    return flash.try_write(write)


def _lines(progress: Progress, debouncer: Debouncer, now: int) -> Iterator[bytes]:
    yield f"edges {now} {debouncer.log.count} ".encode()
    yield hexlify(bytes(debouncer.log.words))
    yield f"\nclosed {' '.join(map(str, debouncer.shut()))}\n".encode()
    for name, value in progress.settings.saved().items():
        yield f"set {name} {value}\n".encode()
    # Only the last round, so that an undo costs no more late in a match. The rest is in its record.
    base, journal = progress.base, progress.journal
    first = progress.archive.round_start(base)[1] if base.round else 0
    yield f"after {progress.archive.number} {first}\n".encode()
    lines = list(journal.lines(range(first)))[: len(journal) - first - bool(progress.dice.hidden)]
    opening = opening_lines(base.options, base.board) if first else []
    yield "\n".join(opening + lines + [str(action) for action in progress.pending()]).encode()
