"""What the PIO drivers do about faults that no emulated chip shows, on stand-ins for the chip."""

import importlib
import sys
from types import SimpleNamespace

import pytest

from host_sim.sim import loader  # noqa: F401
from wildwest.drivers.matrix import Crossings
from wildwest.wiring.table import Wiring

ENABLED = 1


class Channel:
    """Notes whether it was enabled when it was started or aborted."""

    def __init__(self, count=0):
        self.ctrl, self.count, self.calls = 0x400 | ENABLED, count, []

    def active(self, *wanted):
        self.calls += [(bool(start), self.ctrl) for start in wanted]
        return False


@pytest.fixture
def imported(monkeypatch):
    """A driver's module, with `setup` in the place of pio_setup."""

    def load(name, **setup):
        ticks = iter(range(0, 1 << 30, 100))
        time = SimpleNamespace(
            ticks_us=ticks.__next__, ticks_add=int.__add__, ticks_diff=int.__sub__
        )
        with monkeypatch.context() as patch:
            patch.setitem(sys.modules, "time", time)
            patch.setitem(sys.modules, "rp2", SimpleNamespace(PIO=None))
            patch.setitem(sys.modules, "wildwest.drivers.pio_setup", SimpleNamespace(**setup))
            return importlib.import_module(f"wildwest.drivers.{name}")

    yield load
    for name in ("pio_claim", "pio_line", "pio_scan"):
        sys.modules.pop(f"wildwest.drivers.{name}", None)


def test_a_cut_disables_the_channel_before_it_aborts_it(imported):
    """Erratum RP2350-E5."""
    channel = Channel()
    line = imported("pio_line", start_sender=lambda *_: ([channel], [], None)).PioLine(22, 2)
    line.write(bytes(8))
    line.cut()
    line.write(bytes(8))
    assert channel.calls == [(True, 0x400 | ENABLED), (False, 0x400), (True, 0x400 | ENABLED)]


def test_an_edge_that_the_log_never_got_is_found_within_a_second(imported):
    table = []

    def start_scanner(wiring, halves, table_bits, log_bits, most_changes):
        for line in range(16):
            for at in (4 * line, 4 * line + 2):
                halves[at], halves[at + 1] = (line & 7) << 13 | 0x1FFF, line >> 3
        table.append(halves)
        return ([Channel(most_changes)], [], None), 0, 512, 32

    wiring, edges = Wiring("strip"), []
    module = imported("pio_scan", start_scanner=start_scanner)
    scanner = module.Scanner(wiring, Crossings(wiring).report)
    for now in range(0, 3000, 10):
        if now == 10:
            table[0][4 * 9] &= ~(1 << 6)
        scanner.poll(lambda *edge: edges.append(edge), now)
    assert edges == [(6 * 15 + 9, True, 1000)]
