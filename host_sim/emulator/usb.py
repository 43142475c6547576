"""The computer's end of the Pico's USB serial port."""

from rp2040py.peripherals.usb import INTE, INTR_DEV_SOF, SOF_RD, RPUSBController
from rp2040py.usb.cdc import USBCDC

_FRAME_NS = 1_000_000


class _Frames:
    """The interrupt at the start of each USB frame, which rp2040py gives only to a host.

    TinyUSB holds a packet back at a frame's end (erratum RP2040-E15), and sends it from there.
    """

    def __init__(self, usb: RPUSBController) -> None:
        self._usb, self._read, self._write = usb, usb.read_uint32, usb.write_uint32
        usb.read_uint32, usb.write_uint32 = self._on_read, self._on_write  # type: ignore[method-assign]
        self._alarm = usb.rp2040.clock.create_alarm(self._start)

    def _on_read(self, offset: int) -> int:
        if offset == SOF_RD:
            self._usb._int_raw &= ~INTR_DEV_SOF
            self._usb.check_interrupts()
        return self._read(offset)

    def _on_write(self, offset: int, value: int) -> None:
        self._write(offset, value)
        if offset == INTE and value & INTR_DEV_SOF:
            self._alarm.schedule(_FRAME_NS - self._usb.rp2040.clock.nanos % _FRAME_NS)

    def _start(self) -> None:
        if self._usb._int_enable & INTR_DEV_SOF:
            self._usb._int_raw |= INTR_DEV_SOF
            self._usb.check_interrupts()
            self._alarm.schedule(_FRAME_NS)


class SerialPort(USBCDC):
    """Leaves a poll unanswered until there is data, as a real host does.

    rp2040py answers each with an empty packet, whose interrupts inflate every timing.
    """

    def __init__(self, usb: RPUSBController) -> None:
        super().__init__(usb)
        _Frames(usb)
        self.received = bytearray()
        self.on_serial_data = self.received.extend
        self._unsent = bytearray()
        self._wanted = 0
        usb.on_endpoint_read = self._polled
        self._is_read, self._is_held = True, False
        self._complete = usb._indicate_buffer_ready
        usb._indicate_buffer_ready = self._complete_if_read  # type: ignore[method-assign,assignment]

    @property
    def is_read(self) -> bool:
        """While it is not, as when a program has the port open and sleeps, no packet is taken."""
        return self._is_read

    @is_read.setter
    def is_read(self, is_read: bool) -> None:
        self._is_read = is_read
        if is_read and self._is_held:
            self._is_held = False
            self._complete(self._in_endpoint, False)

    @property
    def connected(self) -> bool:
        return self._initialized

    def write(self, data: bytes) -> None:
        self._unsent += data
        if self._wanted and self._unsent:
            packet = self._unsent[: self._wanted]
            del self._unsent[: self._wanted]
            self._wanted = 0
            self.usb.endpoint_read_done(self._out_endpoint, packet)

    def read(self) -> bytes:
        data = bytes(self.received)
        self.received.clear()
        return data

    def _complete_if_read(self, endpoint: int, is_out: bool) -> None:
        if self._is_read or is_out or endpoint != self._in_endpoint:
            self._complete(endpoint, is_out)
        else:
            self._is_held = True

    def _polled(self, endpoint: int, size: int) -> None:
        if endpoint == self._out_endpoint:
            self._wanted = size
            self.write(b"")

    def _on_controller_reset(self) -> None:
        super()._on_controller_reset()
        self._unsent.clear()
        self._wanted, self._is_held = 0, False
