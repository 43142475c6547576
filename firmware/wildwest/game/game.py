"""Hands each lift, press and tick to the part of the game that it concerns."""

from wildwest.game.announcer import Announcer
from wildwest.game.computer import Computer
from wildwest.game.controls import Controls
from wildwest.game.dice import Chance
from wildwest.game.progress import Progress
from wildwest.game.view import View
from wildwest.mode import Mode
from wildwest.portable import Iterator
from wildwest.rules.fields import FIELDS, NOWHERE
from wildwest.storage.flash import Flash
from wildwest.storage.settings import Settings
from wildwest.storage.tally import Tally
from wildwest.tracking.buttons import SELF_TEST, Buttons
from wildwest.tracking.occupancy import Occupancy

# In `pressed`, in the place of a switch.
_GESTURE = -1


class Game(Mode):
    """From outside, read it through `view`."""

    def __init__(self, flash: Flash, chance: Chance, closed: bytearray, now: int) -> None:
        super().__init__(Settings(flash), now)
        self.tally = Tally(flash, self.settings)
        self.computer = computer = Computer(self.settings, self.tally)
        self.buttons = Buttons(closed[FIELDS:], now)
        occupancy = Occupancy(
            closed[:FIELDS], self.settings.faulty(), self.settings.has_plain_mustangs
        )
        self.progress = progress = Progress(
            flash, self.settings, self.tally, chance, occupancy, computer.decides
        )
        self.tracker = progress.tracker
        self.announcer = Announcer(progress, computer, now)
        self.controls = Controls(progress, computer, self.buttons, self.announcer)
        # Events that wait behind a press, which waits until the pieces have been read.
        self.pressed: list[tuple[int, int, int]] = []
        self.view = View(progress, computer, self.announcer, self.controls)

    def is_reading(self) -> bool:
        return bool(self.tracker.work or self.pressed)

    def is_listing(self) -> bool:
        return bool(self.controls.menu or self.controls.start_page)

    def sense(self, switch: int, closed: int, now: int) -> None:
        self.due = now
        if switch >= FIELDS:
            self._press(self.buttons.sense(switch - FIELDS, closed, now), now)
        elif self.pressed:
            self.pressed.append((switch, closed, now))
        else:
            self._touch(switch, closed, now)

    def _touch(self, switch: int, closed: int, now: int) -> None:
        tracker = self.tracker
        if switch not in tracker.occupancy.dead:
            is_open = tracker.asking != NOWHERE or tracker.withheld
            if not closed and is_open and switch in tracker.movers:
                self.sound = "ask"
            self.progress.dice.land()
            self.announcer.note_touch(now)
            self.due = self.announcer.due(now)
            self.changed = True
        tracker.sense(switch, closed, now)
        self.controls.note_touch()

    def work(self) -> bool:
        job = self._urgent()
        if not job and self.pressed:
            switch, closed, at = self.pressed.pop(0)
            if switch == _GESTURE:
                self._obey(closed, at)
            else:
                self._touch(switch, closed, at)
            return True
        return self._step(job)

    def think(self) -> bool:
        for has_marked in self.computer.marking:
            self.changed = self.changed or has_marked
            return True
        return self._step(self.computer.work)

    def finish(self) -> None:
        """Does all the work and thinking that is waiting, for a caller with no main loop."""
        while self.work() or self.think():
            pass

    def _step(self, job: Iterator[None] | None) -> bool:
        if not job:
            return False
        for _ in job:
            return True
        self._follow()
        return True

    def tick(self, now: int) -> None:
        self._press(self.buttons.poll(now), now)
        dice = self.progress.dice
        if dice.tumbling and now >= dice.lands_at:
            dice.land()
            self.facing, self.changed = self.view.reader(self.facing), True
        sound = self.announcer.tick(now)
        if sound is not None:
            self.sound, self.changed = sound or self.sound, True
        self.due = max(now, min(self.buttons.due(), self.announcer.due(now)))
        if dice.tumbling:
            self.due = min(self.due, dice.lands_at)

    def _urgent(self) -> Iterator[None] | None:
        return self.tracker.work or self.controls.deferred

    def _press(self, gesture: int | None, now: int) -> None:
        if gesture is None:
            return
        if self.pressed or self._urgent():
            self.pressed.append((_GESTURE, gesture, now))
        else:
            self._obey(gesture, now)

    def _obey(self, gesture: int, now: int) -> None:
        if gesture == SELF_TEST:
            self.leaving_for = "self_test"
        else:
            self.sound = self.controls.press(gesture, now) or self.sound
            self.leaving_for = self.controls.leaving_for
        self._follow()

    def _follow(self) -> None:
        """Brings all else in line with what the tracker has concluded."""
        tracker = self.tracker
        if not self._urgent():
            self.progress.save_changes()
            if not tracker.rebuilding:
                self.computer.follow(tracker)
            self.announcer.note_reading()
            self.facing = self.view.reader(self.facing)
        self.changed = True
        self.due = 0
