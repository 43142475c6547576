"""The match on the flash: its journal while it lasts, and then its record."""

from wildwest.portable import Callable
from wildwest.rules.actions import Action
from wildwest.rules.board import Board
from wildwest.rules.match import Match
from wildwest.rules.record import Reader
from wildwest.storage.journal import Journal
from wildwest.storage.notes import listed, numbers_in
from wildwest.storage.store import Store

# The players are warned this many matches before any record has to go.
_WARNING_MATCHES = 20
# These stay, whatever else has filled the flash.
_NEWEST = 20


class Archive:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.journal = Journal(store)
        notes = self.journal.notes
        self.number = int(notes.get("number", 0)) or store.next_number()
        # The finished rounds, so that nothing has to replay them: the index of their first line
        # and of the next round's, then what `Match.skip_rounds` takes.
        self._past = numbers_in(notes.get("past", ""))
        # How many lines come before the first round.
        self._opening = 0
        # The last of the oldest records that are to go, and the match after which that was said.
        self.last_to_go, self._said_after = numbers_in(notes.get("to_go", "0,0"))

    def replay(self, board: Board, follow: Callable[[Action, int, int], None]) -> Match | None:
        """None if nothing is saved. Raises Refused if it was played on another map.

        `follow` is told each action, with the side in turn and any duel's field before it.
        """
        reader, skipped = Reader(board), 0
        past = range(self._past[0], self._past[1]) if self._past else range(0)
        for index, line in enumerate(self.journal.lines(past)):
            match = reader.match
            if past and index == past.start:
                match.skip_rounds(*self._past[2:])
                skipped, self._opening = len(past), index
            if match.phase == "setup":
                self.note_round(match, index + skipped)
            turn, contested = match.turn, match.contested
            action = reader.read(line.split())
            if action:
                follow(action, turn, contested)
        return reader.match if reader.begun else None

    def note_round(self, match: Match, length: int) -> None:
        """A round is about to begin, after that many lines."""
        if match.round:
            self._past = [self._opening, length, match.round, match.added_rounds, match.starter]
            self._past.extend(match.scores)
        else:
            self._opening = length

    def round_start(self, match: Match) -> tuple[Match, int]:
        """The match just before its last round began, and its record's length then."""
        start = Match(match.board, match.options)
        if not self._past:
            return start, self._opening
        start.skip_rounds(*self._past[2:])
        return start, self._past[1]

    def begin(self, is_another_match: bool) -> None:
        # Even if no record was kept, the tally must tell the two apart.
        self.number = max(self.number + is_another_match, self.store.next_number())
        self._past = []
        self.journal.cut(0)

    def save(self, lines: list[str], notes: dict[str, str]) -> bool:
        notes["number"] = str(self.number)
        if self.last_to_go:
            notes["to_go"] = f"{self.last_to_go},{self._said_after}"
        if self._past:
            notes["past"] = listed(self._past)
        return self.journal.save(lines, notes)

    def take_up(self, number: int) -> bool:
        """Makes a record the match in progress again. False if it has gone."""
        lines = self.store.record(number)
        if lines:
            self.number, self._past = number, []
            self.journal.cut(0)
            self.save(lines, {"rebuild": "1"})
        return bool(lines)

    def keep(self) -> str:
        """Files the match as a record. Returns the notice that the players should get, if any."""
        store = self.store
        if self.number > self._said_after:
            for number in store.numbers():
                if number <= self.last_to_go and store.room() <= 0:
                    store.remove(number)
        is_kept = store.keep(self.number, self.journal.lines())
        room = store.room()
        going = store.numbers()[:-_NEWEST][: max(0, 1 - room)]
        self.last_to_go, self._said_after = max(going + [0]), self.number
        if not is_kept:
            return "full"
        return "oldest_go" if going else "crowded" if room < _WARNING_MATCHES else ""
