"""Files in the board's flash. littlefs commits a file when it is closed, and renames atomically."""

import os

from wildwest.portable import Callable, Iterable, Iterator
from wildwest.rules.text import split_lines

ERROR_LOG = "errors.log"
_LOG_LIMIT = 3000
# A map or the settings take a few hundred bytes, and the rest is for comments.
_LONGEST_TEXT = 16_000
_CHUNK = 512
_NO_SUCH_FILE = 2
# Windows has no `statvfs`.
_PLENTY = 1 << 29


class Flash:
    def __init__(self, folder: str) -> None:
        self.folder, self._folder = folder, folder + "/"
        try:
            os.mkdir(folder)
        except OSError:
            pass  # It is there already, or the first write will say what is wrong.

    def names(self) -> list[str]:
        try:
            return os.listdir(self._folder)
        except OSError:
            return []

    def free(self) -> int:
        """In bytes."""
        if not hasattr(os, "statvfs"):
            return _PLENTY
        _, size, blocks, free = os.statvfs(self._folder)[:4]
        # littlefs counts some blocks twice, so on a full flash the free ones wrap round.
        return int(size * free) if 0 <= free <= blocks else 0

    def chunks(self, name: str, start: int = 0) -> Iterator[bytes]:
        """A file's bytes, a little at a time. A missing file is an empty one."""
        try:
            with open(self._folder + name, "rb") as file:
                file.seek(start)
                while chunk := file.read(_CHUNK):
                    yield chunk
        except OSError as error:
            if error.errno != _NO_SUCH_FILE:
                raise

    def read(self, name: str) -> bytes:
        return b"".join(self.chunks(name))

    def append(self, name: str, data: bytes) -> None:
        with open(self._folder + name, "ab") as file:
            file.write(data)

    def write(self, name: str, chunks: Iterable[bytes]) -> None:
        """Replaces a file whole or not at all."""
        draft = self._folder + "draft.tmp"
        with open(draft, "wb") as file:
            for chunk in chunks:
                file.write(chunk)
        # Windows will not rename over a file; MicroPython will, and has no `replace`.
        getattr(os, "replace", os.rename)(draft, self._folder + name)

    def patch(self, name: str, start: int, chunks: Iterable[bytes]) -> None:
        """Writes over a file's end. littlefs copies only the blocks from there on."""
        with open(self._folder + name, "r+b") as file:
            file.seek(start)
            for chunk in chunks:
                file.write(chunk)

    def remove(self, name: str) -> None:
        os.remove(self._folder + name)

    def lines(self, name: str) -> list[bytes]:
        """Of a file that people edit. Raises OSError if it is too long, or UTF-16."""
        if any(self.chunks(name, _LONGEST_TEXT)):
            raise OSError("too long")
        # Never in one piece, for which a heap that has been in use may have no room.
        lines, rest = [], b""
        for chunk in self.chunks(name):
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

    def log(self, text: str) -> None:
        """Adds to the error log, which keeps only its end."""

        def write() -> None:
            end = b""
            for chunk in self.chunks(ERROR_LOG):
                end = (end + chunk)[-_LOG_LIMIT:]
            self.write(ERROR_LOG, [(end + text.encode())[-_LOG_LIMIT:]])

        self.try_write(write)


class RamFlash(Flash):
    """The same in memory, for a game that must leave the saved one alone."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def names(self) -> list[str]:
        return list(self.files)

    def free(self) -> int:
        return _PLENTY

    def chunks(self, name: str, start: int = 0) -> Iterator[bytes]:
        if self.files.get(name, b"")[start:]:
            yield self.files[name][start:]

    def append(self, name: str, data: bytes) -> None:
        self.files[name] = self.read(name) + data

    def write(self, name: str, chunks: Iterable[bytes]) -> None:
        self.files[name] = b"".join(chunks)

    def patch(self, name: str, start: int, chunks: Iterable[bytes]) -> None:
        self.files[name] = self.read(name)[:start] + b"".join(chunks)

    def remove(self, name: str) -> None:
        del self.files[name]
