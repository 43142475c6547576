"""What the firmware imports as `machine`, `time` and `gc`, acting on the board that is `in_use`."""

from host_sim.sim.virtual.hardware import TICKS_PERIOD, Hardware

in_use = Hardware()

_GPIO_IN = 0xD0000004
_WATCHDOG_CLEAR = 0x4005B000
_NO_ANSWER = 5
_COLLECTION_US = 12_000


def ticks_us() -> int:
    return (in_use.now_us + in_use.ticks_offset_us) % TICKS_PERIOD


def ticks_ms() -> int:
    return (in_use.now_us + in_use.ticks_offset_us) // 1000 % TICKS_PERIOD


def ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + TICKS_PERIOD // 2) % TICKS_PERIOD - TICKS_PERIOD // 2


def sleep_us(us: int) -> None:
    in_use.now_us += us


class Pin:
    IN, OUT, PULL_UP = 0, 1, 1

    def __init__(self, number: int, mode: int = -1, pull: int = -1, value: int = 0) -> None:
        self.number = number
        if mode >= 0:
            self.init(mode, value)

    def init(self, mode: int, value: int = 0) -> None:
        in_use.outputs = in_use.outputs & ~(1 << self.number) | mode << self.number
        in_use.drive(self.number, value)

    def value(self, level: int | None = None) -> int | None:
        if level is None:
            return in_use.port() >> self.number & 1
        in_use.drive(self.number, level)
        return None


class _Memory:
    def __getitem__(self, address: int) -> int:
        if address != _GPIO_IN:
            raise NotImplementedError(f"no virtual register at {address:#x}")
        return in_use.port()

    def __setitem__(self, address: int, value: int) -> None:
        if (address, value) != (_WATCHDOG_CLEAR, 1 << 30):
            raise NotImplementedError(f"no virtual register at {address:#x}")
        in_use.watchdog_us = 0


mem32 = _Memory()


def bitstream(pin: Pin, encoding: int, timing: tuple[int, ...], data: bytearray) -> None:
    zero_high, zero_low, one_high, one_low = timing
    # The limits of the WS2812B V5, in ns.
    readable = encoding == 0 and 220 <= zero_high <= 380
    readable = readable and all(580 <= ns <= 1000 for ns in (zero_low, one_high, one_low))
    if readable and pin.number == in_use.circuit.led_pin and in_use.outputs >> pin.number & 1:
        in_use.strip.receive(data)
    in_use.now_us += len(data) * 8 * (zero_high + zero_low) // 1000


class I2C:
    def __init__(self, block: int, *, sda: Pin, scl: Pin, freq: int, timeout: int = 0) -> None:
        self._wired = (block, sda.number, scl.number) == in_use.circuit.screen_bus
        self._byte_us = 9_000_000 // freq

    def writeto(self, address: int, data: bytes | bytearray) -> int:
        if not (self._wired and address == in_use.circuit.screen_address and in_use.oled.plugged):
            raise OSError(_NO_ANSWER)
        in_use.oled.receive(data)
        in_use.now_us += self._byte_us * (len(data) + 1)
        return len(data)


class PWM:
    def __init__(self, pin: Pin) -> None:
        self._wired = pin.number == in_use.circuit.piezo_pin

    def freq(self, hz: int) -> None:
        if self._wired:
            in_use.piezo_hz = hz

    def duty_u16(self, duty: int) -> None:
        if self._wired:
            in_use.piezo_duty = duty


class WDT:
    def __init__(self, *, timeout: int) -> None:
        in_use.watchdog_us = timeout * 1000
        self.feed()

    def feed(self) -> None:
        in_use.watchdog_fed_us = in_use.now_us


def collect() -> None:
    """Stands in for `gc.collect`, which stalls a Pico and would slow the host."""
    in_use.now_us += _COLLECTION_US
