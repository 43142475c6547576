"""The main loop's pass: it answers any touch, or else does the most urgent job that is waiting."""

from wildwest.mode import Mode
from wildwest.portable import TYPE_CHECKING, Callable
from wildwest.tracking.debounce import Debouncer
from wildwest.ui.animator import Animator
from wildwest.ui.screen.updater import AWAKE, OFF, ScreenUpdater
from wildwest.ui.sounds import Player

if TYPE_CHECKING:
    from wildwest.drivers.parts import Parts

# How long the board goes untouched before it dims, and before it goes dark.
_REST_MS = (5 * 60_000, 20 * 60_000)
# Well within the watchdog's patience.
_LONGEST_IDLE_MS = 2000
_SLICE_US = 4000
# By then a tap is over, and a piece that is being carried has yet to land.
_QUIET_MS = 150


class App:
    def __init__(self, parts: "Parts", debouncer: Debouncer, mode: Mode) -> None:
        self._parts, self._debouncer, self.mode = parts, debouncer, mode
        self._touched_at = self._idle_until = parts.clock.now()
        self._animator = Animator(parts.leds, mode, self._touched_at)
        self._screen = ScreenUpdater(parts.screen, mode)
        self._player = Player()
        self._rest = AWAKE
        self._has_garbage = True
        # How often the mode has changed what it shows.
        self.changes = 0
        # Bound once, or each pass would allocate.
        self._edge = debouncer.edge
        # In order of urgency. Each takes the time, and returns False if it had nothing to do.
        self._jobs = (
            self._show_change,
            self._animator.send_frame,
            self._sound,
            self._sliced(lambda _: mode.work()),
            self._sliced(self._screen.step),
            self._collect_garbage,
            self._sliced(lambda _: mode.prepare()),
            self._sliced(lambda _: mode.think()),
            self._fall_asleep,
        )

    def step(self) -> int:
        """Returns for how many ms nothing is due, unless a switch changes."""
        mode, debouncer = self.mode, self._debouncer
        now = self._parts.clock.now()
        self._parts.matrix.poll(self._edge, now)
        if debouncer.busy and now >= debouncer.due:
            self._idle_until = 0
            self._answer_touches(now)
            return 0
        if now < self._idle_until and now < mode.due and not mode.changed:
            # The shorter this pass, the sooner a touch is seen.
            return self._idle_until - now
        self._idle_until = 0
        if now >= mode.due:
            mode.tick(now)
        for job in self._jobs:
            if job(now):
                return 0
        self._idle_until = min(self._next_due(now), self._animator.due)
        return max(0, self._idle_until - now)

    def calm_ms(self) -> int:
        """For how long nothing but frames is due."""
        now = self._parts.clock.now()
        return max(0, self._next_due(now) - now)

    def _next_due(self, now: int) -> int:
        due = min(self.mode.due, self._screen.due, now + _LONGEST_IDLE_MS)
        if self._player.playing:
            due = min(due, self._player.due)
        return min(due, self._debouncer.due) if self._debouncer.busy else due

    def _answer_touches(self, now: int) -> None:
        mode = self.mode
        self._debouncer.presses.is_listing = mode.is_listing()
        events = self._debouncer.events(now)
        if not events:
            return
        # The chain takes its pause between two frames while the answer is made.
        self._parts.leds.cut()
        self._touched_at, self._has_garbage = now, True
        if self._rest:
            self._set_rest(AWAKE, now)
        scene = None
        for switch, closed, _ in events:
            scene = mode.predict(switch, closed) or scene
        if scene:
            self._animator.show_at_once(scene, now)
            mode.changed = True
        for switch, closed, at in events:
            mode.sense(switch, closed, at)

    def _show_change(self, now: int) -> bool:
        mode = self.mode
        if not mode.changed or mode.is_reading():
            return False
        mode.changed, self._screen.stale = False, True
        self._animator.show(mode.scene(now), now)
        self.changes += 1
        return True

    def _sound(self, now: int) -> bool:
        mode, player = self.mode, self._player
        if mode.sound:
            # A setting is changed by a press, and every press makes a sound.
            self._animator.apply_settings()
            player.start(mode.sound, now)
            mode.sound = ""
        elif not (player.playing and now >= player.due):
            return False
        self._parts.piezo.sound(player.note(now), int(mode.settings.get("volume")))
        return True

    def _collect_garbage(self, now: int) -> bool:
        """That stalls the board, so it is done between touches, before the heap asks for it."""
        if not self._has_garbage or now - self._touched_at < _QUIET_MS:
            return False
        self._has_garbage = False
        self._parts.collect()
        return True

    def _fall_asleep(self, now: int) -> bool:
        if self._rest == OFF or now - self._touched_at < _REST_MS[self._rest]:
            return False
        self._set_rest(self._rest + 1, now)
        return True

    def _set_rest(self, level: int, now: int) -> None:
        self._rest = level
        self._animator.rest(level, now)
        self._screen.rest(level)

    def _sliced(self, step: Callable[[int], bool]) -> Callable[[int], bool]:
        """A job that takes small steps for a few ms, or until a switch changes."""
        clock, waiting = self._parts.clock, self._parts.matrix.waiting

        def job(now: int) -> bool:
            clock.start_stopwatch()
            if not step(now):
                return False
            while clock.stopwatch_us() < _SLICE_US and not waiting() and step(now):
                pass
            return True

        return job
