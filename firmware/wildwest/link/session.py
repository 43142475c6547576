"""A game that a host has started: with files of its own, and perhaps with the host's hands."""

from wildwest.drivers import Edge
from wildwest.drivers.parts import Parts
from wildwest.drivers.system import TIMEOUT_MS, Clock
from wildwest.mode import NEVER
from wildwest.portable import Any, Iterable
from wildwest.storage.flash import Flash
from wildwest.supervisor import Supervisor
from wildwest.wiring.table import PROVISIONAL, Wiring


class InjectedBug(Exception):
    """What `fault bug` raises inside the firmware."""


def plant_bug(supervisor: Supervisor) -> None:
    def fail(now: int) -> None:
        raise InjectedBug("fault bug")

    if supervisor.app:
        mode: Any = supervisor.app.mode
        mode.tick, mode.due = fail, 0


class LinkClock(Clock):
    """Runs as the chip's does, but stands still at `limit`."""

    limit = NEVER
    # For how long it has stood while the game had work. That much of the next `allow` is spent.
    _held_ms = 0

    def now(self) -> int:
        before = self._now
        # No pass outlasts the watchdog, so such a step is an emulator winding its timer on.
        if not 0 <= super().now() - before < TIMEOUT_MS:
            self._now = before
        if self._now > self.limit:
            self._held_ms += self._now - self.limit
            self._now = self.limit
        return self._now

    def allow(self, ms: int) -> None:
        spent = min(ms, self._held_ms)
        self.limit += ms
        self._now += spent
        self._held_ms -= spent

    def skip(self, ms: int) -> None:
        """While the game has nothing to do."""
        self._now, self._held_ms = min(self._now + ms, self.limit), 0


class StandIn:
    """In the place of the matrix. What the host has changed is felt at the next `commit`."""

    def __init__(self) -> None:
        self.closed: set[int] = set()
        self._felt: set[int] = set()
        self._edges: list[tuple[int, bool, int]] = []

    def commit(self, now: int) -> None:
        self._edges += [(at, at in self.closed, now) for at in sorted(self.closed ^ self._felt)]
        self._felt = set(self.closed)

    def waiting(self) -> bool:
        return bool(self._edges)

    def poll(self, edge: Edge, now: int) -> None:
        while self._edges:
            edge(*self._edges.pop(0))

    def close(self) -> None:
        self._felt, self._edges = set(), []


class SessionFlash(Flash):
    """`unsent` has each file that the game has changed, and from which byte on."""

    def __init__(self, folder: str) -> None:
        super().__init__(folder)
        self.unsent: dict[str, int] = {}
        # Of the files that the host has whole.
        self.sizes: dict[str, int] = {}

    def append(self, name: str, data: bytes) -> None:
        super().append(name, data)
        self._note(name, self.sizes.get(name, 0))

    def write(self, name: str, chunks: Iterable[bytes]) -> None:
        super().write(name, chunks)
        self._note(name, 0)

    def patch(self, name: str, start: int, chunks: Iterable[bytes]) -> None:
        super().patch(name, start, chunks)
        self._note(name, min(start, self.sizes.get(name, 0)))

    def receive(self, name: str, chunks: list[bytes]) -> None:
        super().write(name, chunks)
        self.unsent.pop(name, None)
        self.sizes[name] = sum(map(len, chunks))

    def part(self, name: str, start: int) -> bytes:
        """Enough for a line, from there on."""
        with open(f"{self.folder}/{name}", "rb") as file:
            file.seek(start)
            return file.read(128)

    def remove(self, name: str) -> None:
        super().remove(name)
        self.unsent.pop(name, None)

    def erase(self) -> None:
        for name in self.names():
            self.remove(name)
        self.sizes = {}

    def _note(self, name: str, start: int) -> None:
        self.unsent[name] = min(start, self.unsent.get(name, start))


class SessionParts(Parts):
    """Whatever the session's files say, its drivers keep to the board's `own` pins."""

    def __init__(self, flash: SessionFlash, own: Wiring | None, hands: StandIn | None) -> None:
        self._own, self._hands = own or PROVISIONAL, hands
        super().__init__(flash.folder)
        self.flash, self.wiring = flash, self.wiring or self._own
        self.clock: LinkClock = LinkClock()
        if hands:
            self.clock.limit = 0

    def connect(self, wiring: Wiring | None) -> None:
        super().connect(self._own)
        if self._hands:
            self.matrix.close()
            self.matrix = self._hands  # type: ignore[assignment]
            self._hands.commit(0)
            self.screen.assume()
