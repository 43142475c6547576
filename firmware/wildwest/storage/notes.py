"""What a save holds beside the record, because a record has no line for it."""

from wildwest.portable import Iterable
from wildwest.rules.actions import Choice
from wildwest.rules.fields import field_names, parse_fields
from wildwest.rules.record import parse_action


def numbers_in(note: str) -> list[int]:
    return [int(number) for number in note.split(",") if number]


def listed(values: Iterable[object]) -> str:
    return ",".join(str(value) for value in values)


class Notes:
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
        self.ended = numbers_in(saved.get("ended", ""))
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
            "stale": listed(field_names(self.stale)),
            "ended": listed(self.ended),
            "sheet": "1" * self.needs_sheet,
            "result": listed(self.result).replace(" ", "-"),
            "rebuild": "1" * self.rebuilding,
            "unconfirmed": "1" * self.unconfirmed,
        }
        saved = {name: saved[name] for name in saved if saved[name]}
        if self.foals is not None:
            saved["foals"] = listed(field_names(self.foals))
        return saved
