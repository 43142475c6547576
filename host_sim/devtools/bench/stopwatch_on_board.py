"""Runs on the emulated Pico before the game, and notes when each thought starts and ends."""

from machine import mem32  # type: ignore[import-not-found,unused-ignore]

from notes import MOVED, PASSED, STARTED  # type: ignore[import-not-found]
from probe import _NOTE  # type: ignore[import-not-found]

from wildwest.game import computer
from wildwest.portable import Any
from wildwest.rules.actions import Move

_think = computer.think  # type: ignore[attr-defined]


def _timed(*arguments: Any) -> Any:
    mem32[_NOTE] = STARTED
    action = yield from _think(*arguments)
    mem32[_NOTE] = (
        MOVED | action.source << 8 | action.target if isinstance(action, Move) else PASSED
    )
    return action


computer.think = _timed  # type: ignore[attr-defined,assignment]
