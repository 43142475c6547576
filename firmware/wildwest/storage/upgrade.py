"""Brings a folder that an earlier release saved up to date. It is safe to cut and run again."""

from wildwest.storage.flash import Flash
from wildwest.storage.journal import SLOTS
from wildwest.storage.settings import Settings

FORMAT_FILE = "format.txt"
_FORMAT = b"2\n"


def is_outdated(names: list[str]) -> bool:
    """Whether 0.1.0 saved these files. It saved a match at its first power-on, and no format."""
    return FORMAT_FILE not in names and any(slot in names for slot in SLOTS)


def upgrade(flash: Flash) -> None:
    """Call it before anything saves a match."""
    names = flash.names()
    if FORMAT_FILE in names:
        return
    if is_outdated(names):
        settings = Settings(flash)
        # That was the default then.
        if not (settings.is_saved("mustangs") or settings.change("mustangs", "magnets")):
            return
    flash.try_write(lambda: flash.write(FORMAT_FILE, [_FORMAT]))
