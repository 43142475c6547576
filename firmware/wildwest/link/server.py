"""Runs the board while a host is there: obeys its lines, answers each, and sends the reports."""

from binascii import unhexlify

from wildwest import VERSION
from wildwest.drivers.system import PACKET, Usb, noise
from wildwest.link import (
    LARGEST_FILE,
    LONGEST_LINE,
    LONGEST_WAIT_MS,
    PROTOCOL,
    SILENCE_MS,
    is_plain_name,
    parse_switch,
)
from wildwest.link.dice import RiggedChance
from wildwest.link.reporter import Reporter
from wildwest.link.session import LinkClock, SessionFlash, SessionParts, StandIn, plant_bug
from wildwest.portable import Callable
from wildwest.rules.errors import Malformed
from wildwest.rules.fields import field_names, parse_field
from wildwest.rules.text import parse_number, words_of
from wildwest.supervisor import Supervisor

# Lines that may wait for their turn, and bytes for a reader.
_MOST_LINES, _MOST_UNREAD = 32, 2000
# A pass reads and writes only so much while people's touches may be waiting.
_BYTES_A_PASS, _PACKETS_A_PASS = 12, 2
_MOST_RIGGED = 2000


def serve(own: Supervisor, usb: Usb) -> None:
    """Returns when the host has gone, with the board's `own` game ready to go on."""
    link = Link(own, usb)
    try:
        while link.step():
            pass
    except Exception as error:
        own.log(error)
    finally:
        link.end_session()


def _dice(words: list[str]) -> list[int]:
    return [parse_number(word, 1, 6, "a die") for word in words]


