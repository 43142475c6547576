"""Keeps the board going: starts each mode, and logs and outlives any exception."""

import io
import sys

from wildwest import VERSION
from wildwest.app import App
from wildwest.drivers.parts import Parts
from wildwest.drivers.system import Usb, Watchdog, noise
from wildwest.game.dice import Chance
from wildwest.game.misread import keep_misread
from wildwest.languages import catalogue
from wildwest.mode import Mode
from wildwest.modes.halted import Halted
from wildwest.modes.identify import Identify
from wildwest.modes.play import Play
from wildwest.modes.selftest import SelfTest
from wildwest.portable import Callable
from wildwest.rules.fields import FIELDS
from wildwest.rules.match import Match
from wildwest.storage.archive import retire
from wildwest.storage.settings import Settings
from wildwest.storage.upgrade import upgrade
from wildwest.tracking.debounce import Debouncer
from wildwest.wiring import stored
from wildwest.wiring.builds import FIRST_EVENING
from wildwest.wiring.table import Wiring

# Failures this close together are the same one; after so many the board stops trying.
_REPEAT_MS = 10_000
_TRIES = 3
# Passes between two looks for a host: so many that looking costs nothing.
_PASSES = 200


def _describe(error: Exception) -> str:
    text = io.StringIO()
    if hasattr(sys, "print_exception"):
        sys.print_exception(error, text)
    else:
        import traceback

        traceback.print_exception(error, file=text)
    return f"Wild West {VERSION}\n{text.getvalue()}\n"


def _game_for(name: str) -> type[Play]:
    """The large modes take no heap until they are entered."""
    if name in ("lessons", "puzzles"):
        from wildwest.modes.lessons import Lessons, Puzzles

        return Lessons if name == "lessons" else Puzzles
    if name == "moment":
        from wildwest.modes.moment import BestMoment

        return BestMoment
    return Play


class Supervisor:
    def __init__(self, parts: Parts, chance: Chance) -> None:
        self.parts, self._chance = parts, chance
        self._flash = parts.flash
        # What the next mode is to run on.
        self._wiring = wiring = parts.wiring
        if wiring and stored.FILE not in parts.flash.names():
            # Before the upgrade, which takes away the sign that the wiring was known by.
            self._flash.try_write(lambda: stored.remember(parts.flash, wiring))
        upgrade(self._flash)
        self.debouncer = Debouncer()
        self._watchdog: Watchdog | None = None
        self.app: App | None = None
        self.game: Play | None = None
        self._next = "power_on"
        self._failures = self._failed_at = 0
        if parts.wiring_error:
            self._flash.log(parts.wiring_error + "\n")

    def step(self) -> int:
        """One pass. Returns for how many ms nothing is due, unless a switch changes."""
        try:
            if self.app and self._watchdog:
                self._watchdog.feed()
                idle_ms = self.app.step()
                if not self.app.mode.leaving_for:
                    return idle_ms
                self._failures = 0
                self.leave_for(self.app.mode.leaving_for)
            else:
                self._start()
        except Exception as error:
            self._recover(error)
        return 0

    def calm_ms(self) -> int:
        """After an idle pass: for how long only frames are due, of which none needs the last."""
        return self.app.calm_ms() if self.app else 0

    def stop(self) -> None:
        self.parts.piezo.sound(0, 0)
        if self._watchdog:
            self._watchdog.stop()
            self._watchdog = None

    def log(self, error: Exception) -> None:
        self._flash.log(_describe(error))

    def pause(self) -> None:
        """Gives up the hardware, as at a power cut, until `resume`."""
        self.leave_for("game")
        self.parts.close()

    def resume(self, name: str) -> None:
        self.parts.connect(self.parts.wiring)
        self.debouncer = Debouncer()
        self.leave_for(name)

    def leave_for(self, name: str) -> None:
        # Resuming a very long match may take longer than the watchdog allows.
        self.stop()
        self.app = self.game = None
        self._next = name
        if name == "identify":
            self._wiring = None

    def _start(self) -> None:
        if self._wiring is not self.parts.wiring:
            self.parts.rewire(self._wiring)
            self.debouncer = Debouncer()
        parts, debouncer = self.parts, self.debouncer
        now = parts.clock.now()
        parts.matrix.poll(debouncer.edge, now)
        debouncer.events(now)
        mode = self._mode(now)
        catalogue(mode.settings.get("language"))
        self.app = App(parts, debouncer, mode)
        self._watchdog = Watchdog()

    def _mode(self, now: int) -> Mode:
        parts, closed = self.parts, self.debouncer.closed
        if self._next == "halted":
            return Halted(Settings(self._flash), now)
        if not parts.wiring:
            return Identify(
                Settings(self._flash), self._has_screen, self._adopt, parts.wiring_error, now
            )
        is_held = self._next == "power_on" and any(closed[FIELDS:])
        # The first evening's three fields make no game.
        if is_held or self._next == "self_test" or parts.wiring.build == FIRST_EVENING:
            return SelfTest(Settings(self._flash), parts.wiring, closed, is_held, now)
        if self._next == "new_match":
            retire(self._flash)
        show = _game_for(self._next)
        self.game = show(self.parts.flash, self._chance, self.debouncer.closed, now)
        progress, debouncer = self.game.progress, self.debouncer
        self.game.controls.keep_misread = lambda: keep_misread(
            progress, debouncer, parts.clock.now()
        )
        is_playing = progress.stage == "play" and not progress.base.between_rounds
        if self._next == "set_out" and is_playing and not progress.tracker.held:
            # From an empty board, so that the lights also ask for the mustangs that no reed feels.
            progress.tracker.match = Match()
        if self._next in ("put_back", "set_out"):
            progress.await_pieces()
        if self._failures:
            self.game.progress.notice = "crashed"
        return self.game

    def _has_screen(self) -> bool:
        return self.parts.screen.present

    def _adopt(self, wiring: Wiring) -> None:
        stored.remember(self.parts.flash, wiring)
        self._wiring = wiring

    def _recover(self, error: Exception) -> None:
        was_halted = self._next == "halted"
        self.leave_for("game")
        self.parts.collect()
        self.log(error)
        if was_halted:
            raise error
        now = self.parts.clock.now()
        self._failures = self._failures + 1 if now - self._failed_at < _REPEAT_MS else 1
        self._failed_at = now
        if self._failures >= _TRIES:
            self._next = "halted"


def run(serve: Callable[[Supervisor, Usb], None]) -> None:
    """`serve` takes over the loop for as long as a host is there."""
    parts, usb = Parts(), Usb()
    supervisor = Supervisor(parts, Chance(noise))
    try:
        while True:
            for _ in range(_PASSES):
                supervisor.step()
            if usb.has_input():
                serve(supervisor, usb)
    finally:
        # Ctrl-C comes this way: mpremote must find the watchdog off.
        supervisor.stop()
        parts.close()
