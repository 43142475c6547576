"""A driver's share of PIO0 and of the DMA, and how it is given back."""

from rp2 import PIO

from wildwest.portable import Any, TypeAlias

# Its DMA channels, each state machine with its program, and the memory that the channels use.
Claim: TypeAlias = "tuple[list[Any], list[tuple[Any, Any]], object]"

_ENABLE = 1

# By their first state machine. Kept here, so that no collection frees memory that a channel uses.
claims: dict[int, Claim] = {}


def halt(channels: list[Any]) -> None:
    # All are disabled first, or an abort may set one off again (erratum RP2350-E5).
    for channel in channels:
        channel.ctrl &= ~_ENABLE
    for channel in channels:
        channel.active(False)


def release(claim: Claim) -> None:
    channels, machines, _ = claim
    while machines:
        machine, program = machines.pop()
        machine.active(False)
        PIO(0).remove_program(program)
    halt(channels)
    while channels:
        channels.pop().close()
