"""The lessons and the puzzles. When a die beckons, its side's button leads on, with no word."""

from wildwest.game.dice import Chance
from wildwest.game.exercise import Exercise, exercise_lines
from wildwest.game.situation import ASKING, MENDING, OTHER_DIE, TO_DUEL, TO_MOVE, TO_ROLL
from wildwest.languages import Catalogue
from wildwest.mode import Scene
from wildwest.modes.practice import Practice
from wildwest.opponent.hindsight import played_out
from wildwest.portable import Iterator
from wildwest.rules.actions import Action, Move
from wildwest.rules.fields import COWBOYS, FIELDS, INDIANS, LISTS, MUSTANG, NOWHERE, field_name
from wildwest.storage.flash import Flash
from wildwest.tracking.buttons import NEXT, OK
from wildwest.ui import styles
from wildwest.ui.film import Frame, film
from wildwest.ui.lights import draw_beckoning
from wildwest.ui.menu import sign_scene
from wildwest.ui.screen.captions import captions, move_words

_PICTURES = "♙♟♘♞"
# The verdicts. SWAPPED: a pawn has come to the loser's post, but none has left the duel's field.
PRAISE, MISS, SWAPPED = "praise", "miss", "swapped"
_SIGN_MS = 1500


class Lessons(Practice):
    """They begin at the first that the player has not passed."""

    kind = "lessons"
    fixed = "help_cowboys warnings\nriver lit"

    def __init__(self, flash: Flash, chance: Chance, closed: bytearray, now: int) -> None:
        """The game's own `chance` is not drawn on."""
        super().__init__(flash, Chance(bytes), closed, now)
        self._lines = exercise_lines(self.kind)
        self.is_setting_up = True
        # The last verdict that was sounded, and a duel's field until its beaten pawn is lifted.
        self._told, self._to_clear = "", NOWHERE
        passed = self.real_tally.of(self.kind)
        self._begin(([at for at in range(len(self._lines)) if not passed >> at & 1] + [0])[0] + 1)

    @property
    def is_done(self) -> bool:
        return self.number > len(self._lines)

    def verdict(self) -> str:
        """Nothing until the turn has been played."""
        view = self.view
        if not (view.situation == TO_ROLL and view.match.turn == INDIANS and view.is_settled):
            return ""
        if not self._is_right([line for line in self.progress.record() if line.startswith("move")]):
            return MISS
        return PRAISE if self._to_clear == NOWHERE else SWAPPED

    def sense(self, switch: int, closed: int, now: int) -> None:
        if switch == self._to_clear:
            self._to_clear = NOWHERE
        if switch < FIELDS and self.is_showing and not self.is_done:
            self.show(())
        super().sense(switch, closed, now)

    def tick(self, now: int) -> None:
        super().tick(now)
        self.facing = COWBOYS
        event, _, _ = self.announcer.fanfare
        is_quiet = self.announcer.announced is self.tracker.match and not event
        if is_quiet and not self.is_done and (verdict := self.verdict()) != self._told:
            self._told = verdict
            if verdict == SWAPPED:
                self.sound, self.changed = "ask", True
            elif verdict:
                self._keep(verdict)
                self.show(self._judgement(verdict))

    def scene(self, now: int) -> Scene:
        scene, situation = super().scene(now), self.view.situation
        if self.is_showing:
            return scene
        if self.verdict() == SWAPPED:
            scene[self._to_clear] = styles.WANTED[self.view.match.cells[self._to_clear]]
        if situation == OTHER_DIE:
            draw_beckoning(scene, *self.progress.dice.awaited)
        elif situation in (TO_ROLL, TO_DUEL) or (self.is_setting_up and situation == TO_MOVE):
            draw_beckoning(scene, 0, COWBOYS)
        return scene

    def predict(self, switch: int, closed: int) -> Scene | None:
        may_throw = not self.is_setting_up and self.view.match.turn == COWBOYS
        return super().predict(switch, closed) if switch < FIELDS or may_throw else None

    def text(self, words: Catalogue) -> str:
        if self.is_done:
            return words["lesson_done_" + self.kind]
        if self.is_setting_up:
            pieces = " ".join(
                picture + ",".join(self.exercise.names(kind))
                for picture, (kind, _) in zip(_PICTURES, LISTS)
                if self.exercise.names(kind)
            )
            ready = "lesson_only_these" if self.view.situation == MENDING else "lesson_ready"
            return f"{self.number}/{len(self._lines)} {self._heading(words)}{pieces}|{words[ready]}"
        verdict = self.verdict()
        if verdict == SWAPPED:
            return words["lesson_swapped"].format(field_name(self._to_clear))
        keys = words["lesson_next" if verdict == PRAISE else "lesson_again"]
        return verdict and self._comment(words, verdict, keys)

    def prompts(self) -> list[str]:
        tip = {TO_ROLL: "_rule", TO_MOVE: "_task"}.get(self.view.situation)
        return captions(self, "teach_" + self.exercise.name + tip if tip else "")

    def press(self, button: int, now: int) -> None:
        if self.is_done:
            self.leave()
            return
        self.show(())
        verdict, match = self.verdict(), self.view.match
        if self.view.situation == ASKING:
            self.pass_on(max(button, OK), now)
        elif button == NEXT:
            self._keep(verdict)
            self._begin(self._following())
        elif self.is_setting_up and not self.view.is_rebuilding:
            self.is_setting_up = False
            self._introduce()
        elif verdict == SWAPPED:
            self._to_clear = NOWHERE
        elif verdict:
            self._keep(verdict)
            self._begin(self.number + (verdict == PRAISE), is_retry=verdict == MISS)
        else:
            # Under a mustang's magnet the pawns change places unfelt.
            field = match.contested
            if field != NOWHERE and (
                self.tracker.occupancy.plain or not match.cells[field] & MUSTANG
            ):
                self._to_clear = field
            self.pass_on(button, now)

    def _begin(self, number: int, is_retry: bool = False) -> None:
        self.number, self._is_retry = number, is_retry
        self._told, self._to_clear = "", NOWHERE
        self.is_setting_up = not self.is_done
        if self.is_done:
            scene = sign_scene("★", styles.SIGN[0])
            draw_beckoning(scene, 0, COWBOYS)
            self.show([(scene, "winner", 1 << 29)])
        else:
            self.exercise = Exercise(self._lines[number - 1])
            self._deal()
            self.controls.note_touch()

    def _keep(self, verdict: str) -> None:
        if verdict == PRAISE:
            self.real_tally.mark_passed(self.kind, self.number)

    def _judgement(self, verdict: str) -> Iterator[Frame]:
        if verdict == PRAISE:
            yield sign_scene("★", styles.SIGN[0]), PRAISE, _SIGN_MS
        else:
            yield sign_scene("×", styles.SIGN[1]), MISS, _SIGN_MS

    def _acted_out(self, moves: list[Move]) -> Iterator[Frame]:
        start = match = self.exercise.match(is_rolled=True)
        actions: list[Action] = []
        for move in moves:
            match = played_out(match, move, actions)
        return film(self, start, actions)

    def _follow(self) -> None:
        super()._follow()
        self.facing = COWBOYS
        if self.tracker.actions:
            self.is_setting_up = False
        elif self._is_retry and self.tracker.movers and self.kind == "lessons":
            self.computer.hint = self.exercise.best[0], "try"

    # What the puzzles do otherwise.

    def _deal(self) -> None:
        self.progress.practise(
            self.exercise.match(is_rolled=False), self.exercise.dice, self.number
        )

    def _introduce(self) -> None:
        self.show(self._acted_out(self.exercise.best[:1]))

    def _is_right(self, played: list[str]) -> bool:
        return any(str(move) in played for move in self.exercise.best)

    def _following(self) -> int:
        return self.number + 1

    def _heading(self, words: Catalogue) -> str:
        return f"{words['lesson_' + self.exercise.name]}|{words['lesson_set_up']} "

    def _comment(self, words: Catalogue, verdict: str, keys: str) -> str:
        return words[f"verdict_{self.exercise.name}_{verdict}"] + "|" + keys


