"""The hardware, one part a file. Nothing else imports `machine`."""

import sys

from wildwest.portable import Callable, TypeAlias

# A Pico's start-up imports `rp2`, which has PIO and DMA.
HAS_DMA = "rp2" in sys.modules

# Takes a switch, whether it has closed, and when.
Edge: TypeAlias = "Callable[[int, bool, int], None]"
# Takes a line, the levels of the rows' pins, whom to tell, and when they were read.
Report: TypeAlias = "Callable[[int, int, Edge, int], None]"
