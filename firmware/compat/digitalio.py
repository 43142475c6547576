"""CircuitPython's output pin, over a `machine.Pin`."""

from machine import Pin

from wildwest.portable import Any


class Direction:
    OUTPUT = 1


class DigitalInOut:
    def __init__(self, pin: Pin) -> None:
        self.pin = pin
        # Something that has taken the pin over, and can `write` a frame in the background.
        self.line: Any = None
        pin.init(pin.OUT, value=0)

    def deinit(self) -> None:
        self.pin.init(self.pin.IN)
