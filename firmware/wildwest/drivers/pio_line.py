"""The LEDs' data line, driven by PIO and DMA while the processor does something else."""

from time import ticks_add, ticks_diff, ticks_us

from wildwest.drivers.pio_claim import halt, release
from wildwest.drivers.pio_setup import start_sender

# An LED of all ones.
_LED_US = 34
_LATCH_US = 290
# Once the DMA stops, the state machine and its FIFO hold five LEDs more.
_DRAIN_US = 5 * _LED_US + _LATCH_US
# A time further ahead than this is an old one, which the ticks have wrapped round to.
_LONGEST_US = 100_000


class PioLine:
    """Takes four bytes an LED and sends three, so that a frame can be cut between two LEDs."""

    def __init__(self, pin: int, leds: int) -> None:
        self._frame = bytearray(4 * leds)
        self._claim = start_sender(pin, self._frame)
        self._channel = self._claim[0][0]
        self._control = self._channel.ctrl
        # By then the chain has certainly latched the last frame.
        self._free_at = ticks_add(ticks_us(), _LATCH_US)

    def is_busy(self) -> bool:
        """Whether `write` may have to wait."""
        return 0 < ticks_diff(self._free_at, ticks_us()) < _LONGEST_US

    def cut(self) -> bool:
        """False if the frame had all been handed over."""
        was_sending: bool = self._channel.active()
        halt(self._claim[0])
        drained_at = ticks_add(ticks_us(), _DRAIN_US)
        if ticks_diff(drained_at, self._free_at) < 0:
            self._free_at = drained_at
        return was_sending

    def write(self, data: bytearray | memoryview) -> None:
        channel, leds = self._channel, len(data) >> 2
        if channel.active():
            while channel.active():
                pass
            self.cut()
        self._frame[: 4 * leds] = data
        channel.read = self._frame
        channel.count = leds
        channel.ctrl = self._control
        while 0 < ticks_diff(self._free_at, ticks_us()) < _LONGEST_US:
            pass
        channel.active(True)
        self._free_at = ticks_add(ticks_us(), leds * _LED_US + _LATCH_US)

    def close(self) -> None:
        while self.is_busy():
            pass
        release(self._claim)
