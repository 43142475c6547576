"""Stand-ins for the names that only one of the two Pythons has.

MicroPython has no `typing`, but it never evaluates an annotation, so any value will do there.

Its compiler knows `const`, `@micropython.viper`, `ptr8` and `ptr32` by their spelling, wherever
they are imported from. A viper function is machine code, about ten times as quick: its integers
have 32 bits, nothing checks a pointer's index, and its annotations may only be viper's own types.
"""

__all__ = ["TYPE_CHECKING", "Any", "Callable", "Generator", "Iterable", "Iterator", "TypeAlias"]

try:
    from collections.abc import Callable, Generator, Iterable, Iterator
    from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

    T = TypeVar("T")
except ImportError:
    TYPE_CHECKING = False  # type: ignore[misc]
    Any = Callable = Generator = Iterable = Iterator = TypeAlias = None  # type: ignore


def const(value: T) -> T:
    return value


class micropython:
    viper = staticmethod(const)


ptr8: Any = const
ptr32: Any = const
