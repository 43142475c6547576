"""The match on the flash: its journal and notes while it lasts, and then its record."""

from wildwest.portable import Callable, Iterable
from wildwest.rules.actions import Action, Choice
from wildwest.rules.board import Board
from wildwest.rules.fields import field_names, parse_fields
from wildwest.rules.match import Match
from wildwest.rules.record import Reader, parse_action
from wildwest.storage.flash import Flash
from wildwest.storage.journal import Journal

# The players are warned this many matches before any record has to go.
_WARNING_MATCHES = 20
# These stay, whatever else has filled the flash.
_NEWEST = 20
# Records leave this free, for the match in progress and for the next release beside this one.
KEPT_FREE = 320_000
# A record takes one block or two.
RECORD_ROOM = 8192


def _numbers_in(note: str) -> list[int]:
    return [int(number) for number in note.split(",") if number]


def _listed(values: Iterable[object]) -> str:
    return ",".join(str(value) for value in values)


class Notes:
    """What a save holds beside the record, because a record has no line for it."""

    def __init__(self, saved: dict[str, str]) -> None:
        # A bit for each of the guide's tips.
        self.tips_seen = int(saved.get("seen", 0))
        # The foals of a round that is being set up.
        self.foals = parse_fields(saved["foals"]) if "foals" in saved else None
        # Dice that were undone, and come again.
        self.dice = [int(die) for die in saved.get("dice", "")]
        # Fields whose piece counts only once it has been lifted.
        self.stale = set(parse_fields(saved.get("stale", "")))
        # Until the first roll: the match before this one, as its number and its undone dice.
        self.ended = _numbers_in(saved.get("ended", ""))
        # Until the first roll: the map has changed, so another sheet must be laid.
        self.needs_sheet = "sheet" in saved
        # The moves that have ended the round. They stand through a power cut, though not final.
        lines = [line.split("-") for line in saved.get("result", "").split(",") if line]
        self.result = tuple(act for act in map(parse_action, lines) if isinstance(act, Choice))
        # The pieces are being put back.
        self.rebuilding = "rebuild" in saved
        # A throw has ended the round, and nobody has pressed OK yet.
        self.unconfirmed = "unconfirmed" in saved

    def to_save(self) -> dict[str, str]:
        saved = {
            "seen": str(self.tips_seen),
            "dice": "".join(str(die) for die in self.dice),
            "stale": _listed(field_names(self.stale)),
            "ended": _listed(self.ended),
            "sheet": "1" * self.needs_sheet,
            "result": _listed(self.result).replace(" ", "-"),
            "rebuild": "1" * self.rebuilding,
            "unconfirmed": "1" * self.unconfirmed,
        }
        saved = {name: saved[name] for name in saved if saved[name]}
        if self.foals is not None:
            saved["foals"] = _listed(field_names(self.foals))
        return saved


def record_name(number: int) -> str:
    return f"record-{number:04}.game"


def record_numbers(flash: Flash) -> list[int]:
    names = flash.names()
    return sorted(int(n[7:-5]) for n in names if n.startswith("record-") and n[7:-5].isdigit())


def _next_number(flash: Flash) -> int:
    return max(record_numbers(flash) + [0]) + 1


def _write_record(flash: Flash, number: int, journal: Journal) -> bool:
    data = (f"{line}\n".encode() for line in journal.lines())
    return flash.try_write(lambda: flash.write(record_name(number), data))


def retire(flash: Flash) -> None:
    """Files the match without reading its lines or its notes, and leaves none in progress."""
    journal = Journal(flash)
    if _write_record(flash, _next_number(flash), journal):
        journal.cut(0)
        journal.save([], {})


class Archive:
    def __init__(self, flash: Flash) -> None:
        self._flash = flash
        self.journal = Journal(flash)
        notes = self.journal.notes
        self.number = int(notes.get("number", 0)) or _next_number(self._flash)
        # The finished rounds, so that nothing has to replay them: the index of their first line
        # and of the next round's, then what `Match.skip_rounds` takes.
        self._past = _numbers_in(notes.get("past", ""))
        # How many lines come before the first round.
        self._opening = 0
        # The last of the oldest records that are to go, and the match after which that was said.
        self.last_to_go, self._said_after = _numbers_in(notes.get("to_go", "0,0"))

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
        self.number = max(self.number + is_another_match, _next_number(self._flash))
        self._past = []
        self.journal.cut(0)

    def save(self, lines: list[str], notes: dict[str, str]) -> bool:
        notes["number"] = str(self.number)
        if self.last_to_go:
            notes["to_go"] = f"{self.last_to_go},{self._said_after}"
        if self._past:
            notes["past"] = _listed(self._past)
        return self.journal.save(lines, notes)

    def take_up(self, number: int) -> bool:
        """Makes a record the match in progress again. False if it has gone."""
        lines = self._flash.read(record_name(number)).decode().splitlines()
        if lines:
            self.number, self._past = number, []
            self.journal.cut(0)
            self.save(lines, {"rebuild": "1"})
        return bool(lines)

    def keep(self) -> str:
        """Files the match as a record. Returns the notice that the players should get, if any."""
        flash = self._flash
        if self.number > self._said_after:
            for number in record_numbers(flash):
                if number <= self.last_to_go and self._room() <= 0:
                    self._remove_record(number)
        is_kept = _write_record(flash, self.number, self.journal)
        room = self._room()
        going = record_numbers(flash)[:-_NEWEST][: max(0, 1 - room)]
        self.last_to_go, self._said_after = max(going + [0]), self.number
        if not is_kept:
            return "full"
        return "oldest_go" if going else "crowded" if room < _WARNING_MATCHES else ""

    def _room(self) -> int:
        """For how many more records. Below zero, that many are in the room that is kept free."""
        return (self._flash.free() - KEPT_FREE) // RECORD_ROOM

    def _remove_record(self, number: int) -> None:
        self._flash.try_write(lambda: self._flash.remove(record_name(number)))
