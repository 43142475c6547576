"""Learns the weights of `hard` from its own rounds, and prints them as weights.py.

Each generation plays with the weights so far, and then fits them by least squares to the lead
that followed each position (temporal-difference learning with lambda-returns).
"""

import sys
from array import array
from random import Random
from typing import NamedTuple

from host_sim.analysis.selfplay.dealer import CHOICE_PHASES, Dealer
from host_sim.analysis.selfplay.players import choose
from wildwest.opponent import evaluation
from wildwest.opponent.facts import quarry
from wildwest.opponent.trial import Trial
from wildwest.opponent.weights import WEIGHTS
from wildwest.rules.match import Match

ROUNDS_BY_GENERATION = (2000, 1000, 1000, 1000, 1500, 1500, 3000, 3000)
# A point gained later counts for a little less, or the player would see no harm in dawdling.
DISCOUNT = 0.995
LAMBDA = 0.7
# Some random moves show what an open camp or a swim costs.
RANDOM_SHARE = 0.02
# How much of the earlier generations' evidence is kept.
MEMORY = 0.6
RIDGE = 5
SWEEPS = 1000
# As fitted, the player often puts off a catch or a delivery, which looks wrong as a hint. This
# premium on each leaves it as strong.
PREMIUM = 400
STAGES = len(WEIGHTS) // 2

_CONSTANTS = list(vars(evaluation))
TERMS = _CONSTANTS[_CONSTANTS.index("_TEMPO") : _CONSTANTS.index("_ODDS")]
# With these as weights, the evaluation returns every term's count in 16 bits of one number.
_COUNTERS = [1 << 16 * term for term in range(len(TERMS))]
_LINES = evaluation.sight_lines(True)


class Position(NamedTuple):
    """As the side that has just moved sees it; `sign` is 1 for the Cowboys, whose `lead` it is."""

    sign: int
    lead: int
    stage: int
    counts: list[tuple[int, int]]


def observe(match: Match) -> Position:
    trial, mover = Trial(match, quarry(match)), 1 - match.turn
    counts: list[int] = []
    for side, sign in ((mover, 1), (match.turn, -1)):
        packed = evaluation.prospects(trial, _LINES, side, _COUNTERS)
        counts += [sign * (packed // counter & 0xFFFF) for counter in _COUNTERS]
    return Position(
        -1 if mover else 1,
        match.scores[0] - match.scores[1],
        evaluation.stage_of(trial),
        [(term, count) for term, count in enumerate(counts) if count],
    )


class Fit:
    """The normal equations of one stage of the round, for both sides' terms."""

    def __init__(self, size: int) -> None:
        self.weights = [0.0] * size
        self._products = [[0.0] * size for _ in range(size)]
        self._sums = [0.0] * size

    def predict(self, counts: list[tuple[int, int]]) -> float:
        return sum(self.weights[term] * count for term, count in counts)

    def add(self, counts: list[tuple[int, int]], outcome: float) -> None:
        for term, count in counts:
            self._sums[term] += count * outcome
            row = self._products[term]
            for other, other_count in counts:
                row[other] += count * other_count

    def solve(self) -> None:
        """Gauss-Seidel from the last answer: numpy would cost PyPy, which is ten times faster."""
        for _ in range(SWEEPS):
            for term, row in enumerate(self._products):
                error = self._sums[term] - RIDGE * self.weights[term]
                for other, weight in enumerate(self.weights):
                    error -= row[other] * weight
                self.weights[term] += error / (row[term] + RIDGE)
        self._sums = [MEMORY * total for total in self._sums]
        self._products = [[MEMORY * product for product in row] for row in self._products]


def learn_round(fits: list[Fit], level: str, dealer: Dealer, luck: Random) -> None:
    match, positions = Match(), []
    match.push(dealer.deal(match))
    while match.phase != "setup":
        if match.phase == "roll":
            positions.append(observe(match))
        player = "random" if luck.random() < RANDOM_SHARE else level
        chooses = match.phase in CHOICE_PHASES
        match.push(choose(match, player, luck) if chooses else dealer.deal(match))
    # The first generation has no weights to trust, and learns from the outcome alone.
    trust = 1 - LAMBDA if level == "hard" else 0
    later_lead, future = match.scores[0] - match.scores[1], 0.0
    for sign, lead, stage, counts in reversed(positions):
        gain = later_lead - lead + DISCOUNT * future
        fits[stage].add(counts, sign * gain)
        later_lead, future = lead, gain + trust * (sign * fits[stage].predict(counts) - gain)


def add_premium(columns: list[list[int]]) -> None:
    """A mustang costs the mover two premiums while free, and one until it is in a stall."""
    for column in columns[::2]:
        for name, count in (("_FREE_MUSTANGS", 2), ("_ON_ADULT", 1), ("_ON_FOAL", 1), ("_LOST", 1)):
            column[TERMS.index(name)] -= count * PREMIUM


def weights_source(columns: list[list[int]]) -> str:
    rows = [
        "    " + "".join(f"{column[term]:6}," for column in columns) + f"  # {name[1:].lower()}"
        for term, name in enumerate(TERMS)
    ]
    return _TEMPLATE.format(rows="\n".join(rows))


_TEMPLATE = '''\
"""Written by `python -m host_sim.devtools.tuning`. The unit is a 4096th of a point."""

from array import array

# Two columns for each of 0, 1-2, 3-5 and 6-11 free mustangs: the side that has just moved, and
# the side about to roll.
# fmt: off
_TABLE = [
{rows}
]
# fmt: on
WEIGHTS = [array("h", _TABLE[column::8]) for column in range(8)]
del _TABLE
'''


def main() -> None:
    size = len(TERMS)
    fits = [Fit(2 * size) for _ in range(STAGES)]
    dealer, luck = Dealer("tuning"), Random("tuning")
    for generation, rounds in enumerate(ROUNDS_BY_GENERATION):
        print(f"generation {generation + 1} of {len(ROUNDS_BY_GENERATION)}", file=sys.stderr)
        for _ in range(rounds):
            learn_round(fits, "hard" if generation else "normal", dealer, luck)
        for stage, fit in enumerate(fits):
            fit.solve()
            whole = array("h", [round(weight * evaluation.POINT) for weight in fit.weights])
            WEIGHTS[2 * stage : 2 * stage + 2] = whole[:size], whole[size:]
    columns = [list(column) for column in WEIGHTS]
    add_premium(columns)
    print(weights_source(columns), end="")


if __name__ == "__main__":
    main()
