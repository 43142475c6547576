"""The match in progress, from its set-up to its winner: what is final, and keeping that saved."""

from wildwest.game import situation
from wildwest.game.dice import Chance, Dice
from wildwest.game.guide import Guide
from wildwest.portable import Callable, Iterable, Iterator
from wildwest.rules.actions import Action, Extend, Roll, Round
from wildwest.rules.board import Board
from wildwest.rules.errors import Refused
from wildwest.rules.fields import FIELDS, MUSTANG
from wildwest.rules.match import Match
from wildwest.rules.options import Options
from wildwest.rules.record import opening_lines
from wildwest.storage.archive import Archive, Notes
from wildwest.storage.flash import Flash
from wildwest.storage.settings import Settings
from wildwest.storage.tally import Tally
from wildwest.tracking.occupancy import Occupancy
from wildwest.tracking.tracker import Tracker


class Progress:
    """`stage` is setup, play or over. `base` is the match as far as it is final."""

    def __init__(
        self,
        flash: Flash,
        settings: Settings,
        tally: Tally,
        chance: Chance,
        occupancy: Occupancy,
        computer_decides: Callable[[Match], bool],
    ) -> None:
        self.flash, self.settings, self.tally, self._chance = flash, settings, tally, chance
        self.archive = Archive(flash)
        self.journal = self.archive.journal
        self.notes = notes = Notes(self.journal.notes)
        self.dice = Dice(chance)
        self.guide = Guide(notes.tips_seen)
        # What the players are being told, until the next press: a key under [notice], or "".
        self.notice = "oldest_go" if self.archive.last_to_go else ""
        if settings.bad_line:
            self.notice = "bad_settings"
        # The players have been told that a new match would lose this one.
        self._may_lose = False
        # Fields whose piece an undo has changed without emptying them.
        self.replaced: list[int] = []
        # The number of the lesson, puzzle or moment that stands in for a match, or 0.
        self.lesson = 0
        # What kind that is: lesson (a puzzle too), looking_back or playing_on.
        self.practice = ""
        self.stage = "play"
        self.base = self.before_throw = Match(self._board("standard"))
        self.tracker = Tracker(self.base, occupancy, computer_decides)
        if not self._replay():
            self.new_match()
            return
        self.dice.put_back(notes.dice)
        occupancy.expect_lifts(notes.stale)
        if notes.unconfirmed or not self.base.between_rounds:
            self.tracker.begin(self.base, notes.rebuilding)
            if notes.result:
                self.tracker.hold(notes.result)
        else:
            self._between_rounds(())

    @property
    def awaited(self) -> str:
        """What the match waits for, as one of the names in situation.py."""
        match = self.tracker.match
        if self.stage == "over":
            return situation.MATCH_OVER
        if match.between_rounds:
            return situation.ROUND_OVER
        if self.dice.hidden:
            return situation.OTHER_DIE
        return situation.BY_PHASE[match.phase] if self.base.round else situation.TO_START

    def throwers(self) -> tuple[int, ...]:
        """The sides whose button would throw a die now."""
        awaited = self.awaited
        if awaited == situation.OTHER_DIE:
            _, side = self.dice.awaited
            return (side,)
        if awaited in (situation.TO_DUEL, situation.TO_START):
            return (0, 1)
        return (self.tracker.match.turn,) if awaited == situation.TO_ROLL else ()

    def pending(self) -> tuple[Action, ...]:
        """What the board understands beyond `base`."""
        if self.stage == "setup" and self.base.round and self.tracker.settled:
            return (self._round(self.tracker.match.turn),)
        return self.tracker.actions

    def record(self) -> Iterator[str]:
        """The record as far as it is shown, with what is pending."""
        shown = len(self.journal) - bool(self.dice.hidden)
        for index, line in enumerate(self.journal.lines()):
            if index < shown:
                yield line
        yield from map(str, self.pending())

    def throw(self, side: int) -> None:
        """Makes the pending actions final, then draws and saves a roll or a duel to `reveal`."""
        actions: tuple[Action, ...] = self.tracker.actions
        if self.stage == "setup":
            actions = (self._round(side),)
            self.archive.note_round(self.base, len(self.journal))
        self.base = self.base.after(actions[0]) if self.stage == "setup" else self.tracker.match
        self.stage, self.notes = "play", Notes({})
        throw = self.base.throwing(self.dice.draw())
        self.dice.note(throw, self.base.turn, self.base.contested)
        self.dice.hidden = throw
        self.before_throw = self.base
        self._revealed = self.base.after(throw)
        self.tracker.begin(self.base)
        self._save(actions + (throw,))

    def reveal(self) -> None:
        self.base = self._revealed
        self.dice.hidden = None
        self.tracker.begin(self.base)

    def end_round(self) -> None:
        self.base = self.tracker.match
        self._between_rounds(self.tracker.actions)

    def extend(self) -> None:
        self.base = self.base.after(Extend())
        self._between_rounds((Extend(),))

    def new_match(self) -> None:
        if self.tracker.held:
            self.end_round()
        begun = bool(self.base.round)
        if begun:
            notice = self.archive.keep()
            if notice == "full" and not self._may_lose:
                self.notice, self._may_lose = notice, True
                return
            self.notice = notice or ("" if self.stage == "over" else "put_away")
            self.notes.foals, self._may_lose = None, False
            self.notes.ended = [self.archive.number] + self.dice.undone
        self.dice = Dice(self._chance)
        self.open(self.settings.options(), self.settings.get("map"), begun)

    def open(self, options: Options, map_name: str = "", is_another_match: bool = False) -> None:
        """Starts the record afresh, on the same map unless one is named."""
        notes, board = self.notes, self._board(map_name) if map_name else self.base.board
        self.archive.begin(is_another_match)
        if any(field not in board.inner for field in notes.foals or ()):
            notes.foals = None
        notes.needs_sheet = notes.needs_sheet or board.ground != self.base.board.ground
        self.base = Match(board, options)
        self._between_rounds(opening_lines(options, board), is_another_match)

    def practise(self, match: Match, dice: list[int], lesson: int) -> None:
        """Goes on from a position that no record holds, once the pieces stand there."""
        tracker, cells = self.tracker, match.cells
        if self.stage == "setup":
            # No herd was ever set up, so none is to be taken away.
            tracker.begin(match)
        old = tracker.match.cells
        self.replaced = [at for at in range(FIELDS) if old[at] and 0 != cells[at] != old[at]]
        self.base, self.stage, self.lesson = match, "play", lesson
        self.dice, self.notes.foals = Dice(self._chance), None
        self.dice.put_back(dice)
        self.dice.roller = match.turn
        self.journal.cut(0)
        tracker.occupancy.expect_lifts(())
        tracker.begin(match, rebuild=True)
        if tracker.occupancy.plain:
            tracker.occupancy.to_herd += [at for at in range(FIELDS) if cells[at] & MUSTANG]

    def await_pieces(self) -> None:
        """They have been used for something else, so where they stand is no move."""
        if self.stage == "play" and not (self.tracker.held or self.base.between_rounds):
            self.tracker.begin(self.base, rebuild=True)

    def go_back(self, match: Match, length: int, dice: list[int], replaced: list[int]) -> None:
        """To the roll that the record's first `length` lines end with. Those dice come again."""
        undone = dice + self.dice.undone
        self.base, self.dice, self.replaced = match, Dice(self._chance), replaced
        self.dice.put_back(undone)
        self.dice.note(Roll(*match.rolled), match.turn)
        self.tracker.begin(match, rebuild=True)
        self.journal.cut(length)
        self._save(())

    def reload(self, dice: list[int]) -> None:
        """Goes on from what the journal now holds. Those dice come first."""
        board, self.notes = self.base.board, Notes({})
        self.base = Match(self._board("standard"))
        self._replay()
        self.notes.needs_sheet = board.ground != self.base.board.ground
        self.dice.put_back(dice)
        self.tracker.occupancy.expect_lifts(())
        if self.base.between_rounds:
            self._between_rounds(())
        else:
            self.stage = "play"
            self.tracker.begin(self.base, rebuild=True)
        self._save(())

    def save_changes(self) -> None:
        """Once pieces stand again, a power cut must not ask for them to be lifted again."""
        notes, tracker = self.notes, self.tracker
        if not tracker.rebuilding:
            self.replaced = []
        if (
            (notes.rebuilding and not tracker.rebuilding)
            or (notes.stale and not tracker.occupancy.stale)
            or notes.result != tracker.held
        ):
            self._save(())

    def _board(self, name: str) -> Board:
        try:
            return self.settings.board(name)
        except (Refused, OSError):
            self.notice = "bad_map"
            return Board()

    def _replay(self) -> bool:
        journal = self.journal
        try:
            match = self.archive.replay(self.base.board, self.dice.note)
        except Refused:
            # Its checksum is good, so it was played on another map.
            self.archive.keep()
            self.notes.foals, self.notice = None, "other_map"
            return False
        if journal.damaged:
            self.notice = "damaged" if len(journal) else "lost_save"
            journal.set_aside()
        self.base = match or self.base
        return bool(match)

    def _round(self, starter: int) -> Round:
        return Round(starter, self.notes.foals or ())

    def _between_rounds(self, lines: Iterable[Action | str], had_pieces: bool = False) -> None:
        base, archive = self.base, self.archive
        self.stage = base.phase
        self.dice.note(self._round(0), base.turn)
        self.dice.land()
        changed = bool(lines) or self.notes.unconfirmed
        if self.stage == "over":
            self.tracker.begin(base)
        else:
            if self.notes.foals is None:
                self.notes.foals = self._chance.foals(base.board)
                herd = base.board.herd if base.round or had_pieces else ()
                self.tracker.occupancy.expect_lifts(herd)
                changed = True
            self.tracker.begin(base.after(self._round(int(base.starter == 0))), rebuild=True)
        if changed:
            self._save(lines)
        if self.stage == "over":
            if changed:
                self.notice = archive.keep() or self.notice
            self.tally.count(archive.number, base.winner())

    def _save(self, lines: Iterable[Action | str]) -> None:
        notes, tracker = self.notes, self.tracker
        notes.tips_seen, notes.dice = self.guide.seen, self.dice.undone
        notes.stale, notes.result = set(tracker.occupancy.stale), tracker.held
        notes.rebuilding = self.stage == "play" and tracker.rebuilding
        notes.unconfirmed = bool(self.dice.hidden) and self._revealed.between_rounds
        if not self.archive.save([str(line) for line in lines], notes.to_save()):
            self.notice = "unsaved"
