"""Imports the firmware over the virtual hardware, and leaves the host's modules as they were."""

import sys

from host_sim.sim.virtual import machine

# CPython evaluates the annotations of Adafruit's library, which name `microcontroller.Pin`.
_STAND_INS = ("machine", "time", "gc", "microcontroller")
# What Adafruit's library imports; Blinka installs namesakes that are of no use here.
_COMPAT = ("adafruit_pixelbuf", "board", "digitalio", "neopixel_write")


def _import_drivers() -> None:
    names = _STAND_INS + _COMPAT + ("neopixel", "adafruit_neopixel")
    path = sys.path[:]
    if sys.implementation.name != "micropython":
        # Before `time` is swapped: this imports much of the standard library.
        from host_sim.locate import COMPAT

        sys.path.insert(0, str(COMPAT))
    hidden = {name: sys.modules.pop(name) for name in names if name in sys.modules}
    for name in _STAND_INS:
        sys.modules[name] = machine
    try:
        if sys.implementation.name != "micropython":
            # The name that it has on a board.
            sys.modules["adafruit_neopixel"] = __import__("neopixel")
        for driver in ("parts", "system"):
            __import__("wildwest.drivers." + driver)
    finally:
        sys.path[:] = path
        for name in names:
            sys.modules.pop(name, None)
        sys.modules.update(hidden)


_import_drivers()

from wildwest.drivers.parts import Parts  # noqa: E402
from wildwest.drivers.system import noise  # noqa: E402
from wildwest.link.session import plant_bug  # noqa: E402
from wildwest.supervisor import Supervisor  # noqa: E402

__all__ = ["Parts", "Supervisor", "noise", "plant_bug"]
