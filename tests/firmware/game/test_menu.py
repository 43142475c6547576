"""The start page and the menu, and words that fit the moment."""

import json

import pytest

from tests.support.paths import FAULTS
from tests.support.sitting import HERD, POSTS, position
from wildwest.game import menu
from wildwest.game.guide import RULES
from wildwest.game.menu import ITEMS, route
from wildwest.rules.board import built_in
from wildwest.rules.record import read_record

MOVED = position("d1,f1,j1,c5") + "roll 2 2\n"
PAWNS = ";".join(f"place {field}" for field in POSTS)


def setting(table, name):
    return table.simulator.game.settings.get(name)


@pytest.mark.parametrize(
    ("item", "oks", "is_done"),
    [
        ("undo", 1, lambda table: table.played == ["roll 2 2"]),
        ("language", 1, lambda table: setting(table, "language") == "pl"),
        ("mute", 1, lambda table: setting(table, "volume") == "0"),
        ("new", 2, lambda table: table.record == ["wildwest 1"]),
        ("computer", 1, lambda table: setting(table, "indians") == "even"),
    ],
)
def test_each_common_task_takes_at_most_five_presses(sit, item, oks, is_done):
    table = sit(MOVED).do("move c5 c7")
    assert not is_done(table)
    table.script.clear()
    assert is_done(table.menu(item, oks))
    assert sum(line.startswith(("press", "hold")) for line in table.script) <= 5


def test_ok_does_what_each_caption_says_and_each_says_how_to_leave(sit):
    table = sit()
    for item in ITEMS:
        before = table.menu(item, presses=0).screen
        assert "♙♟" in before[-1]
        if table.simulator.game.controls.menu.setting()[1]:
            assert "OK: " + table.do("wait 200; press ok").screen[1] == before[2]
            table.do("wait 300; press ok" if item == "language" else "wait 1")
        assert not table.do("hold ok 1000").simulator.game.controls.menu


def test_a_long_next_steps_back_and_a_sides_button_goes_up(sit):
    table = sit(MOVED).menu("mute", presses=0)
    assert table.do("hold next 900").screen[0] == "Language"
    assert table.do("press indians").screen[1] == "Language, sound"
    assert not table.do("press cowboys").simulator.game.controls.menu
    assert table.played == ["roll 2 2"]


def test_each_item_has_lights_of_its_own(sit):
    table, seen = sit(MOVED), set()
    for item in ITEMS:
        leds = table.menu(item, presses=0).leds
        seen.add((frozenset(leds), max(leds, key=leds.get)))
        table.do("hold ok 1000")
    assert len(seen) == len(ITEMS) > len(menu.TOP) and route("undo") == []


def test_the_start_page_sets_up_a_polish_quick_game_against_the_computer(sit):
    table = sit(dice="6 1", foals=[()])
    assert "OK: polski" in table.screen
    table.do("press ok; press next; press next; press ok; press next; press ok")
    table.do(";".join(f"place {field}" for field in HERD + POSTS) + "; roll cowboys")
    assert table.record == ["wildwest 1", "goal 3", "start open", "round cowboys", "roll 6 1"]
    assert (setting(table, "indians"), table.screen[0][:9]) == ("even", "♙ Kowboje")


def test_the_start_page_gives_way_to_a_piece_and_next_brings_it_back(sit):
    table = sit()
    assert table.do("place d1").screen[0] == "Set up the pieces:"
    assert "OK: Rapids" in table.do("press next").screen


@pytest.mark.parametrize("pieces", ["wait 1", PAWNS])
def test_the_start_page_changes_the_map_in_two_presses_and_lights_its_river(sit, pieces):
    table = sit(mustangs="plain")
    assert table.screen[0] == "Map: Prairie" and "c4" in table.leds and "a4" not in table.leds
    table.do(f"{pieces}; press next; press ok")
    assert setting(table, "map") == "rapids" and "a4" in table.leds