class Link:
    def __init__(self, own: Supervisor, usb: Usb) -> None:
        self._own, self._usb, self._clock = own, usb, LinkClock()
        # The game that runs: the board's own, a session's, or none.
        self._board: Supervisor | None = own
        self._reporter: Reporter | None = None
        self._is_open = False
        self._heard_at = 0
        self._line, self._unread = b"", b""
        self._lines: list[bytes] = []
        # Says when the line in hand, a `wait` or a `sync`, may be answered.
        self._is_done: Callable[[], bool] | None = None
        self._is_idle = self._is_told = False
        self._files: SessionFlash | None = None
        self._upload: list[bytes] = []
        self._uploaded = ("", 0)
        self._chance, self._hands = RiggedChance(noise), StandIn()
        # The session's clock, while the host's hands and `wait` move its game.
        self._time: LinkClock | None = None
        # How the board's own game is to go on after the session.
        self._return_to = "game"

    def step(self) -> bool:
        """One pass of the game, and a little of the link's work. False once the host has gone."""
        now = self._clock.now()
        self._read(now)
        while self._lines and not self._is_done:
            self._answer(self._lines.pop(0))
        self._run_game()
        if self._board and self._board.parts.matrix.waiting():
            # A touch comes before any report.
            return True
        self._report()
        if self._is_done and self._is_done():
            self._is_done = None
            self._say(b"ok")
        if now - self._heard_at > SILENCE_MS and self._is_open:
            self._is_open, self._unread = False, b"\nbye\n"
        self._write()
        return self._is_open or now - self._heard_at <= SILENCE_MS

    def end_session(self) -> None:
        if self._board is not self._own:
            self._stop()
            self._own.resume(self._return_to)
            self._board, self._return_to = self._own, "game"
        self._erase()
        self._watch(None)

    def _erase(self) -> None:
        if self._files:
            self._files.erase()
        self._files, self._upload, self._uploaded = None, [], ("", 0)
        self._chance, self._hands = RiggedChance(noise), StandIn()

    def _read(self, now: int) -> None:
        for _ in range(LONGEST_LINE if self._time or not self._board else _BYTES_A_PASS):
            byte = self._usb.read() if len(self._lines) < _MOST_LINES else b""
            if not byte:
                return
            self._heard_at = now
            if byte not in b"\r\n":
                if len(self._line) <= LONGEST_LINE:
                    self._line += byte
            elif self._line:
                self._lines.append(self._line)
                self._line = b""

    def _run_game(self) -> None:
        board, time = self._board, self._time
        self._is_idle = not board or board.step() > 0
        if board and time and self._is_idle:
            time.skip(board.calm_ms())

    def _report(self) -> None:
        chance, self._is_told = self._chance, False
        while chance.dice_drawn:
            self._say(f"drawn die {chance.dice_drawn.pop(0)}".encode())
        while chance.foals_drawn:
            self._say(" ".join(["drawn foals"] + field_names(chance.foals_drawn.pop(0))).encode())
        if len(self._unread) < PACKET:
            line = self._reporter.next_line() if self._reporter else None
            self._is_told = line is None
            if line:
                self._say(line)

    def _say(self, line: bytes) -> None:
        if self._is_open and len(self._unread) < _MOST_UNREAD:
            self._unread += line + b"\n"

    def _write(self) -> None:
        for _ in range(_PACKETS_A_PASS * (4 if self._time else 1) if self._unread else 0):
            packet = self._unread[:PACKET]
            if 0 < len(packet) < PACKET:
                packet = packet[:-1] + b" " * (PACKET - len(packet)) + b"\n"
            if not (packet and self._usb.write(packet)):
                return
            self._unread = self._unread[PACKET:]

    def _answer(self, line: bytes) -> None:
        try:
            if len(line) > LONGEST_LINE:
                raise Malformed(f"a line has at most {LONGEST_LINE} bytes")
            words = words_of(line) or [""]
            if words[0] == "link":
                self._open(words[1:])
            elif self._is_open:
                self._obey(words[0], words[1:])
        except (ValueError, OSError, MemoryError) as error:
            self._say(f"refused {str(error) or 'no memory'}".encode())
        else:
            if not self._is_done:
                self._say(b"ok")

    def _open(self, values: list[str]) -> None:
        self._is_open = True
        if values != [PROTOCOL]:
            raise Malformed(f"this board speaks 'link {PROTOCOL}'")
        self.end_session()
        parts = self._own.parts
        build = parts.wiring.build if parts.wiring else "none"
        is_wired = parts.screen.present or any(self._own.debouncer.closed)
        # What an earlier host has left unread is of no use to this one.
        self._unread = b"\n"
        self._say(f"hello {PROTOCOL} {VERSION} {build} {'wired' if is_wired else 'bare'}".encode())
        self._watch(self._own)

    def _obey(self, verb: str, values: list[str]) -> None:
        words, count = " ".join([verb] + values), len(values)
        if verb in ("lift", "place", "up", "down") and count == 1:
            switch = parse_switch(values[0])
            closed = self._hands.closed
            (closed.add if verb in ("place", "down") else closed.discard)(switch)
        elif verb == "wait" and count == 1:
            self._wait(parse_number(values[0], 0, LONGEST_WAIT_MS, "a time in ms"))
        elif words == "sync":
            self._is_done = self._is_synced
        elif verb in ("dice", "foals") and self._chance.count_rigged() >= _MOST_RIGGED:
            raise Malformed(f"at most {_MOST_RIGGED} dice can be rigged")
        elif verb == "dice":
            self._chance.rig(_dice(values), [])
        elif verb == "foals" and count == len(set(values)) <= 3:
            self._chance.rig([], [tuple(parse_field(name) for name in values)])
        elif verb == "force" and count in (0, 2):
            self._chance.force(_dice(values))
        elif verb == "seed" and count == 1 and not self._board:
            self._chance = RiggedChance(values[0].encode)
        elif words == "erase" and not self._board:
            # A power cut may have left some.
            self._session_files()
            self._erase()
        elif verb == "file" and count in (2, 3) and not self._board:
            self._receive(*values)
        elif words in ("start host", "start board", "start position"):
            self._start(values[0])
        elif words == "stop":
            self._stop()
        elif words == "fault bug" and self._board and self._board is not self._own:
            plant_bug(self._board)
        elif words == "watch":
            self.end_session()
            self._watch(self._own)
        elif words == "bye":
            self.end_session()
            self._say(b"ok")
            self._is_open = False
        else:
            raise Malformed(f"'{words[:30]}' is no line that the board takes now")

    def _wait(self, ms: int) -> None:
        time = self._time
        if not time:
            raise Malformed("'wait' is for a game begun with 'start host'")
        self._hands.commit(time.now())
        time.allow(ms)
        self._is_done = lambda: time.now() >= time.limit

    def _is_synced(self) -> bool:
        if not (self._is_idle and self._is_told):
            return False
        if self._reporter and (line := self._reporter.next_line(is_last=True)):
            self._say(line)
        return True

    def _session_files(self) -> SessionFlash:
        self._files = self._files or SessionFlash(self._own.parts.flash.folder + "-session")
        return self._files

    def _receive(self, name: str, offset: str, data: str = "") -> None:
        """Kept in memory until it is whole, since each write to a file may cost an erase."""
        start = parse_number(offset, 0, LARGEST_FILE, "a file's size")
        if not is_plain_name(name):
            raise Malformed(f"'{name[:20]}' is not a plain name")
        if start and (name, start) != self._uploaded:
            raise Malformed(f"that is not where {name} has got to")
        chunk = unhexlify(data)
        self._upload = self._upload if start else []
        self._upload.append(chunk)
        self._uploaded = name, start + len(chunk)
        if not chunk:
            chunks, self._upload, self._uploaded = self._upload, [], ("", 0)
            self._session_files().receive(name, chunks)

    def _start(self, way: str) -> None:
        self._stop()
        files, hands = self._session_files(), self._hands if way == "host" else None
        parts = SessionParts(files, self._own.parts.wiring, hands)
        self._board, self._time = Supervisor(parts, self._chance), parts.clock if hands else None
        if way == "position":
            self._board.leave_for("set_out")
        if not hands:
            # The pieces will not stand as the board's own match has left them.
            self._return_to = "set_out"
        self._watch(self._board)

    def _stop(self) -> None:
        self._watch(None)
        if self._board:
            self._board.pause()
        self._board = self._time = None

    def _watch(self, board: Supervisor | None) -> None:
        files = None if board is self._own else self._files
        self._reporter = Reporter(board, self._clock, files) if board else None
