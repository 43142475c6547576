"""The players, their results and their rungs."""

import pytest

from host_sim.analysis.selfplay.players import decide
from tests.firmware.opponent.positions import position as rolled
from tests.support.sitting import position
from wildwest.opponent.player import RUNGS
from wildwest.rules.fields import COWBOYS, INDIANS
from wildwest.storage.flash import RamFlash
from wildwest.storage.settings import PLAYERS, Settings
from wildwest.storage.tally import FILE, FIRST_RUNG, TOP_RUNG, Tally

WINNING = position("d1,f1,j1,h2", foals="h2", rules="goal 2") + "roll 3 3"


def tally_on(flash, settings="indians ladder\nplayer star"):
    flash.write("settings.txt", [settings.encode()])
    return Tally(flash, Settings(flash))


def test_a_win_climbs_one_rung_once_and_for_that_player_alone(story):
    table = story(WINNING, indians="ladder", player="heart")
    table.do("move h2 a1; place l1; wait 900; press ok; wait 5000")
    assert f"♥ Rung {FIRST_RUNG + 1} of 8 1:0" in table.words
    table.do("power off; power on").menu("player", presses=0)
    assert table.screen[0] == f"♥ Rung {FIRST_RUNG + 1} of 8"
    table.do("press ok; power off; power on").menu("player", presses=0)
    assert table.screen[0] == f"◆ Rung {FIRST_RUNG} of 8"


def test_the_rung_follows_the_results_and_stops_at_both_ends():
    flash, rungs = RamFlash(), []
    for number, winner in enumerate([INDIANS] * 3 + [-1] + [COWBOYS] * 9 + [INDIANS]):
        tally_on(flash).count(number, winner)
        rungs.append(tally_on(flash).rung)
    assert rungs == [1, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 7] and len(RUNGS) == TOP_RUNG
    assert (tally_on(flash).of("won"), tally_on(flash).of("lost")) == (9, 4)


def test_extra_time_replaces_a_result_and_another_level_moves_no_rung():
    tally = tally_on(flash := RamFlash())
    tally.count(1, COWBOYS)
    tally.count(1, INDIANS)
    assert (tally.rung, tally.of("won"), tally.of("lost")) == (FIRST_RUNG - 1, 0, 1)
    tally_on(flash, "indians hard\nplayer star").count(2, COWBOYS)
    assert (tally_on(flash).rung, tally_on(flash).of("won")) == (FIRST_RUNG - 1, 1)


def test_a_tally_that_cannot_be_read_is_not_written_over():
    flash, text = RamFlash(), "star-up 5".encode("utf-16")
    flash.write(FILE, [text])
    tally_on(flash).count(1, COWBOYS)
    assert flash.read(FILE) == text


def test_the_start_page_shows_each_player_by_a_sign_and_a_colour(sit):
    table, shapes, colours = sit().do("hold next 900"), set(), set()
    for _ in PLAYERS[1:]:
        sign = {at: colour for at, colour in table.do("press ok").leds.items() if at[1:] != "1"}
        shapes.add(frozenset(sign))
        colours |= {tuple(bool(part) for part in bytes.fromhex(one)) for one in sign.values()}
    assert len(shapes) == len(colours) == len(PLAYERS) - 1


@pytest.mark.parametrize("climbed", [-1, 6])
def test_the_computer_plays_at_the_players_rung(sit, climbed):
    """Only a careful move challenges."""
    tally = f"star-{'up' if climbed > 0 else 'down'} {abs(climbed)}".encode()
    record = position("d1,f1,j1,c5", "d13,f13,j13,f8", foals="f8") + "roll 3 3"
    table = sit(record, files={FILE: tally}, cowboys="ladder", player="star").do("wait 100")
    assert ("c5 → f8" in table.words) == (climbed > 0)


def test_each_rung_is_careful_more_often_than_the_one_below():
    match = rolled("cowboys=d1,f1,j1,c5 indians=d13,f13,j13,f8 foals=f8", "3 3")
    counts = [
        sum(str(decide(match, rung, seed)) == "move c5 f8" for seed in range(0, 2100, 7))
        for rung in RUNGS
    ]
    assert counts == sorted(set(counts)) and (counts[0], counts[-1]) == (0, 300)
