"""Lifts, placements and presses, with the timing and the chatter of real ones."""

from functools import cache
from random import Random
from typing import Protocol

from host_sim.sim.script import PRESS_MS, Step, parse_step
from wildwest.game.game import Game
from wildwest.link.dice import RiggedChance
from wildwest.rules.fields import COLUMNS, FIELDS, field_name
from wildwest.tracking.buttons import BUTTONS, REPEAT_MS

HABITS = (
    "slide", "bounce", "target-first", "fast", "illegal", "change-mind", "two-at-once", "no-tap",
    "leave-mustang", "rest-pair", "early-press", "double-press", "knock", "sweep",
    "dropout", "jog", "spares", "tidy-off",
)  # fmt: skip
FAST_MS = 40
_LONGEST_DROPOUT_MS = 30


class Table(Protocol):
    chance: RiggedChance

    @property
    def game(self) -> Game | None: ...
    def set(self, name: str, value: str) -> None: ...
    def power_on(self) -> None: ...
    def do(self, step: Step) -> None: ...


@cache
def _step(line: str) -> Step:
    return parse_step(line.split())


class Fingers:
    """`script` collects all that is done, as lines for `wildwest drive`."""

    def __init__(self, table: Table, habits: frozenset[str], seed: int) -> None:
        self.table, self.habits, self.random = table, habits, Random(seed)
        self.filled: set[int] = set()
        self.script: list[str] = []
        # How long each button has been left alone.
        self._idle_ms = [REPEAT_MS] * len(BUTTONS)

    def feels_like(self, habit: str, chance: float = 0.5) -> bool:
        return habit in self.habits and self.random.random() < chance

    def do(self, line: str) -> None:
        self.script.append(line)
        self.table.do(_step(line))

    def wait(self, ms: int) -> None:
        self.do(f"wait {ms}")
        self._idle_ms = [idle_ms + ms for idle_ms in self._idle_ms]

    def pause(self) -> None:
        # Among other habits there are slow moments too, or no timer would ever run out.
        is_fast = self.feels_like("fast", 1 if len(self.habits) == 1 else 0.6)
        self.wait(FAST_MS if is_fast else self.random.randint(120, 900))
        if self.filled and self.feels_like("dropout", 0.04):
            self._drop_out()

    def _drop_out(self) -> None:
        """The table is bumped, and a reed or several let go for a moment."""
        count = min(len(self.filled), self.random.choice((1, 1, 1, 2, 4)))
        names = [field_name(field) for field in self.random.sample(sorted(self.filled), count)]
        for verb, ms in (("lift", self.random.randint(1, _LONGEST_DROPOUT_MS)), ("place", FAST_MS)):
            for name in names:
                self.do(f"{verb} {name}")
            self.wait(ms)

    def flip(self, field: int) -> None:
        """Takes the piece off a field, or puts one on it."""
        name = field_name(field)
        verb, back = ("lift", "place") if field in self.filled else ("place", "lift")
        self.filled ^= {field}
        self.do(f"{verb} {name}")
        if self.feels_like("bounce"):
            first = self.random.randint(1, 10)
            self.wait(first)
            self.do(f"{back} {name}")
            self.wait(self.random.randint(1, 15 - first))
            self.do(f"{verb} {name}")

    def lift(self, field: int) -> None:
        assert field in self.filled, field_name(field)
        self.flip(field)
        self.pause()

    def place(self, field: int) -> None:
        assert field not in self.filled, field_name(field)
        self.flip(field)
        self.pause()

    def press(self, button: int) -> None:
        """A press that is meant: two within 160 ms, if that is the habit."""
        if self._idle_ms[button] < REPEAT_MS:
            self.wait(REPEAT_MS - self._idle_ms[button])
        # It has been up for a press's time by then, which is a margin for a busy board.
        self._idle_ms[button] = 0
        if self.feels_like("double-press", 0.3):
            self.do(f"hold {BUTTONS[button]} {PRESS_MS // 2}")
        self.do(f"press {BUTTONS[button]}")

    def empty_field(self, near: int | None = None) -> int | None:
        fields = [
            field
            for field in (range(FIELDS) if near is None else _around(near))
            if field not in self.filled
        ]
        return self.random.choice(fields) if fields else None


def _around(field: int) -> list[int]:
    return [
        other
        for other in range(max(0, field - COLUMNS - 1), min(FIELDS, field + COLUMNS + 2))
        if abs(other % COLUMNS - field % COLUMNS) <= 1
    ]
