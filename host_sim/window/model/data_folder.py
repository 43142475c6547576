"""The data folder: the board's flash, the pieces' places, and whatever the players save."""

from datetime import datetime
from itertools import count
from pathlib import Path

from host_sim.pico import old_texts
from wildwest.rules.board import STANDARD_MAP, Board, built_in
from wildwest.rules.errors import Refused
from wildwest.storage.flash import Flash
from wildwest.storage.settings import MAP_FILE, Settings
from wildwest.storage.upgrade import FORMAT_FILE, upgrade


class DataFolder:
    def __init__(self, root: Path) -> None:
        self.flash = root / "flash"
        self.saved = root / "saved"
        self.pieces = root / "pieces.json"
        self.lock = root / "window.lock"
        for folder in (self.flash, self.saved):
            folder.mkdir(parents=True, exist_ok=True)
        old_texts.rewrite_in(self.flash)
        # 0.1.0 had magnets, also in a window that was set up but saved no match.
        self._had_magnets = self.pieces.exists() and not (self.flash / FORMAT_FILE).exists()

    def prepared_settings(self) -> Settings:
        """The board's, with what suits a window saved wherever nothing has been chosen."""
        flash = Flash(str(self.flash))
        upgrade(flash)
        settings = Settings(flash)
        suited = {"screen": "cowboys", "chores": "done"}
        if self._had_magnets:
            suited["mustangs"] = "magnets"
        for name, value in suited.items():
            # Saving would drop a bad line before the board could point it out.
            if not (settings.is_saved(name) or settings.bad_line):
                settings.change(name, value)
        return settings

    def map_text(self) -> bytes:
        """The map that the firmware will use."""
        try:
            text = (self.flash / MAP_FILE).read_bytes()
            Board(text)
        except (OSError, Refused):
            return STANDARD_MAP
        return text

    def board(self, name: str) -> Board:
        """What the setting `map` means here. A map of one's own stands in for the standard one."""
        return Board(self.map_text() if name == "standard" else built_in(name))

    def fresh_path(self, kind: str, suffix: str) -> Path:
        """A name in `saved` that no file has yet, with any suffix."""
        first = f"{kind}-{datetime.now():%Y%m%d-%H%M%S}"
        stems = (f"{first}-{number}" if number > 1 else first for number in count(1))
        return self.saved / (next(s for s in stems if not any(self.saved.glob(s + ".*"))) + suffix)

    def records(self) -> list[Path]:
        """Finished and set-aside matches, positions, then the records in the working directory."""
        finished = sorted(self.flash.glob("record-*.game"), reverse=True)
        set_aside = sorted(self.saved.glob("match-*.game"), reverse=True)
        positions = sorted(self.saved.glob("position-*.game"), reverse=True)
        return finished + set_aside + positions + sorted(Path().glob("*.game"))
