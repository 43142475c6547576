"""The saved match: two copies of its record, added to in turn, so that one is always whole.

Each save ends with a footer, a comment like `#= 12 number=3 dice=35 1f2e3d4c`: the save's serial
number, notes that a record has no line for, and the CRC-32 of the whole file up to there.

A copy that cannot be added to, as after an undo, is written again from the start of the round in
play, so the cost does not grow with the match. A file cannot shrink, so blank footers fill it.
"""

from binascii import crc32, hexlify

from wildwest.portable import Iterable, Iterator, TypeAlias
from wildwest.storage.flash import Flash

Place: TypeAlias = "tuple[int, int, int]"


SLOTS = ("match-a.game", "match-b.game")
_FOOTER = b"#= "
_LONGEST_LINE = 2000
_BLANK_FOOTER = _FOOTER + b" " * 60 + b"\n"
# A place in a copy is the record's lines before it, its offset in bytes, and the CRC up to there.
_BEGINNING = (0, 0, 0)


def _after(place: Place, lines: bytes) -> Place:
    count, offset, crc = place
    footers = lines.count(b"\n" + _FOOTER) + lines.startswith(_FOOTER)
    return count + lines.count(b"\n") - footers, offset + len(lines), crc32(lines, crc)


def _check(data: bytes, crc: int) -> bytes:
    return hexlify(crc32(data, crc).to_bytes(4, "big"))


def _last_good_save(lines: Iterable[bytes]) -> tuple[bytes, int, bool]:
    """Of a damaged copy: its footer, the record's lines before it, and if it ends the file."""
    crc = count = saved_count = 0
    footer = b""
    is_whole = True
    try:
        for line in lines:
            is_whole = line.startswith(_FOOTER) and line[-8:] == _check(line[:-8], crc)
            if is_whole:
                footer, saved_count = line, count
            count += not line.startswith(_FOOTER)
            crc = crc32(b"\n", crc32(line, crc))
    except OSError:
        is_whole = False
    return footer, saved_count, is_whole


