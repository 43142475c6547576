"""The 128 x 64 screen (SSD1306, SSD1309 or SH1106), which may be absent or come and go."""

from machine import I2C, Pin

from wildwest.portable import const, micropython, ptr8
from wildwest.wiring.table import Wiring

WIDTH = const(128)
PAGES = 8

# What each chip alone needs, and its first column on the glass.
_CHIPS = {
    # Page addressing, charge pump on.
    "ssd1306": (b"\x20\x02\x8d\x14", 0),
    # Commands unlocked, page addressing. Its module makes the panel's voltage.
    # Then its clock, pre-charge and VCOMH, at the values that u8g2 gives these modules.
    "ssd1309": (b"\xfd\x12\x20\x02\xd5\xa0\xd9\xd3\xdb\x20", 0),
    # It has only page addressing, 132 columns, and a converter that is on from the start.
    "sh1106": (b"", 2),
}
# A solder strap on the module chooses between these.
_ADDRESSES = (0x3C, 0x3D)
_COMMANDS = b"\x00"
# 64 rows on alternate pins, no offset; show the memory, not inverted.
_COMMON = b"\xa8\x3f\xda\x12\xd3\x00\x40\xa4\xa6"
# Upright is with the pins on top.
_UPRIGHT, _TURNED = b"\xa1\xc8", b"\xa0\xc0"
_BRIGHT, _DIM = b"\x81\x7f", b"\x81\x08"
_OFF, _ON = b"\x00\xae", b"\x00\xaf"
# Three single commands (the page, and the column in two halves), then data.
_HEAD = b"\x80\xb0\x80\x00\x80\x10\x40"
# These take under 3 ms to send.
_MOST_COLUMNS = 96


class Screen:
    """In steps that are all short: `configure`, `put` the pages, and `send_changes` until done.

    A page is its columns, lowest bit on top.
    """

    def __init__(self, wiring: Wiring) -> None:
        self._bus = I2C(
            wiring.I2C_ID,
            sda=Pin(wiring.SDA_PIN),
            scl=Pin(wiring.SCL_PIN),
            freq=400_000,
            timeout=10_000,
        )
        self._address = wiring.SCREEN_ADDRESS
        self._own_commands, self._first_column = _CHIPS[wiring.SCREEN_CHIP]
        self._pages = [bytearray(WIDTH) for _ in range(PAGES)]
        self.pages = [memoryview(page) for page in self._pages]
        self.present = False
        # Each page's unsent columns.
        self._starts, self._ends = bytearray([WIDTH] * PAGES), bytearray(PAGES)
        self._packet = memoryview(bytearray(_HEAD + bytes(WIDTH)))
        self.is_turned = self.is_on = self._is_assumed = False

    def assume(self) -> None:
        """A host shows the pages, so they are to be drawn even if no screen answers."""
        self.configure(False, False)
        self._is_assumed = not self.present

    def set_up(self) -> None:
        """Harmless on a working screen, so it also serves to look for one."""
        self.configure(False, False)
        while self.send_changes():
            pass
        self.switch(True)

    def configure(self, is_turned: bool, is_dim: bool) -> None:
        """Takes its memory for lost. One that is new or turns goes dark until `switch`."""
        # The chips mirror their rows at once, but their columns only as they are written.
        start = _COMMANDS if self.present and is_turned == self.is_turned else _OFF
        self.is_turned = is_turned
        way, contrast = _TURNED if is_turned else _UPRIGHT, _DIM if is_dim else _BRIGHT
        commands = self._own_commands + _COMMON + way + contrast
        self.present = self._write(start + commands)
        if not self.present and self._address in _ADDRESSES:
            self._address = sum(_ADDRESSES) - self._address
            self.present = self._write(_OFF + commands)
        for page in range(PAGES):
            self._starts[page], self._ends[page] = 0, WIDTH

    def switch(self, is_on: bool) -> None:
        self.is_on = is_on
        self.present = self.present and self._write(_ON if is_on else _OFF)

    @micropython.viper
    def put(self, page: int, columns: ptr8):  # type: ignore[no-untyped-def]
        old = ptr8(self._pages[page])
        starts = ptr8(self._starts)
        ends = ptr8(self._ends)
        for at in range(WIDTH):
            if old[at] != columns[at]:
                old[at] = columns[at]
                if at < starts[page]:
                    starts[page] = at
                if at >= ends[page]:
                    ends[page] = at + 1

    def send_changes(self) -> bool:
        """Sends one run of what has changed. False if there was none."""
        starts, ends = self._starts, self._ends
        if not (self.present and any(ends)):
            return False
        page = 0
        while not ends[page]:
            page += 1
        start, end = starts[page], ends[page]
        if end - start > _MOST_COLUMNS:
            starts[page] = end = start + _MOST_COLUMNS
        else:
            starts[page], ends[page] = WIDTH, 0
        self._send(page, start, end)
        return True

    def _send(self, page: int, start: int, end: int) -> None:
        packet, column, size = self._packet, start + self._first_column, len(_HEAD) + end - start
        packet[1], packet[3], packet[5] = 0xB0 | page, column & 15, 0x10 | column >> 4
        packet[len(_HEAD) : size] = self.pages[page][start:end]
        self.present = self.present and self._write(packet[:size])

    def _write(self, data: bytes | memoryview) -> bool:
        try:
            return self._is_assumed or self._bus.writeto(self._address, data) == len(data)
        except OSError:
            return False
