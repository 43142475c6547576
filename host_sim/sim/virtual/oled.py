"""An SSD1306, SSD1309 or SH1106, decoded from its I2C traffic."""

from host_sim.sim.virtual.read_back import lines_of

WIDTH = 128
PAGES = 8
# The commands that take one more byte, and those that stand alone besides the addresses.
_SHARED = b"\x81\xa8\xd3\xd5\xd9\xda\xdb"
_WITH_ARGUMENT = {
    "ssd1306": _SHARED + b"\x20\x8d",
    "ssd1309": _SHARED + b"\x20\xfd",
    "sh1106": _SHARED + b"\xad",
}
_ALONE = (0xA0, 0xA1, 0xA4, 0xA6, 0xAE, 0xAF, 0xC0, 0xC8, 0x40)
_UPSIDE_DOWN = bytes(sum((byte >> bit & 1) << 7 - bit for bit in range(8)) for byte in range(256))


class VirtualOled:
    def __init__(self, chip: str) -> None:
        self.chip = chip
        self.plugged = True
        self.reset()

    def reset(self) -> None:
        # The SH1106 has two columns beyond each edge of the glass.
        self._margin = 2 if self.chip == "sh1106" else 0
        self._columns = WIDTH + 2 * self._margin
        # Its memory holds rubbish at power-on.
        self.memory = bytearray(b"\xa5" * (self._columns * PAGES))
        self.contrast = 0x7F
        # Commands that this chip lacks, or that are not modelled.
        self.ignored: set[int] = set()
        # The last value given to each command that takes one.
        self.registers: dict[int, int] = {}
        self._page = self._column = 0
        self._command: int | None = None
        self._on = self._flipped_x = self._flipped_y = False
        # Only the SSD1306 starts without its panel's voltage.
        self._pump = self.chip != "ssd1306"
        self._paged = True

    def receive(self, data: bytes | bytearray | memoryview) -> None:
        """One write: control bytes, each for the next byte alone or for all the rest."""
        at, data = 0, bytes(data)
        while at < len(data):
            control = data[at]
            end = at + 2 if control & 0x80 else len(data)
            if control & 0x40:
                self._store(data[at + 1 : end])
            else:
                for byte in data[at + 1 : end]:
                    self._obey(byte)
            at = end

    @property
    def facing(self) -> int:
        """The side for which its rows run from the top down."""
        return 0 if self._flipped_y else 1

    def pixels(self, upright: bool = False) -> bytes:
        """8 pages of 128 columns, lowest bit on top: the glass as the Cowboys see it, or if
        `upright` as the side that it faces does."""
        return _turned(self._as_faced()) if self.facing and not upright else self._as_faced()

    def text(self) -> list[str]:
        """The lines that are not blank, read back from the pixels by the side that it faces."""
        return lines_of(self._as_faced())

    def _as_faced(self) -> bytes:
        if not (self.plugged and self._on and self._pump):
            return bytes(WIDTH * PAGES)
        starts = range(self._margin, len(self.memory), self._columns)
        pages = [self.memory[at : at + WIDTH] for at in starts]
        return b"".join(bytes(reversed(page) if self.facing else page) for page in pages)

    def _store(self, data: bytes | bytearray) -> None:
        """Columns are mirrored as they are written, so those already there stay as they were."""
        if not self._paged or self._column + len(data) > self._columns:
            raise NotImplementedError("the virtual screen takes one page at a time")
        column = self._column if self._flipped_x else self._columns - self._column - len(data)
        start = self._page * self._columns + column
        self.memory[start : start + len(data)] = data if self._flipped_x else bytes(reversed(data))
        self._column = (self._column + len(data)) % self._columns

    def _obey(self, byte: int) -> None:
        if self._command is not None:
            self._set(self._command, byte)
            self._command = None
        elif bytes((byte,)) in _WITH_ARGUMENT[self.chip]:
            self._command = byte
        elif byte < 0x10:
            self._column = self._column & 0xF0 | byte
        elif byte < 0x20:
            self._column = self._column & 0x0F | (byte & 0x0F) << 4
        elif 0xB0 <= byte <= 0xB7:
            self._page = byte & 7
        elif byte not in _ALONE:
            self.ignored.add(byte)
        elif byte in (0xA0, 0xA1):
            self._flipped_x = byte == 0xA1
        elif byte in (0xAE, 0xAF):
            self._on = byte == 0xAF
        elif byte in (0xC0, 0xC8):
            self._flipped_y = byte == 0xC8

    def _set(self, command: int, value: int) -> None:
        self.registers[command] = value
        if command == 0x20:
            self._paged = value == 2
        elif command == 0x81:
            self.contrast = value
        elif command == 0x8D:
            self._pump = bool(value & 4)
        elif command == 0xAD:
            self._pump = bool(value & 1)


def _turned(pixels: bytes) -> bytes:
    return bytes([_UPSIDE_DOWN[column] for column in reversed(pixels)])
