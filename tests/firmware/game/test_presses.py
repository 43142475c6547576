"""A press made twice does what it does once."""

from random import Random

import pytest

from host_sim.devtools.hands.fingers import HABITS
from host_sim.devtools.hands.players import Players
from host_sim.devtools.hands.quick_board import QuickBoard
from host_sim.devtools.hands.records import random_record
from host_sim.sim.script import Script
from tests.support.paths import FAULTS
from tests.support.sitting import position
from wildwest.game.menu import ITEMS

MOVED = position("d1,f1,j1,c5") + "roll 2 2\n"


@pytest.mark.parametrize("fault", ["teams-double-ok", "undo-double-ok", "menu-new-double-ok"])
def test_a_double_ok_is_one(wildwest, fault):
    name = FAULTS / fault
    assert wildwest("drive", f"{name}.script", "--from", f"{name}.game") == (0, "", "")


def record_after(lines):
    board, script = QuickBoard(), Script("\n".join(lines).encode())
    for name, value in script.settings.items():
        board.set(name, value)
    board.chance.rig(script.dice, script.foals)
    board.power_on()
    for step in script.steps:
        board.do(step)
    return list(board.game.progress.record())


@pytest.mark.parametrize("seed", range(6))
def test_doubling_presses_of_a_match_leaves_the_same_record(seed):
    random, plain = Random(seed), seed % 2 == 0
    players = Players(QuickBoard(), frozenset(HABITS) - {"double-press"}, seed, plain)
    record = players.act_out(random_record(seed, plain)).record
    doubled = []
    for line in players.fingers.script:
        if line.startswith("press"):
            button = line.split()[1]
            doubled += [f"down {button}", "wait 30", f"up {button}"]
            doubled.append(f"wait {random.randint(30, 300)}")
        doubled.append(line)
    assert record_after(doubled) == record


@pytest.mark.parametrize("item", ITEMS)
def test_each_menu_item_takes_a_double_press_as_one(sit, item):
    def outcome(presses):
        table = sit(MOVED).do("move c5 c7").menu(item, presses=0).do("wait 300")
        table.at_once("press ok; " * presses + f"wait {1500 - 160 * presses}")
        return table.screen, table.record, (table.folder / "settings.txt").read_text()

    assert outcome(2) == outcome(1)


def test_a_double_next_skips_one_lesson(sit):
    assert sit().menu("lessons").at_once("press next; press next; wait 300").words[:3] == "2/7"


def test_next_steps_through_a_list_as_fast_as_it_is_pressed(sit):
    table = sit(MOVED).do("hold ok 1000").at_once("hold next 30; " * 4 + "wait 300")
    assert table.screen[0] == "Menu 5/11"


def test_the_next_that_opens_a_list_does_not_step_through_it(sit):
    table = sit().do("place d1").at_once("press next; press next; wait 300")
    assert "OK: Rapids" in table.screen


def test_a_hold_straight_after_a_press_is_a_hold(sit):
    table = sit(MOVED).menu("mute").at_once("hold ok 1000")
    assert not table.simulator.game.controls.menu and table.simulator.setting("volume") == "0"
