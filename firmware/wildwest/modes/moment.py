"""After a match: its turning point and a better turn for each side, and playing on from one."""

from wildwest.game.dice import Chance
from wildwest.languages import Catalogue
from wildwest.modes.practice import Practice
from wildwest.opponent.evaluation import POINT
from wildwest.opponent.hindsight import Hindsight, Moment
from wildwest.portable import Iterator
from wildwest.rules.actions import Action, Move
from wildwest.rules.board import Board
from wildwest.rules.errors import Refused
from wildwest.rules.fields import FIELDS, HOME
from wildwest.storage.flash import Flash
from wildwest.storage.journal import Journal
from wildwest.tracking.buttons import OK
from wildwest.ui import styles
from wildwest.ui.film import Frame, film
from wildwest.ui.screen.captions import move_words
from wildwest.ui.screen.font import PAWNS, dice_signs

_MOMENTS = 3
_WAITING = [({FIELDS // 2: styles.ADVISED}, "", 1 << 29)]


class BestMoment(Practice):
    kept = ("cowboys", "indians", "help_cowboys", "help_indians", "river")

    def __init__(self, flash: Flash, chance: Chance, closed: bytearray, now: int) -> None:
        super().__init__(flash, chance, closed, now)
        try:
            board = self.real_settings.board("standard")
        except (Refused, OSError):
            board = Board()
        self._hindsight = Hindsight(Journal(flash).lines, board)
        self._search = self._hindsight.search()
        # Which of the three is on show, and that moment if there is one and it has been found.
        self._place = 0
        self.moment: Moment | None = None
        self.progress.practice = "looking_back"
        self._turn_to(0)

    @property
    def is_playing_on(self) -> bool:
        return self.progress.practice == "playing_on"

    @property
    def is_searching(self) -> bool:
        return self._place >= len(self._hindsight.moments)

    def think(self) -> bool:
        was_searching = self.is_searching
        for _ in () if self.is_playing_on else self._search:
            if was_searching and not self.is_searching:
                self._turn_to(self._place)
            return True
        return super().think()

    def text(self, words: Catalogue) -> str:
        moment, place = self.moment, self._place
        if self.is_playing_on:
            return ""
        title = (
            words["moment_better"].format(PAWNS[place - 1]) if place else words["moment_turning"]
        )
        if not moment:
            news = words["thinking" if self.is_searching else "moment_none"]
            return f"{title}|{news}|{words['menu_keys_start']}"
        tenths = (10 * moment.gain + POINT // 2) // POINT
        points = f"{tenths // 10}{words['decimal_mark']}{tenths % 10}"
        dice = f"{PAWNS[moment.side]} {dice_signs(moment.match.rolled)}"
        head = dice + " " + words["moment_turn"].format(moment.match.turns)
        pages = [f"{title}|{head}|{_listed(moment.shown, words)}"]
        if place:
            pages.append(f"{words['moment_played']}|{_listed(moment.played, words)}")
        return "||".join(
            pages + [words["moment_worth"].format(points) + "|" + words["moment_keys"]]
        )

    def press(self, button: int, now: int) -> None:
        if self.is_playing_on:
            if button == OK and self.view.match.phase == "over":
                self.leave()
            else:
                self.pass_on(button, now)
        elif button == OK and self.moment:
            self.progress.practice = "playing_on"
            self.show(())
            # Nothing that was only shown has to be taken away.
            self.tracker.begin(self.moment.match)
            self.progress.practise(self.moment.match, [], self._place + 1)
            self.controls.note_touch()
        elif self._place + 1 < _MOMENTS:
            self._turn_to(self._place + 1)
        else:
            self.leave()

    def _turn_to(self, place: int) -> None:
        self._place = place
        self.moment = None if self.is_searching else self._hindsight.moments[place]
        self.show(self._again_and_again(self.moment) if self.moment else _WAITING)
        if self.moment:
            self.progress.practise(self.moment.match, [], place + 1)

    def _again_and_again(self, moment: Moment) -> Iterator[Frame]:
        """Aloud only once. Where the pawns went instead is marked as a warning."""
        instead = [
            action.target
            for action in moment.played
            if isinstance(action, Move) and action.target != HOME and action not in moment.shown
        ]
        is_first = True
        while True:
            for scene, tune, ms in film(self, moment.match, moment.shown):
                for field in instead:
                    scene.setdefault(field, styles.target(styles.RISKY))
                yield scene, tune if is_first else "", ms
            is_first = False


def _listed(actions: list[Action], words: Catalogue) -> str:
    moves = [move_words(action, words) for action in actions if isinstance(action, Move)]
    return "|".join(moves) or words["moment_pass"]
