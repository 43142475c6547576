"""What the app runs: the game, the lessons, the self-test, or another of `modes/`."""

from wildwest.portable import TYPE_CHECKING
from wildwest.storage.settings import Settings

if TYPE_CHECKING:
    # A style for each light that is lit. Once made, it does not change.
    Scene = dict[int, int]
else:
    Scene = dict

NEVER = 1 << 60


class Mode:
    """For each switch's event the app shows what `predict` gives, and only then calls `sense`.

    It calls `tick` when `due`. `work`, `prepare` and `think` each do one small step, in that order
    of urgency, and return False if there was none to do.
    """

    def __init__(self, settings: Settings, now: int) -> None:
        self.settings = settings
        self.due = now
        # The tune to start, and whether lights and screen need redoing; the app resets both.
        self.sound = ""
        self.changed = True
        # The scene differs from frame to frame, and not only in its colours.
        self.moving = False
        # The side that must read the screen.
        self.facing = 0
        # The mode to run instead, by its name in supervisor.py.
        self.leaving_for = ""

    def sense(self, switch: int, closed: int, now: int) -> None:
        raise NotImplementedError

    def scene(self, now: int) -> Scene:
        raise NotImplementedError

    def captions(self) -> list[str]:
        raise NotImplementedError

    def tick(self, now: int) -> None:
        self.due = NEVER

    def predict(self, switch: int, closed: int) -> "Scene | None":
        """The scene that this touch most likely leads to, if that is known in a moment."""
        return None

    def work(self) -> bool:
        """Towards understanding the last touch."""
        return False

    def prepare(self) -> bool:
        """Towards predicting the next."""
        return False

    def think(self) -> bool:
        return False

    def is_listing(self) -> bool:
        """Whether NEXT steps through a list now, so that each of several quick presses counts."""
        return False

    def is_reading(self) -> bool:
        """While the last touch is not understood, the lights and the screen stay as they are."""
        return False