def test_the_next_evening_goes_on_as_the_last_with_one_press(sit):
    table = sit(dice="2 3", foals=[()], mustangs="plain", goal=3, start="open", indians="ladder")
    table.do(f"{PAWNS}; power off; power on; roll cowboys")
    assert table.record[1:] == ["goal 3", "start open", "round cowboys", "roll 2 3"]
    assert "any die takes a pawn out" in table.words


def test_the_menu_tells_every_rule(sit):
    table = sit().menu("how")
    told = " ".join([table.words] + [table.do("press ok").words for _ in RULES[1:]])
    assert all(word in told for word in ("river", "duel", "their rider", "raided", "40 turns"))
    assert not table.do("press ok").simulator.game.controls.menu


@pytest.mark.parametrize(("answer", "kind"), [("ok", "magnets"), ("next", "plain")])
def test_with_no_herd_sensed_it_asks_about_magnets(sit, answer, kind):
    table = sit(dice="6 1").do(PAWNS + "; press cowboys")
    assert "magnets" in table.words
    table.do(f"press {answer}; power off; power on")
    assert setting(table, "mustangs") == kind and "magnets" not in table.words
    table.do("roll cowboys")
    assert (table.record[-1] == "roll 6 1") == (kind == "plain")


def test_one_mustang_sensed_or_a_pawn_missing_is_no_reason_to_ask(sit):
    assert "magnets" not in sit().do(PAWNS + "; place h7; press cowboys").words
    assert "magnets" not in sit().do(PAWNS + "; lift d1; press cowboys").words


def test_a_chosen_map_is_in_the_record_and_outlasts_the_setting(sit):
    table = sit(dice="6 1", mustangs="plain").menu("map").do("hold ok 1000")
    board = table.simulator.game.view.match.board
    table.do(
        ";".join(
            f"place {'abcdefghijklmno'[at % 15]}{at // 15 + 1}"
            for at in board.posts[0] + board.posts[1]
        )
    )
    record = table.do("roll cowboys").menu("map").do("power off; power on").record
    match, _ = read_record("\n".join(record).encode())
    assert match.board.rows() == built_in("rapids").decode().split()
    assert (setting(table, "map"), record[-1]) == ("canyon", "roll 6 1")


def test_the_screen_faces_whoever_must_read_it(sit):
    def facing(table):
        return table.do("wait 200").simulator.hardware.oled.facing

    assert facing(sit(MOVED)) == 0
    assert facing(sit(MOVED).do("move c5 c7")) == 1
    assert facing(sit(MOVED, indians="easy").do("move c5 c7")) == 0
    assert facing(sit(MOVED, screen="cowboys").do("move c5 c7")) == 0


def test_undo_does_not_look_like_an_error(sit):
    assert "Back to the roll" in sit(MOVED).do("move c5 c7").menu("undo").do("wait 900").words


@pytest.fixture
def shows(wildwest):
    def run(fault):
        name = FAULTS / fault
        _, output, _ = wildwest("drive", f"{name}.script", "--from", f"{name}.game")
        return [" ".join(json.loads(line)["screen"]) for line in output.splitlines()]

    return run


def test_a_guided_game_warns_of_the_river(shows):
    assert "a rider is lost in the river" in shows("river-unwarned")[0]


def test_it_says_that_a_pawn_must_come_home_and_why_the_round_ended(shows):
    *before, last = shows("all-home")
    assert all("Bring a ♙ home" in screen for screen in before)
    assert "10 turns passed and no pawn came home" in last


def test_a_team_is_told_whose_die_it_is(shows):
    first, second = shows("teams-wrong-reason")
    assert "Player 1 ⚅" in first and "Player 1 plays the 6 first" in second


def test_a_computer_partner_plays_the_other_die_of_two_players(shows):
    assert "Move for the computer" in shows("partner-ignored")[0]
