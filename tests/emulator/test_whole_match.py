from host_sim.devtools.hands.players import Players
from host_sim.devtools.hands.quick_board import QuickBoard
from host_sim.devtools.hands.records import random_record
from tests.emulator.scripts import drive

# A short match, with duels, in which the hands never pause.
SEED = 17


def test_a_whole_match_is_played_on_the_image_and_outlasts_the_power(image, capsys):
    players = Players(QuickBoard(), frozenset(["fast"]), SEED)
    record = players.act_out(random_record(SEED)).record
    lines = [*players.fingers.script, "wait 2000", "show", "power off", "power on", "show"]
    shown = drive("\n".join(lines).encode(), None, image)
    assert [report["record"] for report in shown] == [record, record]
    assert shown[0]["state"]["phase"] == "over"
    assert capsys.readouterr().err == ""
