"""Searches for the pieces that take the tracker longest to read.

It climbs from random crowds by small changes to the position, the dice and the touches.
"""

import argparse
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from host_sim.devtools.hands.fingers import FAST_MS
from host_sim.sim.virtual.matrix import standing
from wildwest.rules.errors import Refused
from wildwest.rules.fields import COLUMNS, FIELDS, HERD, HOME, LISTS, field_name
from wildwest.rules.match import Match
from wildwest.rules.record import read_record
from wildwest.tracking.occupancy import Occupancy
from wildwest.tracking.tracker import Tracker

_RULES = ("", "", "", "players 4", "jumping no", "retake outright", "directions 4")
_MOST_TOUCHES = 40


@dataclass(frozen=True)
class Crowd:
    """The Cowboys have rolled, and then each of `touches` is lifted or filled in turn."""

    pieces: tuple[tuple[int, ...], ...]
    dice: tuple[int, int]
    plain: bool
    rule: str = ""
    touches: tuple[int, ...] = ()
    # This many of the touches come while the power is off.
    unseen: int = 0

    def record(self) -> str:
        lists = " ".join(
            f"{name}={','.join(map(field_name, fields))}"
            for (name, _), fields in zip(LISTS, self.pieces, strict=True)
        )
        first, second = self.dice
        return f"wildwest 1\n{self.rule}\nposition cowboys {lists}\nroll {first} {second}\n"

    def match(self) -> Match:
        return read_record(self.record().encode())[0]

    def script(self) -> str:
        filled = standing(self.match(), self.plain)
        lines = ["set mustangs magnets"] * (not self.plain) + ["power off"] * bool(self.unseen)
        for count, at in enumerate(self.touches, 1):
            lines += [f"{'lift' if at in filled else 'place'} {field_name(at)}", f"wait {FAST_MS}"]
            lines += ["power on"] * (count == min(self.unseen, len(self.touches)))
            filled ^= {at}
        return "\n".join([*lines, "wait 2000", "show\n"])


def work_of(crowd: Crowd) -> int:
    """How many calls the last reading takes, with nothing remembered from earlier ones."""
    match = crowd.match()
    filled = bytearray(FIELDS)
    for at in standing(match, crowd.plain):
        filled[at] = 1
    for at in crowd.touches[: crowd.unseen]:
        filled[at] ^= 1
    tracker = Tracker(match, Occupancy(filled, set(), crowd.plain), lambda _: False)
    for count, at in enumerate(crowd.touches[crowd.unseen :]):
        tracker.sense(at, 1 - filled[at], count * FAST_MS)
    calls = 0

    def count_call(_frame: object, event: str, _value: object) -> None:
        nonlocal calls
        calls += event in ("call", "c_call")

    sys.setprofile(count_call)
    try:
        for _ in tracker.work or ():
            pass
    finally:
        sys.setprofile(None)
    return calls


def _random_crowd(random: Random, plain: bool) -> Crowd:
    rows = random.choice((range(1, 5), range(3, 9), range(1, 12)))
    fields = [row * COLUMNS + column for row in rows for column in range(3, 12)]
    random.shuffle(fields)
    riders = random.randint(0, 4)
    herd = fields[:riders] + fields[8 : 8 + HERD - riders]
    pieces = (fields[:4], fields[4:8], herd[3:], herd[:3])
    dice = (random.randint(1, 6), random.randint(1, 6))
    return Crowd(tuple(map(tuple, pieces)), dice, plain, random.choice(_RULES))


def _changed(crowd: Crowd, random: Random) -> Crowd:
    match, touches = crowd.match(), list(crowd.touches)
    targets = [move.target for source in match.pawns[0] for move in match.moves_from(source)]
    likely = [random.randrange(COLUMNS) if at == HOME else at for at in targets]
    at = random.choice(random.choice((likely or [0], likely or [0], match.pawns[0], range(FIELDS))))
    kind = random.randrange(8)
    if kind == 0:
        return replace(crowd, dice=(crowd.dice[1], random.randint(1, 6)))
    if kind == 1:
        return replace(crowd, unseen=random.choice((0, random.randint(0, len(touches)))))
    if kind < 4:
        old = random.choice(random.choice(crowd.pieces))
        pieces = tuple(tuple(at if f == old else f for f in fields) for fields in crowd.pieces)
        return replace(crowd, pieces=pieces, touches=tuple(at if f == old else f for f in touches))
    where = random.randint(0, len(touches))
    touches[where : where + (kind == 4)] = [at] * (0, 1, 1, 2)[kind - 4]
    return replace(crowd, touches=tuple(touches[:_MOST_TOUCHES]))


def climb(seed: int, steps: int, plain: bool) -> tuple[int, Crowd]:
    """The most work that one climb finds, and the crowd that needs it."""
    random = Random(seed)
    most, worst = 0, _random_crowd(random, plain)
    for _ in range(steps):
        try:
            crowd = _changed(worst, random) if most else _random_crowd(random, plain)
            work = work_of(crowd)
        except Refused:
            continue
        if work >= most:
            most, worst = work, crowd
    return most, worst


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m host_sim.devtools.hands.worst", description=__doc__
    )
    parser.add_argument("--climbs", type=int, default=10, help="for each kind of mustang")
    parser.add_argument("--steps", type=int, default=600)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="save the worst of each kind here")
    arguments = parser.parse_args()
    for kind in ("magnets", "plain"):
        found = [climb(seed, arguments.steps, kind == "plain") for seed in range(arguments.climbs)]
        found.sort(key=lambda pair: -pair[0])
        print(f"{kind}, calls in the longest reading of each climb:", *(work for work, _ in found))
        if arguments.keep:
            _, worst = found[0]
            arguments.keep.mkdir(parents=True, exist_ok=True)
            (arguments.keep / f"worst-{kind}.game").write_text(worst.record())
            (arguments.keep / f"worst-{kind}.script").write_text(worst.script())


if __name__ == "__main__":
    main()
