"""The data folder: records of past matches, files that people edit, and the error log."""

from wildwest.portable import Callable, Iterable
from wildwest.rules.text import split_lines
from wildwest.storage.flash import Flash

ERROR_LOG = "errors.log"
_LOG_LIMIT = 3000
# Records leave this free, for the match in progress and for the next release beside this one.
KEPT_FREE = 320_000
# A record takes one block or two.
RECORD_ROOM = 8192
# A map or the settings take a few hundred bytes, and the rest is for comments.
_LONGEST_TEXT = 16_000


def record_name(number: int) -> str:
    return f"record-{number:04}.game"


class Store:
    def __init__(self, flash: Flash) -> None:
        self.flash = flash

    def numbers(self) -> list[int]:
        names = self.flash.names()
        return sorted(int(n[7:-5]) for n in names if n.startswith("record-") and n[7:-5].isdigit())

    def next_number(self) -> int:
        return max(self.numbers() + [0]) + 1

    def lines(self, name: str) -> list[bytes]:
        """Of a file that people edit. Raises OSError if it is too long, or UTF-16."""
        if any(self.flash.chunks(name, _LONGEST_TEXT)):
            raise OSError("too long")
        # Never in one piece, for which a heap that has been in use may have no room.
        lines, rest = [], b""
        for chunk in self.flash.chunks(name):
            whole, ending, rest = (rest + chunk).rpartition(b"\n")
            lines += split_lines(whole + ending)[:-1]
        lines += split_lines(rest)
        # Refused whole, since a line added to it would spoil it.
        if lines[0][:2] in (b"\xff\xfe", b"\xfe\xff"):
            raise OSError("not UTF-8")
        return lines

    def try_write(self, write: Callable[[], None]) -> bool:
        """False if the flash refuses."""
        try:
            write()
        except OSError:
            return False
        return True

    def keep(self, number: int, lines: Iterable[str]) -> bool:
        """False if the flash refuses."""
        data = (f"{line}\n".encode() for line in lines)
        return self.try_write(lambda: self.flash.write(record_name(number), data))

    def record(self, number: int) -> list[str]:
        """Its lines; none if it has gone."""
        return self.flash.read(record_name(number)).decode().splitlines()

    def remove(self, number: int) -> None:
        self.try_write(lambda: self.flash.remove(record_name(number)))

    def room(self) -> int:
        """For how many more records. Below zero, that many are in the room that is kept free."""
        return (self.flash.free() - KEPT_FREE) // RECORD_ROOM

    def log(self, text: str) -> None:
        """Adds to the error log, which keeps only its end."""

        def write() -> None:
            end = b""
            for chunk in self.flash.chunks(ERROR_LOG):
                end = (end + chunk)[-_LOG_LIMIT:]
            self.flash.write(ERROR_LOG, [(end + text.encode())[-_LOG_LIMIT:]])

        self.try_write(write)
