"""Where the beginner and `hard` stand on the ladder after ten quick games.

python -m host_sim.devtools.ladder
"""

from collections import Counter
from statistics import fmean

from host_sim.analysis.selfplay.series import Series
from wildwest.rules.board import Board
from wildwest.rules.options import Options
from wildwest.storage.flash import RamFlash
from wildwest.storage.settings import Settings
from wildwest.storage.tally import Tally

CLIMBS, GAMES = 50, 10


def climb(player: str, seed: int) -> int:
    flash, options = RamFlash(), Options()
    settings = Settings(flash)
    settings.change("indians", "ladder")
    options.set("goal", "3")
    options.set("start", "open")
    tally = Tally(flash, settings)
    for number in range(GAMES):
        series = Series((player, f"rung-{tally.rung}"), Board(), options, seed)
        (lead,) = series.play(number).first_leads
        tally.count(number, int(lead < 0) if lead else -1)
    return tally.rung


def main() -> None:
    rungs = {
        player: [climb(player, 1000 + seed) for seed in range(CLIMBS)]
        for player in ("beginner", "hard")
    }
    for player, reached in rungs.items():
        print(f"{player:10}rung: climbs {dict(sorted(Counter(reached).items()))}")
    higher = fmean(high > low for high in rungs["hard"] for low in rungs["beginner"])
    print(f"hard stands higher in {higher:.1%} of all pairs of climbs")


if __name__ == "__main__":
    main()
