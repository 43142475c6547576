"""The menu and the start page: NEXT goes on, and OK changes, opens or does an item."""

from wildwest.game.guide import RULES
from wildwest.game.progress import Progress
from wildwest.rules.fields import COLUMNS, FIELDS, field_names
from wildwest.rules.options import CHOICES as MATCH_CHOICES
from wildwest.rules.options import HOUSE_RULES
from wildwest.storage.settings import CHOICES, SOLO_SEATS
from wildwest.tracking.buttons import NEXT, OK

# In this order undo, the language, mute, a new match and the computer each take at most 5 presses.
TOP = (
    "undo", "speech", "new", "computer", "lessons", "seats", "rules", "board", "tally", "puzzles",
    "player",
)  # fmt: skip
GROUPS = {
    "speech": ("language", "mute", "volume"),
    "seats": ("players", "cowboys", "indians", "guide", "help_cowboys", "help_indians", "how"),
    "rules": ("map",) + tuple(name for name, _ in HOUSE_RULES),
    "board": (
        "mustangs",
        "screen",
        "brightness",
        "colours",
        "river",
        "faulty",
        "self_test",
        "misread",
    ),
}
START_PAGE = ("language", "map", "computer", "quick", "lessons", "puzzles", "player")
ITEMS = tuple(item for top in TOP for item in GROUPS.get(top, (top,)))

# Short ways to a setting: its name, and the values that OK goes round.
_SHORTCUTS = {
    "computer": ("indians", SOLO_SEATS),
    "mute": ("volume", ("2", "0")),
    "quick": ("goal", ("none", "3")),
}
# How many more presses of OK an item takes: to confirm, to pick a field, or to read on.
_DEPTHS = {"new": 1, "faulty": 2, "how": len(RULES)}


def route(item: str) -> list[int]:
    """The presses that lead from a menu just opened to that item."""
    for top in GROUPS:
        if item in GROUPS[top]:
            return route(top) + [OK] + [NEXT] * GROUPS[top].index(item)
    return [NEXT] * TOP.index(item)


def change_setting(progress: Progress, name: str, value: str) -> None:
    """Saves it, and puts it to use. A rule or a map waits for a match that has not begun."""
    settings, base, tracker = progress.settings, progress.base, progress.tracker
    if not settings.change(name, value):
        progress.notice = "unsaved"
    if name in MATCH_CHOICES and not base.round:
        base.options.set(name, value)
        progress.open(base.options)
    elif name == "map" and not base.round:
        progress.open(base.options, value)
    elif name == "guide":
        progress.guide.restart()
    elif name in ("cowboys", "indians", "faulty", "mustangs"):
        tracker.occupancy.feel(settings.has_plain_mustangs)
        tracker.reread()


class Menu:
    def __init__(self, progress: Progress, is_start_page: bool = False) -> None:
        self.progress, self._settings = progress, progress.settings
        self.is_start_page = is_start_page
        # The open group, or "" at the top.
        self.group = ""
        self.index = 0
        # How far into an item: 1 is "really?" for a new match; 1 and 2 pick a column and a row.
        self.depth = 0
        # The field offered for marking as faulty.
        self.field = (progress.tracker.wrong + [0])[0]

    @property
    def items(self) -> tuple[str, ...]:
        return START_PAGE if self.is_start_page else GROUPS.get(self.group, TOP)

    @property
    def item(self) -> str:
        return self.items[self.index]

    @property
    def group_index(self) -> int:
        return TOP.index(self.group)

    def setting(self) -> tuple[str, tuple[str, ...]]:
        """The setting that the item changes, and its values; none if it is no setting."""
        return _SHORTCUTS.get(self.item) or (self.item, CHOICES.get(self.item, ()))

    def value(self) -> str:
        """The item's setting. Until the first roll, a rule is the coming match's own."""
        base, (name, _) = self.progress.base, self.setting()
        if name in MATCH_CHOICES and not base.round:
            return base.options.get(name)
        return self._settings.get(name)

    def place(self) -> int:
        """Of the value among the item's own. Any volume but 0 is sound, as the first is."""
        _, values = self.setting()
        return values.index(self.value()) if self.value() in values else 0

    def next_value(self) -> str:
        _, values = self.setting()
        return values[(self.place() + 1) % len(values)]

    def press(self, button: int) -> str:
        """Changes settings itself. Returns any other item that was chosen, which ends the menu."""
        item, (name, values) = self.item, self.setting()
        if button == NEXT:
            self.step(1)
        elif button != OK or item == "tally":
            return self._go_back()
        elif values:
            change_setting(self.progress, name, self.next_value())
            if item == "quick":
                change_setting(self.progress, "start", "book" if self.value() == "none" else "open")
        elif item in GROUPS:
            self.group, self.index = item, 0
        elif self.depth < _DEPTHS.get(item, 0):
            self.depth += 1
        else:
            if item == "faulty":
                occupancy = self.progress.tracker.occupancy
                occupancy.dead ^= {self.field}
                change_setting(self.progress, "faulty", " ".join(field_names(occupancy.dead)))
            return item
        return ""

    def step(self, way: int) -> None:
        if self.item != "faulty" or not self.depth:
            self.index = (self.index + way) % len(self.items)
            self.depth = 0
        elif self.depth == 1:
            self.field += (self.field + way) % COLUMNS - self.field % COLUMNS
        else:
            self.field = (self.field + way * COLUMNS) % FIELDS

    def _go_back(self) -> str:
        if self.depth:
            self.depth -= 1
        elif self.group:
            self.index, self.group = self.group_index, ""
        else:
            return "back"
        return ""
