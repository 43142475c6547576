"""Tells the host what has changed, a line at a time.

Nothing is queued: each line is made from the present state when there is room to send it. So a host
that reads slowly sees fewer frames, and one that does not read costs no memory.
"""

import json
from binascii import hexlify

from wildwest.drivers.system import Clock
from wildwest.game.game import Game
from wildwest.game.progress import Progress
from wildwest.link import switch_name
from wildwest.link.session import SessionFlash
from wildwest.portable import Generator, Iterator
from wildwest.supervisor import Supervisor
from wildwest.tracking.debounce import LOG_SIZE, unpack
from wildwest.wiring.table import LIGHTS

# What the desktop may read of the game's `View`, as it is.
VIEW = (
    "situation", "awaited", "lesson", "has_begun", "is_setting_up", "is_rebuilding", "is_settled",
    "wrong", "asking", "in_hand", "to_lift", "dice_to_come", "computer_decides", "computer_to_roll",
    "practice",
)  # fmt: skip
# Between two frames of an animation. A touch's answer does not wait for it.
_FRAME_MS = 30
_SLICE_US = 500
_NOT_JSON = ("board", "options", "cells")


def _facts(game: Game | None) -> Iterator[tuple[str, object]]:
    if not game:
        yield "situation", None
        return
    view, match = game.view, game.view.match
    for name in VIEW:
        yield name, getattr(view, name)
    yield "computer_move", str(view.computer_move or "")
    yield "pending", len(game.progress.pending())
    yield "throwers", game.progress.throwers()
    yield "asks_extra_time", game.controls.asks_extra_time
    yield "is_opening_lesson", getattr(game, "is_setting_up", False)
    yield "settings", game.settings.saved()
    yield "rules", match.options.lines()
    yield "map", match.board.rows()
    yield "cells", bytes(match.cells)
    yield "match", {name: value for name, value in match.__dict__.items() if name not in _NOT_JSON}


class Reporter:
    def __init__(self, board: Supervisor, clock: Clock, files: SessionFlash | None) -> None:
        self._board, self._clock, self._files = board, clock, files
        self._told: dict[str, object] = {}
        self._pages = [b""] * len(board.parts.screen.pages)
        self._lights_due, self._room = 0, bytearray(4 * LIGHTS)
        # The log of edges, and how many of them the host has.
        self._log: object = None
        self._edges = 0
        # Whatever says that the view may have changed, and the lines that are to tell how.
        self._app: object = None
        self._changes = 0
        self._view: Generator[bytes, None, None] | None = None
        # The journal's last save and its length then, and how many of its lines the host has.
        self._save: object = None
        self._length = self._sent = 0

    def next_line(self, is_last: bool = False) -> bytes | None:
        """Empty if it needs another call to make one, and None if the host knows all.

        The `is_last` before a sync is answered does not wait for a frame's turn.
        """
        app, now = self._board.app, self._clock.now()
        if not app:
            return b""
        changes = app.changes + self._board.debouncer.log.count
        if app is not self._app or changes != self._changes:
            self._app, self._changes, self._lights_due = app, changes, 0
            self._view = self._view_lines()
        if now >= self._lights_due or is_last:
            self._lights_due = now + _FRAME_MS
            lit = self._board.parts.leds.lit(self._room)
            if self._is_news("lights", lit):
                return b"lights " + hexlify(lit)
        if app.mode.changed or app.mode.is_reading():
            # A touch is still being answered.
            return b""
        return self._edge() or self._tone() or self._screen() or self._file() or self._view_line()

    def _is_news(self, name: str, value: object) -> bool:
        if name in self._told and self._told[name] == value:
            return False
        self._told[name] = value
        return True

    def _edge(self) -> bytes:
        debouncer = self._board.debouncer
        log = debouncer.log
        if log is not self._log or log.count - self._edges > LOG_SIZE:
            self._log, self._edges = log, log.count
            return " ".join(["closed"] + [switch_name(at) for at in debouncer.shut()]).encode()
        if log.count == self._edges:
            return b""
        word = log.words[self._edges % LOG_SIZE]
        switch, closed, when = unpack(word, self._board.parts.clock.now())
        self._edges += 1
        return f"edge {switch_name(switch)} {'closed' if closed else 'open'} {when}".encode()

    def _tone(self) -> bytes:
        piezo = self._board.parts.piezo
        return f"tone {piezo.hz} {piezo.duty}".encode() if self._is_news("tone", piezo.hz) else b""

    def _screen(self) -> bytes:
        screen = self._board.parts.screen
        if screen.pages != self._pages:
            for page, columns in enumerate(screen.pages):
                if columns != self._pages[page]:
                    self._pages[page] = bytes(columns)
                    return f"screen {page} ".encode() + hexlify(self._pages[page])
        glass = b"turned" if screen.is_turned else b"upright"
        glass = glass if screen.is_on and screen.present else b"off"
        return b"glass " + glass if self._is_news("glass", glass) else b""

    def _file(self) -> bytes:
        files = self._files
        if not (files and files.unsent):
            return b""
        name = min(files.unsent)
        start = files.unsent.pop(name)
        data = files.part(name, start)
        if data:
            files.unsent[name] = start + len(data)
        else:
            files.sizes[name] = start
        return f"file {name} {start} ".encode() + hexlify(data)

    def _view_line(self) -> bytes | None:
        if self._view:
            self._clock.start_stopwatch()
            for line in self._view:
                if line or self._clock.stopwatch_us() > _SLICE_US:
                    return line
            self._view = None
        return None

    def _view_lines(self) -> Generator[bytes, None, None]:
        game, length = self._board.game, 0
        if game:
            length = yield from self._record_lines(game.progress)
        for name, value in _facts(game):
            if not self._is_news(name, value):
                yield b""
            elif isinstance(value, bytes):
                yield f'view {name} "'.encode() + hexlify(value) + b'"'
            else:
                yield f"view {name} {json.dumps(value)}".encode()
        yield f"seen {length}".encode()

    def _record_lines(self, progress: Progress) -> Generator[bytes, None, int]:
        """Returns its length. The flash is read only if the last save has not just added lines."""
        journal = progress.journal
        serial, added = journal.last_save()
        first = len(journal) - len(added)
        if (journal, serial) != self._save:
            if (journal, serial - 1) != self._save or first != self._length:
                self._sent = 0
            self._save, self._length = (journal, serial), len(journal)
        shown = len(journal) - bool(progress.dice.hidden)
        is_at_hand = self._sent >= first
        for line in added[self._sent - first :] if is_at_hand else journal.lines(range(self._sent)):
            if self._sent < shown:
                self._sent += 1
                yield f"record {self._sent} {line}".encode()
        for action in progress.pending():
            shown += 1
            yield f"record {shown} {action}".encode()
        return shown
