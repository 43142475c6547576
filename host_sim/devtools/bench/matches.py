"""Seeded matches for the benchmark to play or resume."""

import random
import tempfile
from collections.abc import Iterator

from host_sim.analysis.selfplay.players import decide
from host_sim.devtools.bench.probed import data_files
from host_sim.sim.virtual.circuit import DEFAULT_BUILD
from wildwest.game.dice import Chance
from wildwest.rules.actions import Action, Choice, Round, Throw
from wildwest.rules.match import Match
from wildwest.rules.options import Options
from wildwest.rules.record import opening_lines
from wildwest.storage.archive import Archive
from wildwest.storage.flash import Flash
from wildwest.wiring import stored


def long_match() -> Match:
    """One with rounds enough never to end."""
    options = Options()
    options.set("rounds", "1000")
    return Match(options=options)


def seeded_chance(seed: int) -> Chance:
    luck = random.Random(seed)
    return Chance(lambda: luck.randbytes(16))


def choose(match: Match) -> Choice:
    """What the `normal` player would do."""
    return decide(match, "normal", 1)


def _actions(match: Match, chance: Chance) -> Iterator[Action]:
    while True:
        if match.phase == "setup":
            action: Action = Round(int(match.starter == 0), chance.foals(match.board))
        elif match.phase in ("roll", "duel"):
            action = match.throwing(chance.dice())
        else:
            action = choose(match)
        match.push(action)
        yield action


def saved_match(lines: int, seed: int) -> tuple[Match, dict[str, bytes], int]:
    """A match of at least that many lines, with a pawn to move; its files; and its length.

    It is saved at every throw, as the board would have saved it.
    """
    match = long_match()
    unsaved = opening_lines(match.options)
    with tempfile.TemporaryDirectory(prefix="wildwest-") as folder:
        flash = Flash(folder)
        flash.write(stored.FILE, [stored.file_for(DEFAULT_BUILD)])
        archive = Archive(flash)
        journal = archive.journal
        archive.note_round(match, len(unsaved))
        for action in _actions(match, seeded_chance(seed)):
            unsaved.append(str(action))
            if match.phase == "setup":
                archive.note_round(match, len(journal) + len(unsaved))
            if isinstance(action, Throw):
                archive.save(unsaved, {"seen": "0"})
                unsaved = []
                if len(journal) >= lines and match.phase == "move":
                    break
        return match, data_files(folder), len(journal)
