"""Runs on the emulated Pico before main.py, as `probe`: rigs the dice and answers mailbox.py."""

import gc
import io
import json
import sys
from machine import Pin, mem32  # type: ignore[import-not-found,unused-ignore]

from uctypes import addressof, bytes_at  # type: ignore[import-not-found,unused-ignore]

from wildwest import supervisor
from wildwest.game.dice import Chance
from wildwest.portable import Any

_KNOCK, _QUESTION_SIZE, _TEXT_ADDRESS, _TEXT_SIZE, _DONE, _NOTE, _DICE, _FOALS = (
    0x40070000 + 4 * register for register in range(8)
)
_QUESTION = 0x10F00000
_BELL_PIN = 24
_READY = 0

running: Any = None
_Supervisor = supervisor.Supervisor


class _HostsChance(Chance):
    """Takes as long as a fair throw would."""

    def dice(self) -> tuple[int, int]:
        super().dice()
        both = mem32[_DICE]
        return both >> 4, both & 15

    def foals(self, board: Any) -> tuple[int, ...]:
        super().foals(board)
        for field in board.inner:
            mem32[_FOALS] = field
        return tuple(field - 1 for field in mem32[_FOALS].to_bytes(3, "big") if field)


class _Answer(io.IOBase):
    def write(self, text: bytes) -> int:
        mem32[_TEXT_ADDRESS] = addressof(text)
        mem32[_TEXT_SIZE] = len(text)
        return len(text)


def note(number: int) -> None:
    mem32[_NOTE] = number


def free_heap() -> int:
    gc.collect()
    return int(gc.mem_free())  # type: ignore[attr-defined]


def glance(names: list[str]) -> list[object] | None:
    return [getattr(running.game.view, name) for name in names] if running.game else None


def logged_errors() -> str:
    return str(running.parts.flash.read("errors.log").decode())


def module_names() -> list[str]:
    return list(sys.modules)


def record_part(start: int, end: int) -> list[str]:
    lines = running.game.progress.record() if running.game else ()
    return [line for index, line in enumerate(lines) if start <= index < end]


def function_addresses(module_name: str) -> dict[str, int]:
    """For the profile. A module at a time, to spare the heap."""
    found = {}
    names = sys.modules[module_name].__dict__
    for name, thing in names.items():
        if isinstance(thing, type):
            if getattr(thing, "__module__", "") == module_name:
                for method, function in thing.__dict__.items():
                    # A property's second word is its getter.
                    is_property = isinstance(function, property)
                    address = mem32[id(function) + 4] if is_property else id(function)
                    found[f"{name}.{method}"] = address
        elif getattr(thing, "__globals__", None) is names or type(thing).__name__ == "generator":
            found[f"{module_name.split('.')[-1]}.{name}"] = id(thing)
    return found


def _answer(bell: object) -> None:
    mem32[_KNOCK] = 1
    # The second time through here, after the memory is put back, there is no question.
    if size := mem32[_QUESTION_SIZE]:
        try:
            json.dump([False, eval(bytes_at(_QUESTION, size))], _Answer())  # type: ignore[arg-type]
        except Exception as error:
            _Answer().write(b"\0" + json.dumps([True, repr(error)]).encode())
        mem32[_DONE] = 1


def _supervise(parts: Any, chance: Chance) -> Any:
    """Watches the steps only until the board first has nothing to do."""
    global running
    running = _Supervisor(parts, _HostsChance(supervisor.noise))  # type: ignore[attr-defined]

    def step() -> None:
        while not _Supervisor.step(running):
            pass
        del running.step
        note(_READY)

    running.step = step
    return running


supervisor.Supervisor = _supervise  # type: ignore[misc,assignment]
Pin(_BELL_PIN, Pin.IN).irq(_answer, Pin.IRQ_RISING)
