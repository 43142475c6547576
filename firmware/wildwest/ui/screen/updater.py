"""Keeps the screen in step with the captions in short jobs, and turns their pages."""

from wildwest.mode import NEVER, Mode
from wildwest.portable import TYPE_CHECKING, Iterator
from wildwest.ui.screen.pages import pages, reading_ms, strips

if TYPE_CHECKING:
    from wildwest.drivers.screen import Screen

AWAKE, DIM, OFF = range(3)
_CHECK_MS = 2000
_STRIPS = 8


class ScreenUpdater:
    """Set `stale` when the captions may have changed. Without that, no job comes before `due`."""

    def __init__(self, screen: "Screen", mode: Mode) -> None:
        self._screen, self._mode = screen, mode
        self.stale = True
        self.due = 0
        self._check_due = 0
        self._turn_due = NEVER
        self._rest = AWAKE
        self._is_turned = self._must_switch = False
        self._pages: list[list[str]] = []
        self._page = 0
        self._drawing: Iterator[bytearray] = iter(())
        self._strip = _STRIPS

    def rest(self, level: int) -> None:
        """AWAKE, DIM or OFF. Waking from OFF starts at the first page."""
        if level != self._rest:
            if self._rest == OFF:
                self._pages, self.stale = [], True
            self._rest = level
            self.due = self._check_due = 0

    def step(self, now: int) -> bool:
        """Does one small thing, if there is any to do."""
        screen = self._screen
        if now >= self._check_due:
            self._check(now)
        elif not screen.present or self._rest == OFF:
            self.due = self._check_due
            return False
        elif self.stale:
            self.stale = False
            self._read(now)
        elif self._strip < _STRIPS:
            # All is drawn before any is sent, so that old and new share the glass only briefly.
            screen.put(self._strip, next(self._drawing))
            self._strip += 1
        elif screen.send_changes():
            pass
        elif self._must_switch:
            self._must_switch = False
            screen.switch(True)
        elif now >= self._turn_due:
            self._show((self._page + 1) % len(self._pages), now)
        else:
            self.due = min(self._check_due, self._turn_due)
            return False
        return True

    def _check(self, now: int) -> None:
        """One that was unplugged only briefly has lost everything, so all is sent again."""
        self._check_due = now + _CHECK_MS
        self._screen.configure(self._is_turned, self._rest == DIM)
        self._must_switch = True
        if self._rest == OFF:
            self._screen.switch(False)

    def _read(self, now: int) -> None:
        mode = self._mode
        paged = pages(mode.captions())
        way = mode.settings.get("screen")
        is_turned = way == "indians" or (way == "turning" and mode.facing == 1)
        if is_turned != self._is_turned:
            self._is_turned, self._check_due = is_turned, now
        elif paged == self._pages:
            return
        self._pages = paged
        self._show(0, now)

    def _show(self, page: int, now: int) -> None:
        lines, count = self._pages[page], len(self._pages)
        self._page, self._strip = page, 0
        self._drawing = strips(lines, page + 1 < count)
        self._turn_due = now + reading_ms(lines) if count > 1 else NEVER