class Journal:
    def __init__(self, flash: Flash) -> None:
        self._flash = flash
        self.notes: dict[str, str] = {}
        self.damaged = False
        self._serial = 0
        # The newer copy, and how many of its record's lines are valid.
        self._slot = 1
        self._saved = 0
        # The place at each copy's end, or None if it cannot be added to; and at its last round.
        self._ends: list[Place | None] = [None, None]
        self._rounds = [_BEGINNING, _BEGINNING]
        self._sizes = [0, 0]
        # Lines that only the older copy lacks, and lines that both do.
        self._behind: list[str] = []
        self._unsaved: list[str] = []
        saved = [self._examine(slot) for slot in (0, 1)]
        older = 1 - self._slot
        self._ends[older] = None
        # It may hold the match before this one.
        if self._rounds[older][:1] != self._rounds[self._slot][:1]:
            self._rounds[older] = _BEGINNING
        self.damaged = self.damaged or (self._serial > 1 and not all(saved))

    def __len__(self) -> int:
        return self._saved + len(self._unsaved)

    def lines(self, skipped: range = range(0)) -> Iterator[str]:
        """The record. Saved lines whose indexes are in `skipped` are left out."""
        index, offset, _ = self._rounds[self._slot]
        if skipped.start or skipped.stop < index:
            index = offset = 0
        saved = self._saved
        if saved:
            for line in self._read(self._slot, offset):
                if index < saved and not line.startswith(_FOOTER):
                    if not skipped.start <= index < skipped.stop:
                        yield line.decode()
                    index += 1
        yield from self._unsaved

    def last_save(self) -> tuple[int, list[str]]:
        """Its serial number, and the lines that it added to the record's end."""
        return self._serial, self._unsaved or self._behind

    def cut(self, length: int) -> None:
        """Drops all but the first lines, as of the next save."""
        self._unsaved = self._unsaved[: max(0, length - self._saved)]
        self._saved = min(self._saved, length)
        self._ends = [None, None]
        self._rounds = [place if place < (length,) else _BEGINNING for place in self._rounds]

    def save(self, lines: list[str], notes: dict[str, str]) -> bool:
        """False if the flash refuses; the lines then go with the next save."""
        self._unsaved += lines
        self.notes = notes
        self._serial += 1
        if not self._flash.try_write(self._write):
            return False
        self._slot = 1 - self._slot
        self._saved = len(self)
        self._behind, self._unsaved = self._unsaved, []
        return True

    def set_aside(self) -> None:
        """Keeps both copies as they are, for a person to look at."""

        def copy() -> None:
            for name in SLOTS:
                self._flash.write("damaged-" + name, self._flash.chunks(name))

        self._flash.try_write(copy)

    def _write(self) -> None:
        slot, flash = 1 - self._slot, self._flash
        end, start = self._ends[slot], self._rounds[slot]
        self._ends[slot], self._rounds[slot] = None, _BEGINNING
        index, offset, _ = start
        if end:
            lines = self._behind + self._unsaved
            flash.append(SLOTS[slot], b"".join(self._with_footer(lines, end, start, 0)))
        elif index:
            saved = self._with_footer(self.lines(range(index)), start, start, self._sizes[slot])
            flash.patch(SLOTS[slot], offset, saved)
        else:
            flash.write(SLOTS[slot], self._with_footer(self.lines(), _BEGINNING, _BEGINNING, 0))
        self._ends[slot], self._rounds[slot], self._sizes[slot] = self._written

    def _with_footer(
        self, lines: Iterable[str], start: Place, last_round: Place, old_size: int
    ) -> Iterator[bytes]:
        index, offset, crc = start
        for line in lines:
            data = line.encode() + b"\n"
            if data[:6] in (b"round ", b"positi"):
                last_round = index, offset, crc
            index, offset, crc = index + 1, offset + len(data), crc32(data, crc)
            yield data
        notes = "".join(f"{name}={self.notes[name]} " for name in sorted(self.notes))
        footer = _FOOTER + f"{self._serial} {notes}".encode()
        while offset + len(footer) < old_size:
            offset, crc = offset + len(_BLANK_FOOTER), crc32(_BLANK_FOOTER, crc)
            yield _BLANK_FOOTER
        footer += _check(footer, crc) + b"\n"
        offset += len(footer)
        self._written = (index, offset, crc32(footer, crc)), last_round, offset
        yield footer

    def _read(self, slot: int, offset: int = 0) -> Iterator[bytes]:
        rest = b""
        for chunk in self._flash.chunks(SLOTS[slot], offset):
            lines = (rest + chunk).splitlines()
            rest = b"" if chunk.endswith(b"\n") else lines.pop()[:_LONGEST_LINE]
            yield from lines
        if rest:
            yield rest + b"?"

    def _skim(self, slot: int) -> tuple[bytes | None, int]:
        """The last footer and the lines before it, if the copy ends with a good one; b"" if empty.

        It goes by chunks, since a line at a time would take a Pico 0.3 s.
        """
        place = last_round = _BEGINNING
        # The last line waits here, as it may be the footer or go on in the next chunk.
        held = b""
        for chunk in self._flash.chunks(SLOTS[slot]):
            data = held + chunk
            end = data.rfind(b"\n", 0, len(data) - 1) + 1
            data, held = data[:end], data[end:][:_LONGEST_LINE]
            framed = b"\n" + data
            start = max(framed.rfind(b"\nround "), framed.rfind(b"\nposition "))
            if start >= 0:
                last_round = _after(place, data[:start])
            place = _after(place, data)
        count, _, crc = place
        if not held:
            return b"", 0
        if not held.startswith(_FOOTER) or held[-9:] != _check(held[:-9], crc) + b"\n":
            return None, 0
        _, self._sizes[slot], _ = self._ends[slot] = _after(place, held)
        self._rounds[slot] = last_round
        return held[:-1], count

    def _examine(self, slot: int) -> bool:
        """Adopts this copy's last good save if it is the newer. False if it has none."""
        try:
            footer, saved_count = self._skim(slot)
        except OSError:
            footer, saved_count = None, 0
        if footer is None:
            footer, saved_count, is_whole = _last_good_save(self._read(slot))
            self.damaged = self.damaged or not is_whole
        words = footer.decode().split()
        if footer and int(words[1]) > self._serial:
            self._serial, self._slot, self._saved = int(words[1]), slot, saved_count
            self.notes = {word.split("=")[0]: word.split("=")[1] for word in words[2:-1]}
        return bool(footer)
