"""Turns the touches that a board has stored into a record and a script that make them again.

The board does not say where its touches begin in its record. So each throw whose position the reeds
once had is tried in the simulator, the earliest first, until one ends as the board did.
"""

import struct
from collections.abc import Callable, Iterator
from typing import NamedTuple

from host_sim.sim.runtimes import drive_reports
from host_sim.sim.virtual.matrix import standing
from wildwest.link import switch_line
from wildwest.rules.actions import Round, Throw
from wildwest.rules.fields import FIELDS, field_names, parse_fields
from wildwest.rules.match import Match
from wildwest.rules.record import read_record
from wildwest.rules.text import as_text
from wildwest.tracking.buttons import BUTTONS, HOLD_MS, OK
from wildwest.tracking.debounce import LOG_SIZE, unpack

# An undo goes back a turn, or two with the computer's, and each may have had duels.
_THROWS = 5
# Nothing on the board waits this long.
_LONGEST_WAIT_MS = 30_000


class Edge(NamedTuple):
    switch: int
    closed: int
    ms: int


class Replay(NamedTuple):
    record: str
    script: str
    # Whether the simulator reads it as the board did.
    is_same: bool


class Misread:
    """Raises ValueError for a damaged file. `record_of` gives a match's lines by its number."""

    def __init__(self, data: bytes, record_of: Callable[[int], list[str]]) -> None:
        edges, closed, *lines = data.decode().splitlines()
        _, now, count, packed = edges.split()
        words = [word for (word,) in struct.iter_unpack("<i", bytes.fromhex(packed))]
        self._edges: list[Edge] = []
        later = int(now)
        for at in reversed(range(max(0, int(count) - LOG_SIZE), int(count))):
            self._edges.insert(0, Edge(*unpack(words[at % LOG_SIZE], later)))
            later = self._edges[0].ms
        # What was closed before each edge.
        self._closed = [set(map(int, closed.split()[1:]))]
        for edge in reversed(self._edges):
            self._closed.insert(0, self._closed[0] ^ {edge.switch})
        self._ended_ms = self._drop_the_menu(int(now))
        self._settings = [line for line in lines if line.startswith("set ")]
        after, *self._lines = lines[len(self._settings) :]
        number, first = map(int, after.split()[1:])
        if first and len(earlier := record_of(number)) >= first:
            start = [line.startswith(("round ", "position ")) for line in self._lines].index(True)
            self._lines = earlier[:first] + self._lines[start:]
        self._final, self._actions = read_record(as_text(self._lines).encode())

    def replay(self) -> Replay:
        tried = []
        for start, done in self._starts():
            record = as_text(self._lines[: len(self._lines) - len(self._actions) + done])
            script = as_text(self._script(start, done))
            files: dict[str, bytes | None] = {"record": record.encode(), "script": script.encode()}
            (shown,) = drive_reports("cpython", files)
            script += f"expect played {self._lines[-1]}\n" if self._actions else ""
            tried.append(Replay(record, script, shown["record"] == self._lines))
            if tried[-1].is_same:
                return tried[-1]
        return tried[0]

    def _drop_the_menu(self, now: int) -> int:
        """Leaves out the presses that asked for this, and returns when they began."""
        edges, let_go = self._edges, now
        for at in reversed(range(len(edges))):
            switch, closed, ms = edges[at]
            if switch >= FIELDS + OK and closed and let_go - ms >= HOLD_MS:
                # A contact's chatter comes before its last closing.
                while at and edges[at - 1].switch == switch and ms - edges[at - 1].ms < 50:
                    at -= 1
                edges[at:] = [edge for edge in edges[at:] if edge.switch < FIELDS]
                return ms
            let_go = ms if switch >= FIELDS + OK else let_go
        return now

    def _match(self, done: int) -> Match:
        match = Match(self._final.board, self._final.options)
        for action in self._actions[:done]:
            match.push(action)
        return match

    def _felt(self, done: int) -> set[int]:
        return standing(self._match(done), "set mustangs magnets" not in self._settings)

    def _starts(self) -> Iterator[tuple[int, int]]:
        """Each likely first edge, and how many of the record's actions came before it."""
        faulty = " ".join(line.partition("set faulty")[2] for line in self._settings)
        ignored = {*parse_fields(faulty), *range(FIELDS, FIELDS + len(BUTTONS))}
        throws = [at for at, action in enumerate(self._actions) if isinstance(action, Throw)]
        places = range(len(self._edges))

        def places_of(done: int) -> list[int]:
            felt = self._felt(done)
            return [at for at in places if self._closed[at] ^ felt <= ignored]

        for done in throws[-_THROWS:]:
            for at in places_of(done):
                switch, closed, _ = self._edges[at]
                if closed and FIELDS <= switch < FIELDS + OK:
                    yield at, done
        # No throw since an undo, or since the power came on, when all that stands is an edge.
        done = throws[-1] + 1 if throws else int(self._lines[-1].startswith("position"))
        yield from ((at, done) for at in places_of(done)[::-1][:_THROWS])
        yield sum(edge.ms < self._edges[0].ms + 3 for edge in self._edges), done

    def _script(self, start: int, done: int) -> list[str]:
        lines = list(self._settings)
        for action in self._actions[done:]:
            if isinstance(action, Throw):
                lines.append(f"dice {action.dice[0]} {action.dice[1]}")
            elif isinstance(action, Round):
                lines.append(" ".join(["foals", *field_names(action.foals)]))
        closed = {switch for switch in self._closed[start] if switch < FIELDS}
        if moves := [switch_line(at, at in closed) for at in sorted(closed ^ self._felt(done))]:
            lines += ["power off", *moves, "power on"]
        edges = self._edges[start:]
        ms = edges[0].ms - 1000 if edges else self._ended_ms
        for edge in [*edges, Edge(-1, 0, self._ended_ms)]:
            lines += [f"wait {min(edge.ms - ms, _LONGEST_WAIT_MS)}"] * (edge.ms > ms)
            lines.append(
                switch_line(edge.switch, bool(edge.closed)) if edge.switch >= 0 else "show"
            )
            ms = max(ms, edge.ms)
        return lines
