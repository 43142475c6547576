"""A game on a real or an emulated Pico, worked as the simulator is."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, cast

from host_sim.errors import UserError
from host_sim.files import write_whole
from host_sim.link.connection import Connection
from host_sim.link.remote import RemoteGame, RemoteScreen
from host_sim.sim.script import Step
from host_sim.sim.simulator import Simulator
from wildwest.game.game import Game
from wildwest.link import LARGEST_FILE, is_plain_name, parse_switch, switch_line
from wildwest.link.dice import RiggedChance
from wildwest.rules.board import Board
from wildwest.rules.fields import field_names, parse_fields
from wildwest.storage.archive import record_name, record_numbers

_LINE_BYTES, _LINE_DICE, _WAIT_MS = 96, 100, 10_000
# How far a window's time may run ahead of the board's.
_LAG_MS = 300
# The game does not read these again, but for the newest record.
_ARCHIVED = re.compile(r"record-.*|misread-.*|damaged-.*")


class LinkedChance(RiggedChance):
    """The board throws the dice. This keeps what is rigged, and the lines that tell it so."""

    def __init__(self, seed: int | None) -> None:
        super().__init__(bytes)
        self._seed = seed
        self.unsent: list[str] = []

    def rig(self, dice: Iterable[int], foals: Iterable[tuple[int, ...]]) -> None:
        dice, foals = list(dice), list(foals)
        super().rig(dice, foals)
        for at in range(0, len(dice), _LINE_DICE):
            self.unsent.append(" ".join(["dice", *map(str, dice[at : at + _LINE_DICE])]))
        self.unsent += [" ".join(["foals", *field_names(draw)]) for draw in foals]

    def force(self, dice: list[int]) -> None:
        super().force(dice)
        self.unsent.append(" ".join(["force", *map(str, dice)]))

    def start_afresh(self) -> None:
        """For a board that has been told nothing."""
        dice, foals, forced = self._dice[::-1], self._foals[::-1], self._forced[::-1]
        self._dice, self._foals = [], []
        self.unsent = [] if self._seed is None else [f"seed {self._seed}"]
        self.rig(dice, foals)
        self.force(forced)

    def note(self, kind: str, drawn: str) -> None:
        if kind == "die":
            del (self._forced or self._dice)[-1:]
            self.dice_drawn.append(int(drawn))
        else:
            del self._foals[-1:]
            self.foals_drawn.append(parse_fields(drawn))


class LinkedBoard(Simulator):
    """Its game is a session on the Pico, whose files are kept the same as those in `folder`.

    `hardware` shows what the Pico reports. `way` is the word after `start`: unless it is `host`,
    the switches and the time are the board's own.
    """

    def __init__(
        self,
        connection: Connection,
        folder: str,
        wiring: bytes | None = None,
        seed: int | None = None,
        way: str = "host",
    ) -> None:
        super().__init__(folder, wiring)
        self.connection, self.way = connection, way
        self.chance: LinkedChance = LinkedChance(seed)
        self.hardware.oled = self._screen = RemoteScreen("")
        self._is_on = self._is_behind = False
        self._owed_ms = 0
        # The session's files and switches as the board has them, and files that are on their way.
        self._files: dict[str, bytes] = {}
        self._closed: set[int] = set()
        self._coming: dict[str, bytes] = {}
        self._facts: dict[str, Any] = {}
        self._record: list[str] = []
        self._game: RemoteGame | None = None
        self._map = Board()

    @property
    def powered(self) -> bool:
        return self._is_on

    @property
    def game(self) -> Game | None:
        if not self.may_lag:
            self.sync()
        return cast("Game | None", self._game)

    def watch(self) -> None:
        """Follows the board's own match instead."""
        self._take_over()
        self.way, self._is_on = "watch", True
        self._tell("watch")
        self.sync()

    def power_on(self) -> None:
        if self._is_on:
            return
        if self.connection.owner is not self:
            self._take_over()
            self._files, self._closed = {}, set()
            self.chance.start_afresh()
            self.connection.send("stop", "erase")
        self._start()

    def power_off(self) -> None:
        self.sync()
        if self.connection.owner is self:
            self.connection.send("stop")
        self._go_dark()

    def run(self, ms: int) -> None:
        self.hardware.now_us += 1000 * ms
        if not self._is_on:
            return
        self._take_turn()
        self.connection.listen()
        self._owed_ms += ms * (self.way == "host")
        if self.may_lag and self._owed_ms > _LAG_MS:
            self.connection.finish()
        if not (self.may_lag and self.connection.unanswered) or self._changes():
            self._pay()

    def do(self, step: Step) -> None:
        if self._is_on:
            self._take_turn()
            self._pay()
        if step[0] == "bug" and self._is_on:
            self._tell("fault bug")
        super().do(step)

    def sync(self) -> None:
        if self._is_on and self.connection.owner is self:
            self._pay()
            if self._is_behind:
                self._is_behind = False
                self.connection.send("sync")
                self.connection.finish()

    def report(self, for_picture: bool = False) -> dict[str, Any]:
        self.sync()
        return super().report(for_picture)

    def _take_over(self) -> None:
        """From any other board on the same connection."""
        if isinstance(self.connection.owner, LinkedBoard):
            self.connection.owner.sync()
        self.connection.finish()
        self.connection.owner, self.connection.on_report = self, self._take

    def _take_turn(self) -> None:
        """A board that has had to make way for another on the same port has had a power cut."""
        if self.connection.owner is not self:
            self._go_dark()
            self.power_on()

    def _start(self) -> None:
        newest = record_name(max(record_numbers(self._flash), default=0))
        for name in filter(is_plain_name, self._flash.names()):
            if name == newest or not _ARCHIVED.fullmatch(name):
                self._upload(name, self._flash.read(name))
        self._tell(*self._switch_lines(), f"start {self.way}")
        self.hardware.power_down()
        self._is_on = True
        self.sync()

    def _upload(self, name: str, data: bytes) -> None:
        if len(data) > LARGEST_FILE:
            raise UserError(f"{name}: larger than the link's limit of {LARGEST_FILE // 1000} kB")
        if self._files.get(name) != data:
            self._files[name] = data
            for at in [*range(0, len(data), _LINE_BYTES), len(data)]:
                self.connection.send(f"file {name} {at} {data[at : at + _LINE_BYTES].hex()}")

    def _go_dark(self) -> None:
        self._is_on, self._game, self._screen.glass, self._owed_ms = False, None, "off", 0
        self.hardware.power_down()

    def _changes(self) -> set[int]:
        matrix = self.hardware.matrix
        closed = {at for at in matrix.closed.union(matrix.stuck) if matrix.stuck.get(at, True)}
        return closed ^ self._closed if self.way == "host" else set()

    def _switch_lines(self) -> list[str]:
        changes = self._changes()
        self._closed ^= changes
        if changes and self._game:
            self._game.view.is_reading = True
        return [switch_line(switch, switch in self._closed) for switch in sorted(changes)]

    def _pay(self) -> None:
        """Lets the time pass that is owed. As in the simulator, only then is a switch felt."""
        while self._owed_ms:
            share = min(self._owed_ms, _WAIT_MS)
            self._owed_ms -= share
            self._tell(*self._switch_lines(), f"wait {share}")

    def _tell(self, *lines: str) -> None:
        rigs, self.chance.unsent, self._is_behind = self.chance.unsent, [], True
        self.connection.send(*rigs, *lines)

    def _take(self, verb: str, rest: str) -> None:
        try:
            self._take_report(verb, *rest.partition(" ")[::2])
        except (ValueError, LookupError):
            raise UserError(f"{self.connection.name}: a report was damaged: try another cable")

    def _take_report(self, verb: str, first: str, rest: str) -> None:
        hardware = self.hardware
        if verb == "lights":
            data = bytes.fromhex(first)
            hardware.strip.show({data[at]: data[at + 1 : at + 4] for at in range(0, len(data), 4)})
        elif verb == "screen":
            self._screen.pages[int(first)] = bytes.fromhex(rest)
        elif verb == "glass":
            self._screen.glass = first
        elif verb == "tone":
            hardware.piezo_hz, hardware.piezo_duty = int(first), int(rest)
        elif verb == "closed" and self.way != "host":
            hardware.matrix.closed = set(map(parse_switch, f"{first} {rest}".split()))
        elif verb == "edge":
            self._take_edge(parse_switch(first), rest.startswith("closed"))
        elif verb == "record":
            self._record[int(first) - 1 :] = [rest]
        elif verb == "view":
            self._facts[first] = json.loads(rest)
        elif verb == "seen":
            del self._record[int(first) :]
            self._take_view()
        elif verb == "drawn":
            self.chance.note(first, rest)
        elif verb == "file" and is_plain_name(first):
            self._take_file(first, *rest.partition(" ")[::2])

    def _take_edge(self, switch: int, closed: bool) -> None:
        if self.way != "host":
            self.hardware.matrix.set(switch, closed)
        if self._game:
            self._game.view.is_reading = True

    def _take_view(self) -> None:
        facts, self._game = self._facts, None
        if facts["situation"] and self._is_on:
            if facts["map"] != self._map.rows():
                self._map = Board("\n".join(facts["map"]).encode())
            self._game = RemoteGame(facts, self._record.copy(), self._map)
            asked = self.connection.unanswered
            is_touched = any(line.startswith(("lift", "place", "up", "down")) for line in asked)
            self._game.view.is_reading = is_touched

    def _take_file(self, name: str, start: str, data: str) -> None:
        so_far = self._coming.pop(name, self._files.get(name, b""))[: int(start)]
        if data:
            self._coming[name] = so_far + bytes.fromhex(data)
        else:
            self._files[name] = so_far
            write_whole(Path(self._folder, name), so_far)
