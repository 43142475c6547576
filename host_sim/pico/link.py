"""A conversation with a board, through mpremote."""

import contextlib
import errno
import hashlib
import io
import stat
import struct
from collections.abc import Iterator
from typing import Any

from mpremote.transport import TransportError, TransportExecError  # type: ignore[import-untyped]
from mpremote.transport_serial import SerialTransport  # type: ignore[import-untyped]

from host_sim.errors import UserError, last_line
from host_sim.pico import ports
from host_sim.pico.system import DESCRIBE, System

PATIENCE_S = 5.0
# How long to wait for a prompt, and how often: a board that is still starting misses a Ctrl-C.
PROMPT_S, _TRIES = 2.0, 5
# A game that cannot start says so within this time.
START_S = 2.0
_CHUNK = 2048
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"
_REBOOTED = b"soft reboot\r\n"
# The alias of the watchdog's control register that clears bits, and its enable bit.
_WATCHDOG_CLEAR, _ENABLE = {"RP2040": 0x4005B000, "RP2350": 0x400DB000}, 1 << 30


class Link:
    """Use `connect`. Paths are absolute, and a folder's ends with a slash."""

    def __init__(self, port: str, transport: SerialTransport) -> None:
        """Stops whatever runs, and empties the board's memory."""
        self.port, self.transport = port, transport
        if not self._interrupt():
            raise UserError(
                f"{port}: no answer from MicroPython: unplug the board and plug it in again; "
                "if that fails, its boot.py or main.py may be ignoring Ctrl-C"
            )
        # A soft reset runs boot.py, and no other file.
        self.boot_hangs = not self._enter(soft_reset=True, seconds=PATIENCE_S)
        if self.boot_hangs:
            # The reset then ends with a prompt, which mpremote would take for its own.
            transport.serial.write(b"\x03")
            self._listen(_RAW_PROMPT, PATIENCE_S)
            if not self._interrupt():
                raise UserError(f"{port}: its boot.py never returns, and ignores Ctrl-C")
        self.run(DESCRIBE)
        self.system = System(*self.ask("description"))
        if self.system.platform == "rp2":
            # The game stops its watchdog when interrupted, but one that crashed has not.
            register = _WATCHDOG_CLEAR[self.system.chip]
            self.run(f"import machine\nmachine.mem32[{register}] = {_ENABLE}")

    def _interrupt(self) -> bool:
        return any(self._enter(soft_reset=False, seconds=PROMPT_S) for _ in range(_TRIES))

    def _enter(self, soft_reset: bool, seconds: float) -> bool:
        # mpremote prints what it received when it fails.
        with contextlib.suppress(TransportError), contextlib.redirect_stdout(io.StringIO()):
            self.transport.enter_raw_repl(soft_reset, timeout_overall=seconds)
            return True
        return False

    def run(self, code: str) -> None:
        self.transport.exec(code)

    def ask(self, expression: str) -> Any:
        return self.transport.eval(expression)

    def tree(self, folder: str = "/") -> dict[str, int]:
        """The size of everything below a folder, with each folder after its contents."""
        sizes: dict[str, int] = {}
        if not self.transport.fs_isdir(folder.rstrip("/") or "/"):
            return sizes
        for entry in sorted(self.transport.fs_listdir(folder)):
            path = folder + entry.name + "/" * stat.S_ISDIR(entry.st_mode)
            if path.endswith("/"):
                sizes |= self.tree(path)
            sizes[path] = entry.st_size
        return sizes

    def holds(self, path: str, data: bytes) -> bool:
        """Whether a file that is there has that content."""
        digest = self.transport.fs_hashfile(path, "sha256", _CHUNK)
        return bool(digest == hashlib.sha256(data).digest())

    def read(self, path: str) -> bytes:
        data = bytes(self.transport.fs_readfile(path, _CHUNK))
        if not self.holds(path, data):
            raise UserError(f"{self.port}: {path} was damaged on the way; try another cable")
        return data

    def write(self, path: str, data: bytes) -> None:
        self.transport.fs_writefile(path, data, _CHUNK)
        if not self.holds(path, data):
            raise UserError(f"{self.port}: {path} reads back wrong; try again, with another cable")

    def rename(self, path: str, new_path: str) -> None:
        self.run(f"import os\nos.rename({path!r}, {new_path!r})")

    def remove(self, path: str) -> None:
        if path.endswith("/"):
            self.transport.fs_rmdir(path.rstrip("/"))
        else:
            self.transport.fs_rmfile(path)

    def free_flash(self) -> int:
        size, _, blocks, free = self.ask("__import__('os').statvfs('/')[:4]")
        # littlefs counts some blocks twice, so on a full flash the free ones wrap round.
        return int(size * free) if 0 <= free <= blocks else 0

    def enter_bootloader(self) -> None:
        """The port goes, and the BOOTSEL drive comes."""
        self.transport.exec_raw_no_follow(
            "import machine, time\ntime.sleep_ms(100)\nmachine.bootloader()"
        )
        self.transport.in_raw_repl = False

    def restart(self) -> None:
        """Runs main.py afresh, by a soft reset, which keeps the port."""
        self.transport.serial.write(b"\r\x03")
        self.transport.exit_raw_repl()
        self.transport.serial.write(b"\x04")
        self._listen(_REBOOTED, PATIENCE_S)

    def start_game(self) -> None:
        """Restarts, and listens for a game that stops at once."""
        self.restart()
        heard = self._listen(b">>> ", START_S)
        if heard.endswith(b">>> "):
            said = heard.decode(errors="replace").rpartition("MicroPython v")[0]
            cause = last_line(said) or "it gave no reason"
            raise UserError(f"{self.port}: the game is installed, but stopped at once: {cause}")

    def _listen(self, ending: bytes, seconds: float) -> bytes:
        self.transport.serial.timeout = seconds
        return bytes(self.transport.serial.read_until(ending))


def raised_on_board(error: BaseException) -> str | None:
    """The board's own exception behind an error, if there is one."""
    # mpremote turns the board's OSError into one of this computer's.
    for cause in (error, error.__context__):
        if isinstance(cause, TransportExecError):
            return last_line(cause.error_output)
    return None


@contextlib.contextmanager
def connect(port: str | None) -> Iterator[Link]:
    """Stops the game, and starts it again afterwards whatever happens."""
    port = port or ports.find_port()
    try:
        transport = SerialTransport(port, timeout=PATIENCE_S)
    except (TransportError, ValueError):
        raise UserError(
            f"{port}: {ports.why_closed(port) or 'it was busy for a moment: try again'}"
        )
    link = None
    try:
        link = Link(port, transport)
        yield link
    except (TransportError, OSError, struct.error) as error:
        if cause := raised_on_board(error):
            if cause.endswith(("OSError: 28", "ENOSPC")):
                cause = "its flash is full: run `wildwest export --remove`"
            raise UserError(f"{port}: {cause}")
        if isinstance(error, OSError) and (error.filename or error.errno == errno.ENOSPC):
            raise
        raise UserError(f"{port}: the board stopped answering: check the cable and run this again")
    finally:
        with contextlib.suppress(OSError):
            if link and transport.in_raw_repl:
                link.restart()
        with contextlib.suppress(OSError):
            transport.close()
        transport.serial.close()
