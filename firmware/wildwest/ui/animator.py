"""Keeps the LEDs in step with the scene: at once for a touch, and frame by frame between."""

from wildwest.mode import Mode, Scene
from wildwest.portable import TYPE_CHECKING
from wildwest.ui.palette import Palette
from wildwest.ui.screen.updater import AWAKE, OFF
from wildwest.ui.styles import ROLL_STEP_MS

if TYPE_CHECKING:
    from wildwest.drivers.leds import Leds

# Where sending a frame holds up the processor. In the background there are twice as many.
FRAME_MS = 32
# Only to put out a light that a glitch has lit.
_DARK_FRAME_MS = 60_000


class Animator:
    def __init__(self, leds: "Leds", mode: Mode, now: int) -> None:
        self._leds, self._mode = leds, mode
        self._palette = Palette()
        self._scene: Scene = {}
        self._styles = b""
        self._frame_ms = FRAME_MS // 2 if leds.in_background else FRAME_MS
        self._rest = AWAKE
        self.due = now
        # When a moving scene next changes, and the moment whose colours the last frame has.
        self._scene_due = self._coloured_at = now
        leds.set_budget(int(mode.settings.get("budget_ma")))
        self.apply_settings()

    def apply_settings(self) -> None:
        settings = self._mode.settings
        self._palette.set_colours(settings.get("colours"))
        budget_ma = int(settings.get("budget_ma"))
        self._palette.set_brightness(int(settings.get("brightness")), budget_ma)

    def rest(self, level: int, now: int) -> None:
        self._rest, self.due = level, now
        self._palette.dim(level != AWAKE)

    def show_at_once(self, scene: Scene, now: int) -> None:
        """The lights that stay keep their colour, so that the frame can stop short of them."""
        self._take(scene, now)
        self._palette.update(self._styles, self._coloured_at)
        self._leds.draw(scene, self._palette.colours)
        self._leds.send(True)

    def show(self, scene: Scene, now: int) -> None:
        if scene == self._scene:
            return
        if self._rest == OFF or self._leds.is_busy():
            self._take(scene, now)
            self.due = now
        else:
            self.show_at_once(scene, now)

    def send_frame(self, now: int) -> bool:
        """False if none is due, or the last is still on its way."""
        mode, leds = self._mode, self._leds
        if now < self.due or leds.is_busy():
            return False
        # A late frame shortens the wait for the next, so that the rate holds.
        self.due = max(self.due + self._frame_ms, now + self._frame_ms // 2)
        if self._rest == OFF:
            self.due = now + _DARK_FRAME_MS
        elif mode.moving and now >= self._scene_due and not mode.is_reading():
            self._take(mode.scene(now), now)
        self._coloured_at = now
        self._palette.update(self._styles, now)
        leds.draw({} if self._rest == OFF else self._scene, self._palette.colours)
        leds.send()
        return True

    def _take(self, scene: Scene, now: int) -> None:
        self._scene, self._styles = scene, bytes(set(scene.values()))
        self._scene_due = now - now % ROLL_STEP_MS + ROLL_STEP_MS
