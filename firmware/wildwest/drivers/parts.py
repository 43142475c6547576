"""All the board's hardware, connected at power-on as its wiring file says."""

from gc import collect

from wildwest.drivers.leds import Leds
from wildwest.drivers.matrix import Matrix
from wildwest.drivers.piezo import Piezo
from wildwest.drivers.screen import Screen
from wildwest.drivers.system import Clock
from wildwest.rules.errors import Malformed
from wildwest.storage.flash import Flash
from wildwest.wiring import stored
from wildwest.wiring.table import PROVISIONAL, Wiring

DATA_FOLDER = "/data"


class Parts:
    def __init__(self, folder: str = DATA_FOLDER) -> None:
        self.clock = Clock()
        self.flash = Flash(folder)
        # None until the board knows its build. The error says why its file was of no use.
        self.wiring: Wiring | None = None
        self.wiring_error = ""
        try:
            self.wiring = stored.recall(self.flash)
        except (Malformed, OSError) as error:
            self.wiring_error = f"{stored.FILE}: {error}"
        self.connect(self.wiring)
        self.collect = collect

    def rewire(self, wiring: Wiring | None) -> None:
        self.close()
        self.wiring, self.wiring_error = wiring, ""
        self.connect(wiring)

    def close(self) -> None:
        """Leaves all silent and dark, with nothing running by itself."""
        self.piezo.sound(0, 0)
        self.matrix.close()
        self.leds.close()
        self.screen.switch(False)

    def connect(self, wiring: Wiring | None) -> None:
        wiring = wiring or PROVISIONAL
        self.matrix = Matrix(wiring)
        self.leds = Leds(wiring)
        self.screen = Screen(wiring)
        self.piezo = Piezo(wiring)
