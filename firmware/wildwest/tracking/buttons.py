"""From the buttons' edges to presses and holds. A press made twice does what it does once.

A switch is a field's sensor, by the field's number, or a button: FIELDS + its number.
"""

from wildwest.mode import NEVER
from wildwest.rules.fields import FIELDS

# The first two are numbered as the sides.
BUTTONS = ("cowboys", "indians", "ok", "next")
OK, NEXT = 2, 3


# A press that begins this soon after the same button was let go only repeats that press.
REPEAT_MS = 320
# Unless it lasts this long: then it is a hold, and meant.
_MEANT_MS = 600


class DoublePresses:
    def __init__(self) -> None:
        # Set while NEXT steps through a list, where it may be pressed as fast as anyone likes.
        self.is_listing = False
        self._down_at: dict[int, int] = {}
        self._released_at: dict[int, int] = {}
        # The switches that are down on a repeat, and since when.
        self.repeating: dict[int, int] = {}
        self._stepped = False

    def counts(self, switch: int, closed: int, at: int) -> bool:
        """Whether a button's edge is to be passed on."""
        if not closed:
            if at - self._down_at.pop(switch, at) < _MEANT_MS:
                self._released_at[switch] = at
            return self.repeating.pop(switch, None) is None
        self._down_at[switch] = at
        is_soon = at - self._released_at.pop(switch, at - REPEAT_MS) < REPEAT_MS
        is_step = self.is_listing and switch == FIELDS + NEXT
        # The NEXT that opens a list does not also step through it.
        if is_soon and not (is_step and self._stepped):
            self.repeating[switch] = at
            return False
        self._stepped = is_step
        if switch >= FIELDS + OK:
            # Only in a duel are two buttons pressed together, and those are the sides'.
            self._released_at.clear()
        return True

    def due(self) -> int:
        """While `repeating`: when the first of those presses becomes a hold."""
        return min(self.repeating.values()) + _MEANT_MS

    def holds(self, now: int) -> list[tuple[int, int]]:
        """The repeats that have become holds, each with when it began."""
        return [
            (switch, self.repeating.pop(switch))
            for switch, since in list(self.repeating.items())
            if now - since >= _MEANT_MS
        ]


HOLD_MS = 800
_LONG_HOLD_MS = 3000
# People may lean on OK while they read the menu; nobody leans this long on the others.
_STUCK_MS = (5000, 5000, 12_000, 6000)

# Gestures beyond the four buttons' own presses.
MENU, SELF_TEST, STUCK = 4, 5, 6


class Buttons:
    """`sense` and `poll` return a gesture: a button's number, one of the above, or None."""

    def __init__(self, down_at_power_on: bytes | bytearray, now: int) -> None:
        self._since = {button: now for button in range(len(BUTTONS)) if down_at_power_on[button]}
        self._from_power_on = set(self._since)
        self._used = set(self._since)
        self.stuck: set[int] = set()
        # The last press was a long one.
        self.was_held = False

    def sense(self, button: int, down: int, at: int) -> int | None:
        if down:
            self._since[button] = at
            return button if button < OK else None
        held_ms = at - self._since.pop(button, at)
        self_test = button in self._from_power_on
        used = button in self._used
        for group in (self._from_power_on, self._used, self.stuck):
            group.discard(button)
        if used or button < OK:
            return SELF_TEST if self_test else None
        # When one of the small buttons is stuck, holding the other stands in for it.
        other = OK + NEXT - button
        self.was_held = held_ms >= HOLD_MS and not self.stuck
        return other if held_ms >= HOLD_MS and other in self.stuck else button

    def poll(self, now: int) -> int | None:
        for button in self._since:
            if now >= self._due(button):
                if now - self._since[button] < _STUCK_MS[button]:
                    self._used.add(button)
                    return MENU
                self.stuck.add(button)
                self._used.add(button)
                self._from_power_on.discard(button)
                return STUCK
        return None

    def due(self) -> int:
        return min(self._due(button) for button in self._since) if self._since else NEVER

    def _due(self, button: int) -> int:
        if button in self.stuck:
            return NEVER
        wait_ms = _STUCK_MS[button]
        if button >= OK and button not in self._used:
            if OK + NEXT - button in self.stuck:
                wait_ms = _LONG_HOLD_MS
            elif button == OK:
                wait_ms = HOLD_MS
        return self._since[button] + wait_ms