class Puzzles(Lessons):
    """The dice are already thrown, every duel is won, and the answer is acted out afterwards."""

    kind = "puzzles"
    fixed = "help_cowboys moves\nriver lit"

    def prompts(self) -> list[str]:
        is_last = len(self.view.match.dice) < 2
        tip = "teach_one_move" if is_last else "teach_two_moves"
        return captions(self, tip if self.view.situation == TO_MOVE else "")

    def _deal(self) -> None:
        self.progress.practise(self.exercise.match(is_rolled=True), [5, 2] * 2, self.number)

    def _introduce(self) -> None:
        self.sound = "roll"

    def _is_right(self, played: list[str]) -> bool:
        return sorted(played) == sorted(str(move) for move in self.exercise.best)

    def _following(self) -> int:
        """A long NEXT leads to the next grade, and from the last to the first."""
        if not self.buttons.was_held:
            return self.number % len(self._lines) + 1
        grade = f"grade={self.exercise.grade + 1} ".encode()
        return ([at for at, line in enumerate(self._lines) if grade in line] + [0])[0] + 1

    def _judgement(self, verdict: str) -> Iterator[Frame]:
        yield from super()._judgement(verdict)
        yield from self._acted_out(self.exercise.best)

    def _heading(self, words: Catalogue) -> str:
        return "★" * self.exercise.grade + "|"

    def _comment(self, words: Catalogue, verdict: str, keys: str) -> str:
        exercise = self.exercise
        gain = exercise.names("gain")[0].replace(".", words["decimal_mark"])
        lines = [words["verdict_" + verdict], words["verdict_gain"].format(gain), keys, ""]
        for move, why in zip(exercise.best, exercise.names("why")):
            lines += [move_words(move, words), words["why_" + why]]
        return "|".join(lines)
