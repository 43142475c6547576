"""What the chip itself provides: the time, noise for the dice, the watchdog and USB."""

import select
import sys
from machine import WDT, mem32
from os import urandom
from time import ticks_diff, ticks_ms, ticks_us


class Clock:
    """The one place that knows that MicroPython's ticks wrap."""

    def __init__(self) -> None:
        self.ticks = ticks_ms()
        self._now = 0
        self._started_us = ticks_us()

    def now(self) -> int:
        """Milliseconds since power-on. Never wraps."""
        ticks = ticks_ms()
        self._now += ticks_diff(ticks, self.ticks)
        self.ticks = ticks
        return self._now

    def start_stopwatch(self) -> None:
        self._started_us = ticks_us()

    def stopwatch_us(self) -> int:
        return ticks_diff(ticks_us(), self._started_us)


def noise() -> bytes:
    """The chip's random bits, and the microsecond of the press in case those are poor."""
    return bytes(urandom(16)) + str(ticks_us()).encode()


TIMEOUT_MS = 8000
# WATCHDOG CTRL through its atomic-clear alias, and its ENABLE bit.
_CLEAR_ON_RP2040 = 0x40058000 + 0x3000
_CLEAR_ON_RP2350 = 0x400D8000 + 0x3000
_ENABLE = 1 << 30


class Watchdog:
    def __init__(self) -> None:
        self.feed = WDT(timeout=TIMEOUT_MS).feed

    def stop(self) -> None:
        """MicroPython has no call for this, and mpremote needs more than 8 s."""
        is_rp2350 = "RP2350" in getattr(sys.implementation, "_machine", "")
        mem32[_CLEAR_ON_RP2350 if is_rp2350 else _CLEAR_ON_RP2040] = _ENABLE


# MicroPython says only whether its output buffer has any room. USB empties that in packets of this
# size, so while every write is one whole packet, any room is enough.
PACKET = 64


class Usb:
    """The serial port, used so that it never makes the caller wait."""

    def __init__(self) -> None:
        self._input, self._output = select.poll(), select.poll()
        self._input.register(sys.stdin, select.POLLIN)
        self._output.register(sys.stdout, select.POLLOUT)

    def has_input(self) -> bool:
        # Unlike `poll`, this makes no garbage, whose collection would hold up a touch.
        return any(self._input.ipoll(0))

    def read(self) -> bytes:
        """One byte, or none."""
        return sys.stdin.buffer.read(1) if self.has_input() else b""

    def write(self, packet: bytes) -> bool:
        """False if there is no room, as when nobody reads."""
        return bool(any(self._output.ipoll(0)) and sys.stdout.buffer.write(packet))
