"""What each button does."""

from wildwest.game.announcer import Announcer
from wildwest.game.computer import Computer
from wildwest.game.menu import Menu, change_setting
from wildwest.game.progress import Progress
from wildwest.game.situation import (
    MATCH_OVER,
    OTHER_DIE,
    ROUND_OVER,
    TO_DUEL,
    TO_MOVE,
    TO_ROLL,
    TO_START,
)
from wildwest.game.undo import undo
from wildwest.portable import Callable, Iterator
from wildwest.rules.fields import NOWHERE
from wildwest.tracking.buttons import MENU, NEXT, OK, STUCK, Buttons


class Controls:
    def __init__(
        self, progress: Progress, computer: Computer, buttons: Buttons, announcer: Announcer
    ) -> None:
        self._progress, self._computer = progress, computer
        self._buttons, self._announcer = buttons, announcer
        self.menu: Menu | None = None
        self.start_page: Menu | None = None
        self.asks_magnets = self.asks_extra_time = False
        # Why the last press was refused, until anything else is done: a key under [refusal].
        self.refusal = ""
        # What a press has begun and the game is to finish: an undo, or a pass.
        self.deferred: Iterator[None] | None = None
        # The mode that the menu has asked for.
        self.leaving_for = ""
        # Stores the last touches, and says whether it could. The supervisor has those.
        self.keep_misread: Callable[[], bool] = lambda: False
        self.note_touch()

    def note_touch(self) -> None:
        """The start page shows by itself while the board is empty, and gives way to any piece."""
        self.refusal = ""
        is_starting = self._progress.stage == "setup" and self._progress.awaited == TO_START
        self.asks_magnets = is_starting and self._doubts_mustangs(True)
        if not is_starting or any(self._progress.tracker.occupancy.filled):
            self.start_page = None
        else:
            self.start_page = self.start_page or self._open_menu(is_start_page=True)

    def press(self, gesture: int, now: int) -> str:
        """Returns the tune that answers it, if any."""
        self._progress.notice = ""
        self.refusal = ""
        was_asked, self.asks_extra_time = self.asks_extra_time, False
        if gesture == STUCK:
            self.menu = None if OK in self._buttons.stuck else self.menu
            self._progress.notice = "stuck_button"
            return "wrong"
        if gesture == MENU:
            self.menu = None if self.menu else self._open_menu()
        elif self.menu:
            self._in_menu(self.menu, gesture)
        elif gesture in (OK, NEXT) and self.asks_magnets:
            change_setting(self._progress, "mustangs", "magnets" if gesture == OK else "plain")
            self.asks_magnets = False
        elif gesture in (OK, NEXT) and self.start_page:
            self._in_menu(self.start_page, gesture)
        elif gesture == NEXT and self._progress.awaited == TO_START:
            # As on an empty board, the first NEXT leads to the map.
            self.start_page = self._open_menu(is_start_page=True)
            self.start_page.step(1)
        elif self._progress.awaited == MATCH_OVER:
            return self._after_the_match(gesture, was_asked)
        elif gesture == OK:
            return self._ok()
        elif gesture == NEXT:
            self._next()
        else:
            return self._side(gesture, now)
        return "click"

    def may_pass(self) -> bool:
        tracker = self._progress.tracker
        return (
            tracker.settled
            and not self._computer.decides(tracker.match)
            and tracker.match.may_pass(tracker.movers)
        )

    def _after_the_match(self, button: int, was_asked: bool) -> str:
        """OK leads to a new match. Extra time takes the result back, so it takes NEXT and OK."""
        if button == NEXT:
            self.asks_extra_time = not was_asked
        elif button != OK:
            self.leaving_for = "moment"
        elif was_asked:
            self._progress.extend()
        else:
            self._progress.new_match()
            self.note_touch()
        return "click"

    def _side(self, side: int, now: int) -> str:
        progress, computer, dice = self._progress, self._computer, self._progress.dice
        awaited = progress.awaited
        if dice.is_rolling_for(side):
            return ""
        if any(progress.tracker.occupancy.filled):
            self.start_page = None
        if awaited == TO_START and self._doubts_mustangs(progress.tracker.occupancy.plain):
            self.asks_magnets = True
            self._announcer.note_refusal()
            return "ask"
        presser, throwers = side, progress.throwers()
        if side not in throwers and 1 - side in self._buttons.stuck:
            side = 1 - side
        if not progress.tracker.settled or side not in throwers:
            return self._refuse(self._what_comes_first())
        progress.guide.dismiss()
        if awaited == OTHER_DIE:
            die, _ = dice.awaited
            dice.tumble([die], presser, now)
            progress.reveal()
            return "drumroll" if dice.duel else "roll"
        is_duel = awaited == TO_DUEL
        progress.throw(side)
        die = int(is_duel and side != progress.base.turn)
        other = 1 - side if is_duel else side
        if computer.plays_alone(other) or not (
            is_duel or (progress.base.options.teams and not computer.is_partner(side))
        ):
            dice.tumble([0, 1], presser, now)
            progress.reveal()
        else:
            dice.tumble([die], presser, now)
            dice.awaited = 1 - die, other
        return "drumroll" if is_duel else "roll"

    def _doubts_mustangs(self, is_felt: bool) -> bool:
        """Whether the pawns stand, and the herd `is_felt` or is not, against the setting."""
        occupancy, board = self._progress.tracker.occupancy, self._progress.base.board
        wanted = [(at, True) for at in board.posts[0] + board.posts[1]]
        return occupancy.plain == is_felt and all(
            occupancy.filled[at] == filled or at in occupancy.dead
            for at, filled in wanted + [(at, is_felt) for at in board.herd]
        )

    def _what_comes_first(self) -> str:
        awaited = self._progress.awaited
        is_dictated = self._computer.decides(self._progress.tracker.match)
        return "computers_move" if is_dictated and awaited == TO_MOVE else awaited

    def _refuse(self, refusal: str) -> str:
        tracker = self._progress.tracker
        is_question = tracker.insist()
        if tracker.settled and not is_question:
            self.refusal = refusal
        self._announcer.note_refusal()
        return "ask" if is_question else "wrong"

    def _ok(self) -> str:
        progress, tracker = self._progress, self._progress.tracker
        awaited = progress.awaited
        if tracker.asking != NOWHERE:
            tracker.accept()
        elif awaited == ROUND_OVER:
            progress.guide.dismiss()
            progress.end_round()
            return "winner" if progress.awaited == MATCH_OVER else "click"
        elif tracker.glowing != NOWHERE:
            tracker.accept()
            self.deferred = self._pass_once_read()
        elif self.may_pass():
            tracker.pass_die()
        elif progress.stage == "play":
            first = self._what_comes_first()
            return self._refuse(
                "no_pass" if first == TO_MOVE else "no_ok" if first == TO_ROLL else first
            )
        return "click"

    def _next(self) -> None:
        progress, tracker = self._progress, self._progress.tracker
        if tracker.asking != NOWHERE:
            tracker.question.offer_next()
        elif not (tracker.occupancy.dead and tracker.insist()) and (
            progress.awaited == TO_MOVE and not self._computer.decides(tracker.match)
        ):
            self._computer.ask_for_hint(tracker)

    def _open_menu(self, is_start_page: bool = False) -> Menu:
        return Menu(self._progress, is_start_page)

    def _in_menu(self, menu: Menu, button: int) -> None:
        if button == NEXT and self._buttons.was_held:
            menu.step(-1)
            return
        order = menu.press(button)
        if order:
            self.menu = None
        if order == "undo":
            self.deferred = self._undo()
        elif order == "misread":
            self._progress.notice = "misread" if self.keep_misread() else "unsaved"
        elif order == "new":
            self._progress.new_match()
            self.note_touch()
        elif order in ("self_test", "lessons", "puzzles"):
            self.leaving_for = order

    def _pass_once_read(self) -> Iterator[None]:
        """The game runs the tracker's work before this."""
        yield None
        if self.may_pass():
            self._progress.tracker.pass_die()
        self.deferred = None

    def _undo(self) -> Iterator[None]:
        self.keep_misread()
        yield from undo(self._progress, self._computer.decides)
        self.note_touch()
        self.deferred = None
