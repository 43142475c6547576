"""What `wildwest flash` is told about a board, as changes to its files in /data."""

from collections.abc import Mapping
from pathlib import Path

from host_sim.errors import UserError
from host_sim.files import checked_map, is_built_in, read_file
from host_sim.pico import old_texts
from host_sim.pico.link import Link
from host_sim.pico.own_wiring import wiring_file
from host_sim.pico.records import DATA
from wildwest.rules.errors import Malformed
from wildwest.rules.text import split_lines
from wildwest.storage.flash import Flash
from wildwest.storage.settings import setting_words
from wildwest.wiring import stored
from wildwest.wiring.builds import FIRST_RELEASE, STRIP, TILES
from wildwest.wiring.stored import BUILD, read_values

STANDARD = "standard"
SETTINGS, MAP, WIRING = DATA + "settings.txt", DATA + "board.txt", DATA + "wiring.py"
# Where a board with a release's loose files had its table edited.
_LOOSE_WIRING = "/lib/wildwest/drivers/wiring.py"
# The board's files that bear on the changes.
CONSULTED = (*old_texts.PATHS, _LOOSE_WIRING)


class Choices:
    """Refuses a bad file at once, before any board is sought."""

    def __init__(
        self, build: str | None, wiring: str | None, ground: str | None, mustangs: str | None
    ) -> None:
        self._files: dict[str, bytes] = {}
        self._settings: dict[str, str | None] = {"mustangs": mustangs} if mustangs else {}
        self.unwanted = [MAP] if ground == STANDARD else []
        if ground == STANDARD:
            self._settings["map"] = None
        elif ground is not None and is_built_in(Path(ground)):
            self._settings["map"] = ground
        elif ground is not None:
            self._files[MAP] = checked_map(Path(ground))[0] or b""
            self._settings["map"] = None
        if wiring == STANDARD:
            build, wiring = build or FIRST_RELEASE, None
        self._table: bytes | None = None
        if build or wiring is not None:
            source = None if wiring is None else read_file(Path(wiring))
            self._table = wiring_file(build, source, wiring)

    def files(self, present: Mapping[str, bytes]) -> dict[str, bytes]:
        """The files to write, given those of CONSULTED that the board has."""
        files = old_texts.rewritten(present)
        present = {**present, **files}
        files = {path: files[path] for path in files if path not in self.unwanted} | self._files
        if table := self._wiring(present.get(_LOOSE_WIRING) or present.get(WIRING)):
            files[WIRING] = table
        if any(self._settings.values()) or (self._settings and SETTINGS in present):
            files[SETTINGS] = _settings_with(present.get(SETTINGS, b""), self._settings)
        return files

    def _wiring(self, kept: bytes | None) -> bytes | None:
        try:
            remembered = stored.parse(kept) if kept else None
        except Malformed as error:
            if self._table is None:
                raise UserError(f"the board's wiring: {error}; give --build NAME or --wiring FILE")
            remembered = None
        if self._table is None:
            return kept
        # A table that names no build starts from the one that the board is known to be.
        if (
            remembered
            and remembered.build in (STRIP, TILES)
            and BUILD not in read_values(self._table)
        ):
            return wiring_file(remembered.build, self._table, "--wiring")
        return self._table


class _BoardsFlash(Flash):
    """Enough of a board's /data for the firmware's own code to read it from here."""

    def __init__(self, link: Link) -> None:
        self._link = link

    def names(self) -> list[str]:
        return [path.removeprefix(DATA) for path in self._link.tree(DATA)]

    def read(self, name: str) -> bytes:
        return self._link.read(DATA + name)


def wiring_on(link: Link) -> str:
    """In words, as the game will see it."""
    advice = "the board will ask, or give `wildwest flash --build NAME`"
    try:
        return str(stored.recall(_BoardsFlash(link)) or f"not known yet: {advice}")
    except Malformed as error:
        return f"{WIRING} is damaged ({error}): {advice}"


def _settings_with(saved: bytes, changes: Mapping[str, str | None]) -> bytes:
    """A settings file with those changed, or dropped for None, and its other lines as they are."""
    lines = [line for line in split_lines(saved) if line]
    lines = [line for line in lines if "".join(setting_words(line)[:1]) not in changes]
    lines += [f"{name} {value}".encode() for name, value in changes.items() if value]
    return b"".join(line + b"\n" for line in lines)
