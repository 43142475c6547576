"""The lines that no player chooses: dice, the herd and more rounds."""

from random import Random

from wildwest.game.dice import Chance
from wildwest.rules.actions import Action, Extend, Round
from wildwest.rules.match import Match

CHOICE_PHASES = ("move", "stall", "post")


class Dealer:
    """Draws as the board does, with a seed in place of its noise."""

    def __init__(self, seed: int | str) -> None:
        noise = Random(seed)
        self._chance = Chance(lambda: noise.randbytes(8))

    def deal(self, match: Match) -> Action:
        if match.phase == "over":
            return Extend()
        if match.phase == "setup":
            starter = 1 - match.starter if match.round else self._chance.below(2)
            return Round(starter, self._chance.foals(match.board))
        return match.throwing(self._chance.dice())
