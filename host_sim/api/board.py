"""The whole firmware on a virtual board, worked as players would work it."""

import re
import shutil
import weakref
from collections.abc import Mapping
from functools import partial
from os import PathLike
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from host_sim.api import expectations
from host_sim.api.description import describe
from host_sim.api.sources import Source, bytes_of, map_of, naming
from host_sim.link.board import LinkedBoard
from host_sim.link.connection import connect
from host_sim.pico import old_texts
from host_sim.pico.own_wiring import checked_file
from host_sim.sim.script import Look, Script, parse_step
from host_sim.sim.simulator import Simulator
from wildwest.game.dice import TUMBLE_MS
from wildwest.game.situation import OTHER_DIE
from wildwest.rules.errors import Malformed
from wildwest.rules.fields import FIELDS, MUSTANG, PAWN, SIDES, field_name, parse_field
from wildwest.rules.text import parse_number
from wildwest.storage.flash import ERROR_LOG
from wildwest.storage.settings import parse_setting
from wildwest.tracking.buttons import REPEAT_MS

# How long a hand takes between two touches, and how long it then rests: the board flags wrong
# fields only once the pieces have stood still.
_TOUCH_MS = 100
_REST_MS = 800


class VirtualBoard:
    """Switches on with `record` as its saved match, and the pieces where that leaves them.

    Other keywords are settings. The same `seed` gives the same dice; None gives new ones.
    Given a `port`, the game runs on the Pico there.
    """

    def __init__(
        self,
        record: Source | None = None,
        *,
        map: Source | None = None,
        build: str | None = None,
        wiring: Source | Mapping[str, object] | None = None,
        seed: int | None = 0,
        folder: str | PathLike[str] | None = None,
        port: str | None = None,
        **settings: object,
    ) -> None:
        if folder is None:
            folder = mkdtemp(prefix="wildwest-")
            weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        old_texts.rewrite_in(self.folder)
        if isinstance(wiring, Mapping):
            wiring = "".join(f"{name} = {value!r}\n" for name, value in wiring.items()) or None
        table = None if wiring is None else bytes_of(wiring)
        wiring_file = None if (build, table) == (None, None) else checked_file(build, table)
        make = partial(LinkedBoard, connect(port)) if port else Simulator
        self.simulator = simulator = make(str(self.folder), wiring_file, seed)
        if map is not None:
            simulator.set_map(map_of(map))
        for name, value in settings.items():
            simulator.set(*parse_setting([name, str(value).lower()]))
        if record is not None:
            with naming("record"):
                simulator.load(bytes_of(record))
        self._errors_read = self.errors
        self._repeats_until_us: dict[str, int] = {}
        self._switch_on()

    def __str__(self) -> str:
        return describe(self.simulator, self.errors)

    def close(self) -> None:
        """Frees its port, if it has one, and the Pico goes back to its own match."""
        if isinstance(self.simulator, LinkedBoard):
            self.simulator.power_off()
            self.simulator.connection.close()

    # What hands do.

    def lift(self, field: str) -> None:
        self._touch(f"lift {field}")

    def place(self, field: str) -> None:
        self._touch(f"place {field}")

    def tap(self, field: str) -> None:
        """Lifts a piece and puts it back."""
        self.lift(field)
        self.place(field)

    def press(self, button: str, ms: int | None = None) -> None:
        """cowboys, indians, ok or next; held down for `ms`, if that is given.

        Every press counts: it waits until the board cannot take it for half of a double press.
        """
        hardware = self.simulator.hardware
        if (wait_us := self._repeats_until_us.get(button.lower(), 0) - hardware.now_us) > 0:
            self.wait(wait_us // 1000)
        self._touch(f"press {button}" if ms is None else f"hold {button} {ms}")
        self._repeats_until_us[button.lower()] = hardware.now_us + 1000 * REPEAT_MS

    def wait(self, ms: int) -> None:
        self._do(f"wait {ms}")

    def set_up(self) -> None:
        """Clears the table, and stands the pawns and the herd for a round."""
        board = self.simulator.board
        for field in sorted(self.simulator.hardware.matrix.closed):
            if field < FIELDS:
                self.lift(field_name(field))
        for field in board.posts[0] + board.posts[1] + ([] if self._is_plain else board.herd):
            self.place(field_name(field))
        self.wait(_REST_MS)

    def roll(self, first: int | None = None, second: int | None = None, side: str = "") -> None:
        """Presses for the side in turn, or for `side`. With no dice given they are fair."""
        dice = [] if first is None and second is None else [first, second]
        self.simulator.chance.force([parse_number(str(die), 1, 6, "a die") for die in dice])
        try:
            self._throw(side)
            if self.simulator.game and self.simulator.game.view.awaited == OTHER_DIE:
                self._throw("")
        finally:
            # The board may have refused the press.
            self.simulator.chance.force([])

    def move(self, source: str, target: str, stall: str = "", post: str = "") -> None:
        """Legal or not. A stall or a post that is needed and not named is the first free one."""
        game = self.simulator.game
        cell = game.view.match.cells[parse_field(source.lower())] if game else 0
        self.lift(source)
        if target.lower() == "home":
            if not cell & PAWN:
                raise Malformed(f"the board knows of no pawn on {source} to come home")
            self._come_home(cell, stall, post)
        else:
            # A reed that is closed feels a second piece only by a tap.
            is_taken = parse_field(target.lower()) in self.simulator.hardware.matrix.closed
            (self.tap if is_taken else self.place)(target)
            self._send_loser_back(post)
        self.wait(_REST_MS)

    def duel(self, challenger: int, defender: int, post: str = "") -> None:
        """Both sides press. Unless it is a tie, the loser goes to `post` or the first free one."""
        game = self.simulator.game
        field = game.view.match.contested if game else -1
        if not game or field < 0:
            raise Malformed("no duel is due: move a pawn on to one of the other side's first")
        self.roll(challenger, defender)
        holds_reed_shut = game.view.match.cells[field] & MUSTANG and not self._is_plain
        if challenger > defender and not holds_reed_shut:
            self.tap(field_name(field))
        self._send_loser_back(post)
        self.wait(_REST_MS)

    # What befalls the board.

    def power_off(self) -> None:
        self._do("power off")

    def power_on(self) -> None:
        self._touch("power on")

    def fault(self, what: str) -> None:
        """The rest of a script's `fault` line, such as "reed c5 open"."""
        self._touch(f"fault {what}")

    # What can be seen.

    def show(self) -> dict[str, Any]:
        """As a script's `show` prints it."""
        return self.simulator.report()

    def expect(self, what: str) -> None:
        """The rest of a script's `expect` line. Raises Unmet."""
        __tracebackhide__ = True
        self.run(f"expect {what}")

    def picture(self, path: str | PathLike[str]) -> None:
        """Draws the board to a PNG file."""
        self._take(Look(1, "picture", str(Path(path)), False))

    @property
    def errors(self) -> str:
        """The tracebacks that the firmware has logged and outlived."""
        self.simulator.sync()
        log = self.folder / ERROR_LOG
        self._errors_read = log.read_text("utf-8", "replace") if log.exists() else ""
        return self._errors_read

    def unread_errors(self) -> str:
        """Those logged since `errors` was last read, but for what `fault bug` raised."""
        read = self._errors_read
        entries = re.split(r"(?m)^Wild West \S+\n", self.errors)
        return "".join(
            entry
            for entry in entries
            if 'File "' in entry and "InjectedBug: " not in entry and entry not in read
        )

    def run(self, script: Source) -> list[dict[str, Any]]:
        """Runs a script's lines from here on, and returns what each `show` shows."""
        __tracebackhide__ = True
        with naming("script"):
            read = Script(bytes_of(script), self.simulator.board)
        if read.settings:
            raise Malformed("a board takes its settings as keywords, not as `set` lines")
        self.simulator.chance.rig(read.dice, read.foals)
        shown, coming = [], iter(read.looks)
        for step in read.steps:
            if step[0] != "show":
                self.simulator.do(step)
            elif (look := next(coming)).verb == "show":
                shown.append(self.show())
            else:
                self._take(look)
        return shown

    @property
    def _is_plain(self) -> bool:
        return self.simulator.setting("mustangs") == "plain"

    def _switch_on(self) -> None:
        self.power_on()

    def _do(self, line: str) -> None:
        self.simulator.do(parse_step(line.lower().split()))

    def _touch(self, line: str) -> None:
        self._do(line)
        self.wait(_TOUCH_MS)

    def _take(self, look: Look) -> None:
        __tracebackhide__ = True
        report = self.simulator.report(look.verb == "picture")
        expectations.take(look, report, self.simulator.board, self._is_plain)

    def _throw(self, side: str) -> None:
        game = self.simulator.game
        if game and not side:
            # While a die may still be played, it is the other side that would press too early.
            side = SIDES[(*game.progress.throwers(), int(game.view.match.turn == 0))[0]]
        self.press(side or SIDES[0])
        self.wait(TUMBLE_MS)

    def _free(self, fields: list[int], named: str) -> str:
        game, closed = self.simulator.game, self.simulator.hardware.matrix.closed
        free = [
            at for at in fields if at not in closed and not (game and game.view.match.cells[at])
        ]
        if not named and not free:
            raise Malformed("no place in the camp is free: name one")
        return named or field_name(free[0])

    def _come_home(self, cell: int, stall: str, post: str) -> None:
        board, side = self.simulator.board, (cell & PAWN) - 1
        post = self._free(board.posts[side], post)
        if cell & MUSTANG:
            stall = self._free(board.stalls[side], stall)
            self.place(stall)
            if self._is_plain:
                # It was the pawn that the stall's reed felt.
                self.wait(_REST_MS)
                self.lift(stall)
        self.place(post)

    def _send_loser_back(self, post: str) -> None:
        game = self.simulator.game
        if game and game.view.match.phase == "post":
            self.place(self._free(game.view.match.free_places(), post))
