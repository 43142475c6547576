"""The PIO programs, and the DMA channels that feed them.

docs/dev/emulator.md says how they fit together, and where each register's facts come from.
"""

# `asm_pio` gives the instructions their names.
# ruff: noqa: F821
# mypy: disable-error-code="name-defined,untyped-decorator"

from machine import Pin
from time import sleep_us

from rp2 import DMA, PIO, StateMachine, asm_pio
from uctypes import addressof

from wildwest.drivers.pio_claim import Claim, claims, halt, release
from wildwest.portable import Any
from wildwest.wiring.table import Wiring

_SCANNER, _COMPARER, _SENDER = range(3)
# PIO0's FIFOs and their DMA requests, alike on the RP2040 and the RP2350.
_TX_FIFO, _RX_FIFO = 0x50200010, 0x50200020
_RX_REQUEST = 4
_SETTLE_CYCLES = 26
_LINE_CYCLES = 32
_SENDER_HZ = 25_000_000


def _scan() -> None:
    """Counts X down, whose low bits select the line. Pushes the count and the rows, twice."""
    set(x, 0)  # type: ignore[call-overload]
    wrap_target()
    label("line")
    mov(pins, x)[24]
    in_(x, 19)
    in_(pins, 13)
    mov(y, isr)
    push()
    mov(isr, y)
    push()
    jmp(x_dec, "line")


def _compare() -> None:
    """Takes a line's new word, then the next line's old one. Pushes a word whose rows differ."""
    mov(y, invert(null))
    wrap_target()
    pull()
    mov(isr, osr)
    out(x, 13)
    jmp(x_not_y, "changed")
    jmp("next")
    label("changed")
    push()
    label("next")
    pull()
    out(y, 13)


def _send() -> None:
    """In steps of 40 ns: a zero is 8 high and 23 low, a one 19 high and 16 low."""
    label("bit")
    out(x, 1).side(0)[15]
    jmp(not_x, "zero").side(1)[7]
    jmp("bit").side(1)[10]
    label("zero")
    nop().side(0)[6]


def _control(channel: Any, **fields: int) -> int:
    """On the RP2350, MicroPython 1.25 has wrong defaults for these three fields."""
    named = {"ring_sel": False, "ring_size": 0, "chain_to": channel.channel}
    named.update(fields)
    return int(channel.pack_ctrl(**named))


def _claim(first_machine: int, channels: int, memory: object) -> Claim:
    """Takes over from any driver that was there before."""
    if first_machine in claims:
        release(claims[first_machine])
    claim = claims[first_machine] = ([DMA() for _ in range(channels)], [], memory)
    # A soft reset stops the state machines, but before 1.27 may leave a channel waiting for one.
    halt(claim[0])
    return claim


def _start(claim: Claim, number: int, program: object, hz: int, **pins: Any) -> None:
    machine = StateMachine(number, program, freq=hz, **pins)  # type: ignore[arg-type]
    claim[1].append((machine, program))
    machine.active(True)


def start_sender(pin: int, frame: bytearray) -> Claim:
    """The claim's one channel then sends the first three bytes of each word that it is given."""
    claim = _claim(_SENDER, 1, frame)
    (channel,) = claim[0]
    program = asm_pio(sideset_init=PIO.OUT_LOW, autopull=True, pull_thresh=24)(_send)
    channel.write = _TX_FIFO + 4 * _SENDER
    channel.ctrl = _control(channel, inc_write=False, treq_sel=_SENDER, bswap=True)
    _start(claim, _SENDER, program, _SENDER_HZ, sideset_base=Pin(pin))
    return claim


def start_scanner(
    wiring: Wiring, memory: Any, table_bits: int, log_bits: int, most_changes: int
) -> tuple[Claim, int, int, int]:
    """Lays a table and a log, of two to the power of those bytes, in memory twice the log's size.

    Returns the claim, whose first channel fills the log, the offsets of the table and of the log,
    and the microseconds that a line takes. The first scan is in the log by then.
    """
    # A ring must start at a multiple of its size, and the table fits before the log or after it.
    start = addressof(memory)
    log = start + -start % (1 << log_bits)
    table = log - (1 << table_bits)
    if table < start:
        table = log + (1 << log_bits)
    claim = _claim(_SCANNER, 3, memory)
    logger, keeper, feeder = claim[0]
    # These two take turns for ever. The second runs a word ahead, so that of the two words which
    # it hands on, one has just been written and the other is a whole scan old.
    keeper.config(
        read=_RX_FIFO + 4 * _SCANNER,
        write=table,
        count=2,
        ctrl=_control(
            keeper,
            inc_read=False,
            ring_sel=True,
            ring_size=table_bits,
            treq_sel=_RX_REQUEST + _SCANNER,
            chain_to=feeder.channel,
        ),
    )
    feeder.config(
        read=table + 4,
        write=_TX_FIFO + 4 * _COMPARER,
        count=2,
        ctrl=_control(
            feeder,
            inc_write=False,
            ring_size=table_bits,
            treq_sel=_COMPARER,
            chain_to=keeper.channel,
        ),
    )
    logger.config(
        read=_RX_FIFO + 4 * _COMPARER,
        write=log,
        count=most_changes,
        ctrl=_control(
            logger,
            inc_read=False,
            ring_sel=True,
            ring_size=log_bits,
            treq_sel=_RX_REQUEST + _COMPARER,
        ),
    )
    cycle_us = max(1, -(-wiring.SETTLE_US // _SETTLE_CYCLES))
    _start(claim, _COMPARER, asm_pio(out_shiftdir=PIO.SHIFT_RIGHT)(_compare), 1_000_000)
    _start(
        claim,
        _SCANNER,
        asm_pio(out_init=(PIO.OUT_LOW,) * 4)(_scan),  # type: ignore[arg-type]
        1_000_000 // cycle_us,
        in_base=Pin(min(wiring.ROW_PINS)),
        out_base=Pin(wiring.SELECT_PINS[0]),
    )
    # Starting a machine empties its FIFOs, so the channels start last.
    logger.active(True)
    keeper.active(True)
    line_us = _LINE_CYCLES * cycle_us
    sleep_us(20 * line_us)
    return claim, table - start, log - start, line_us
