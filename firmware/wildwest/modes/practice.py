"""What the lessons, the puzzles and the best moment share: films, and a game that is not saved."""

from wildwest.game.dice import Chance
from wildwest.languages import Catalogue, catalogue
from wildwest.mode import NEVER, Scene
from wildwest.modes.play import Play
from wildwest.portable import Iterable, Iterator
from wildwest.rules.fields import FIELDS
from wildwest.storage.flash import Flash, RamFlash
from wildwest.storage.settings import FILE, Settings
from wildwest.storage.tally import Tally
from wildwest.tracking.buttons import MENU, SELF_TEST
from wildwest.ui.film import Frame
from wildwest.ui.screen.pages import wrap

_BOARDS_OWN = (
    "language", "mustangs", "screen", "colours", "volume", "brightness", "budget_ma", "faulty",
    "chores",
)  # fmt: skip


class Practice(Play):
    """`kept` names more of the board's settings that hold here, and `fixed` is lines of others."""

    kept: tuple[str, ...] = ()
    fixed = ""

    def __init__(self, flash: Flash, chance: Chance, closed: bytearray, now: int) -> None:
        self.real_settings, scratch = Settings(flash), RamFlash()
        lines = [f"{name} {self.real_settings.get(name)}" for name in _BOARDS_OWN + self.kept]
        scratch.write(FILE, ["\n".join(lines + ["guide off", self.fixed]).encode()])
        super().__init__(scratch, chance, closed, now)
        self.real_tally = self.computer.tally = Tally(flash, self.real_settings)
        self.progress.lesson, self.progress.practice = 1, "lesson"
        self._is_leaving = self._was_touched = False
        self._film: Iterator[Frame] = iter(())
        self._frame: Scene | None = None
        self._frame_due = NEVER

    def text(self, words: Catalogue) -> str:
        """What the screen says in place of the game's own words, if anything."""
        raise NotImplementedError

    def prompts(self) -> list[str]:
        """The game's own words."""
        return super().captions()

    def press(self, button: int, now: int) -> None:
        raise NotImplementedError

    @property
    def is_showing(self) -> bool:
        """Whether a film has the lights."""
        return self._frame is not None

    def show(self, frames: Iterable[Frame]) -> None:
        """With no frames, it gives the lights back to the game."""
        self._film, self._frame_due, self.due = iter(frames), 0, 0

    def leave(self) -> None:
        self._is_leaving = True

    def sense(self, switch: int, closed: int, now: int) -> None:
        super().sense(switch, closed, now)
        self._was_touched = self._was_touched or switch < FIELDS
        # To the game, a button that is down when it starts would ask for the self-test.
        if self._is_leaving and self.buttons.due() == NEVER:
            self.leaving_for = "put_back" if self._was_touched else "game"

    def tick(self, now: int) -> None:
        super().tick(now)
        if now >= self._frame_due:
            self._frame, self._frame_due, self.changed = None, NEVER, True
            for scene, tune, ms in self._film:
                self._frame, self.sound, self._frame_due = scene, tune or self.sound, now + ms
                break
        self.due = min(self.due, self._frame_due)

    def scene(self, now: int) -> Scene:
        return super().scene(now) if self._frame is None else self._frame

    def predict(self, switch: int, closed: int) -> Scene | None:
        return None if self.is_showing else super().predict(switch, closed)

    def captions(self) -> list[str]:
        if self._is_leaving:
            return []
        text = self.text(catalogue(self.settings.get("language")))
        return wrap(text) if text else self.prompts()

    def _obey(self, gesture: int, now: int) -> None:
        self.sound = "click"
        if gesture == MENU:
            self.leave()
        elif gesture < MENU:
            self.press(gesture, now)
        elif gesture != SELF_TEST:
            self.pass_on(gesture, now)
        self._follow()

    def pass_on(self, gesture: int, now: int) -> None:
        """The press does what it does in a match."""
        super()._obey(gesture, now)
