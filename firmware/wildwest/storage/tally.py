"""The tally of wins, by side and against each level, and what each player has achieved.

Its file has lines like `cowboys 3`, `beat-hard 1` and `star-won 2`. A line `last 12 cowboys` says
what match 12 added, so that one which is extended, or resumed, counts only once. It is one file,
replaced whole, so a power cut cannot part a result from its rung.
"""

from wildwest.rules.fields import SIDES
from wildwest.rules.text import words_of
from wildwest.storage.flash import Flash
from wildwest.storage.settings import Settings

FILE = "tally.txt"
FIRST_RUNG, TOP_RUNG = 2, 8


class Tally:
    """`of`, `rung` and `mark_passed` are about the player whom the settings name."""

    def __init__(self, flash: Flash, settings: Settings) -> None:
        self._flash, self._settings = flash, settings
        self.wins: dict[str, int] = {}
        self._last: list[str] = []
        self._is_readable = True
        try:
            for words in map(words_of, flash.lines(FILE)):
                if words[:1] == ["last"]:
                    self._last = words[1:]
                elif len(words) == 2 and words[1].isdigit():
                    self.wins[words[0]] = int(words[1])
        except OSError:
            # That must neither stop a match from ending, nor cost the file.
            self._is_readable = False

    def of(self, what: str) -> int:
        """Matches `won` and `lost`, rungs `up` and `down`, or `lessons` and `puzzles` as bits."""
        return self.wins.get(self._own(what), 0)

    @property
    def rung(self) -> int:
        return max(1, min(FIRST_RUNG + self.of("up") - self.of("down"), TOP_RUNG))

    def mark_passed(self, kind: str, number: int) -> None:
        passed = self.of(kind) | 1 << number - 1
        if passed != self.of(kind):
            self.wins[self._own(kind)] = passed
            self._save()

    def count(self, number: int, winner: int) -> None:
        last, wins = [str(number)] + ([SIDES[winner]] if winner >= 0 else []), self.wins
        # The seats and the player may have changed since it was counted.
        if last == self._last[:2]:
            return
        for name in self._last[1:] if last[:1] == self._last[:1] else ():
            wins[name] = max(0, wins.get(name, 0) - 1)
        self._last = last + (self._against_the_computer(winner) if winner >= 0 else [])
        for name in self._last[1:]:
            wins[name] = wins.get(name, 0) + 1
        self._save()

    def _against_the_computer(self, winner: int) -> list[str]:
        winners, losers = self._settings.level(winner), self._settings.level(1 - winner)
        if bool(winners) == bool(losers):
            return []
        names = ["lost-to-" + winners if winners else "beat-" + losers]
        names.append(self._own("lost" if winners else "won"))
        if winners + losers == "ladder" and self.rung != (1 if winners else TOP_RUNG):
            names.append(self._own("down" if winners else "up"))
        return names

    def _own(self, what: str) -> str:
        return self._settings.get("player") + "-" + what

    def _save(self) -> None:
        lines = [f"{name} {self.wins[name]}\n" for name in sorted(self.wins)]
        text = "".join(lines) + f"last {' '.join(self._last)}\n"
        if self._is_readable:
            self._flash.try_write(lambda: self._flash.write(FILE, [text.encode()]))
