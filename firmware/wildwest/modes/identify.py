"""Finds out which build the board is, by lighting an LED and feeling where a pawn is put.

Each build that is still possible lights the LED that is its next trial field, and stays possible
only if the pawn lands on the field that it takes that LED for.
"""

from wildwest.languages import catalogue
from wildwest.mode import NEVER, Mode
from wildwest.portable import Callable
from wildwest.rules.fields import FIELDS, field_name, parse_field
from wildwest.storage.settings import Settings
from wildwest.tracking.buttons import NEXT
from wildwest.ui import styles
from wildwest.ui.screen.pages import wrap
from wildwest.wiring.builds import FIRST_EVENING, FIRST_RELEASE, STRIP, TILES
from wildwest.wiring.table import PROVISIONAL, Wiring

# Columns d and k run one way on the strip and the other on tiles, so each pair is one LED.
# Column c lies beyond the first evening's 30 LEDs. A new attempt moves on by a row.
_TRIALS = {
    STRIP: (("c6", "d11", "k4"), ("c7", "d10", "k5"), ("c8", "d9", "k6")),
    TILES: (("c6", "d3", "k10"), ("c7", "d4", "k9"), ("c8", "d5", "k8")),
    FIRST_EVENING: (("a2", "a3", "a1"), ("a3", "a1", "a2"), ("a1", "a2", "a3")),
}
_ATTEMPTS, _STEPS = 3, 3
# Tiles and the first release differ only in the screen, whose chips answer alike.
_BY_SCREEN = {parse_field("h3"): TILES, parse_field("h11"): FIRST_RELEASE}
# A pawn that only slides over a field does not answer.
_REST_MS = 400


class Identify(Mode):
    """Hands what it has confirmed to `found`. `notice` is why the board's file was of no use."""

    def __init__(
        self,
        settings: Settings,
        has_screen: Callable[[], bool],
        found: Callable[[Wiring], None],
        notice: str,
        now: int,
    ) -> None:
        super().__init__(settings, now)
        self._has_screen, self._found, self._trouble = has_screen, found, notice
        self._chains = {build: Wiring(build).chain_lights() for build in _TRIALS}
        self._lights = PROVISIONAL.chain_lights()
        self._possible = list(_TRIALS)
        self._attempt = self._step = self._misses = 0
        self._resting = -1

    def sense(self, switch: int, closed: int, now: int) -> None:
        if switch == FIELDS + NEXT and closed:
            self._start_again()
        elif switch < FIELDS and (closed or switch == self._resting):
            self._resting = switch if closed else -1
            self.due = now + _REST_MS

    def tick(self, now: int) -> None:
        field, self._resting, self.due = self._resting, -1, NEVER
        if field < 0:
            return
        self.changed = True
        if self._step < _STEPS:
            self._answer(field)
        elif field in _BY_SCREEN:
            self._finish(Wiring(_BY_SCREEN[field]))
        else:
            self.sound = "wrong"

    def scene(self, now: int) -> dict[int, int]:
        if self.leaving_for:
            return {}
        if self._step == _STEPS:
            return dict.fromkeys(_BY_SCREEN, styles.CURSOR)
        return {self._lights[self._led(build)]: styles.CURSOR for build in self._possible}

    def captions(self) -> list[str]:
        words = catalogue(self.settings.get("language"))
        if self._step == _STEPS:
            return wrap(words["test_which_screen"].format(*map(field_name, sorted(_BY_SCREEN))))
        text = words["test_which_build"].format(self._step + 1, _STEPS)
        if self._step == 0 and self._misses:
            text = words["test_missed" if self._misses < _ATTEMPTS else "test_no_build"]
        elif self._step == 0 and self._trouble:
            text = f"{self._trouble}|{text}"
        return wrap(text)

    def _trial(self, build: str) -> int:
        return parse_field(_TRIALS[build][self._attempt][self._step])

    def _led(self, build: str) -> int:
        return self._chains[build].index(bytes((self._trial(build),)))

    def _answer(self, field: int) -> None:
        self._possible = [build for build in self._possible if self._trial(build) == field]
        if not self._possible:
            self._misses += 1
            self.sound = "wrong"
            self._start_again()
            return
        self.sound = "step"
        self._step += 1
        if self._step == _STEPS and self._possible != [TILES]:
            self._finish(Wiring(self._possible[0]))
        elif self._step == _STEPS and not self._has_screen():
            # This set-up will light either screen, should one be fitted.
            self._finish(Wiring(TILES, {"SCREEN_CHIP": PROVISIONAL.SCREEN_CHIP}))

    def _start_again(self) -> None:
        self._possible, self._step = list(_TRIALS), 0
        self._attempt = (self._attempt + 1) % _ATTEMPTS
        self._resting, self.changed = -1, True

    def _finish(self, wiring: Wiring) -> None:
        self._found(wiring)
        self.leaving_for = "game"
