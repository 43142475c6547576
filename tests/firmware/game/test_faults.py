"""Power, parts and bugs."""

import errno

import pytest

from tests.support.paths import CASES
from tests.support.sitting import HERD, POSTS, position
from wildwest.game.progress import Progress
from wildwest.rules.board import STANDARD_MAP
from wildwest.rules.match import Match
from wildwest.storage.flash import Flash
from wildwest.storage.journal import SLOTS

TWO = position("d1,f1,c5,m8", "d13,f13,j13,f8", "c7,a13")
CYCLE = "power off; power on"


def test_a_roll_stands_from_the_moment_of_the_press(sit):
    table = sit(TWO, "1 5 6 6").at_once(f"down cowboys; wait 12; up cowboys; {CYCLE}")
    assert (table.played, table.dice) == (["roll 1 5"], [1, 5])


def test_a_duels_second_die_stands_too(sit):
    table = sit(TWO, "3 1 2 6 1 1").do(f"roll cowboys; lift c5; tap f8; press indians; {CYCLE}")
    assert (table.played[-1], table.dice) == ("duel 2 6", [2, 6])


def test_power_on_skips_finished_rounds_and_comes_to_the_same_match(sit, monkeypatch):
    record = (CASES / "match-house-rules.game").read_text() + "extend\n"
    table = sit(record, "1 6 2 3", foals=[()])
    table.do(";".join(f"lift {field}" for field in sorted(table.pieces)))
    table.do(";".join(f"place {field}" for field in HERD + POSTS) + "; roll cowboys")
    before, played = table.show(), []
    push = Match.push
    monkeypatch.setattr(Match, "push", lambda *both: played.append(both[1]) or push(*both))
    after = table.do(CYCLE).show()
    assert (after["state"], after["record"]) == (before["state"], before["record"])
    assert table.simulator.game.view.match.rounds == 4 and after["state"]["round"] == 3
    assert [action.verb for action in played] == ["round", "roll"]


def test_the_draw_stands(sit):
    table = sit(foals=[(96,), (97, 98)])
    assert table.do(CYCLE).simulator.game.view.match.cells[96:99] == bytes([8, 4, 4])


def test_moves_are_read_again_from_the_pieces_and_asked_where_in_doubt(sit):
    table = sit(TWO, "2 1").do(f"roll cowboys; move m8 m7; lift c5; tap c7; {CYCLE}")
    assert (table.played[1:], table.asking) == (["move m8 m7"], "c7")
    assert table.do("press ok").state["turn"] == "indians"


def test_a_move_from_before_the_cut_stays_the_first(sit):
    table = sit(TWO, "1 1").do(f"roll cowboys; move m8 m7; {CYCLE}; move c5 c6")
    assert table.played[1:] == ["move m8 m7", "move c5 c6"]


@pytest.mark.parametrize("slot", SLOTS)
@pytest.mark.parametrize(
    "harm",
    [
        lambda data: data[:-5],
        lambda data: data.replace(b"c5", b"c6"),
        lambda data: b"\xff" * len(data),
        lambda data: b"",
    ],
)
def test_a_damaged_save_falls_back_and_says_so(sit, slot, harm):
    table = sit(position("d1,f1,j1,l1").replace("o7", "c5"), "2 3 4 5 3 3")
    table.do("roll cowboys; roll indians; power off")
    path = table.folder / slot
    is_newer = b"roll 4 5" in path.read_bytes()
    path.write_bytes(harm(path.read_bytes()))
    table.do("power on")
    assert table.played == ["roll 2 3", "roll 4 5"][: 2 - is_newer]
    assert "damaged" in table.words
    played = table.do(f"roll {table.state['turn']}").played
    assert table.do(CYCLE).played == played
    assert "damaged" not in table.words


def test_saves_that_are_both_damaged_are_kept_aside(sit):
    table = sit(files=dict.fromkeys(SLOTS, b"wildwest 1\nround cowboys\nro"))
    assert "damaged" in table.words
    assert (table.folder / "damaged-match-a.game").read_bytes().endswith(b"\nro")


def test_a_match_from_another_map_is_shelved_whole(sit):
    record = position("d1,f1,j1,c5") + "roll 2 2\nmove c5 c7\n"
    table = sit(record, files={"board.txt": STANDARD_MAP.replace(b"sssPsP", b"PsssPs")})
    assert "does not fit this map" in table.words
    assert (table.folder / "record-0001.game").read_text().endswith("move c5 c7\n")


def test_a_bad_setting_costs_only_its_line(sit):
    table = sit(files={"settings.txt": b"volume 11\nlanguage = pl\n"})
    assert "pomijam wiersz 1" in table.words


def test_lines_that_the_flash_refused_go_with_the_next_save(sit, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EIO, "worn out")

    table = sit(position("d1,f1,j1,l1"), "2 3 4 5")
    with monkeypatch.context() as patch:
        patch.setattr(Flash, "append", refuse)
        patch.setattr(Flash, "write", refuse)
        patch.setattr(Flash, "patch", refuse)
        assert "Cannot save" in table.do("roll cowboys").words
    assert table.do(f"roll indians; {CYCLE}").played == ["roll 2 3", "roll 4 5"]


def test_play_goes_on_without_the_screen_and_it_may_come_back(sit):
    table = sit(TWO, "1 2", guide="off")
    table.do(f"fault screen unplugged; roll cowboys; {CYCLE}; move m8 m7")
    assert (table.played[1:], table.screen) == (["move m8 m7"], [])
    assert table.do("fault screen mended; wait 2200").screen[:2] == ["♙ Cowboys", "⚁"]
    assert not (table.folder / "errors.log").exists()


def test_a_screen_that_was_out_for_a_moment_gets_its_picture_back(sit):
    table = sit(TWO).do("wait 500")
    before = table.screen
    assert table.do("fault screen unplugged; fault screen mended; wait 2200").screen == before


def test_a_sides_stuck_button_rolls_once_and_the_other_stands_in(sit):
    table = sit(position("d1,f1,j1,l1"), "2 3 3 4 4 5").do("fault button cowboys stuck; wait 6000")
    assert table.played == ["roll 2 3"]
    assert "Stuck button: Cowboys" in table.words
    assert table.do("roll indians; roll indians").played[1:] == ["roll 3 4", "roll 4 5"]


def test_holding_next_stands_in_for_a_stuck_ok(sit):
    table = sit(position("d1,f1,j1,l1"), "1 1").do("fault button ok stuck; wait 13000")
    assert table.do("roll cowboys; hold next 1000").played == ["roll 1 1", "pass"]
    assert "Menu" in table.do("hold next 3200").words


def test_a_button_stuck_at_power_on_does_not_start_the_self_test(sit):
    table = sit(TWO, "1 2").do("power off; fault button next stuck; power on; wait 17000")
    assert table.do("fault button next mended; roll cowboys").played == ["roll 1 2"]


def mark(table, field):
    table.menu("faulty")
    for wanted in (f"Column {field[0]}?", f"Field {field}?"):
        for _ in range(15):
            if wanted in table.words:
                break
            table.do("press next")
        table.do("press ok")
    return table


def test_a_reed_stuck_open_is_marked_and_a_move_to_it_is_confirmed(sit):
    table = sit(TWO, "1 4 2 3").do("fault reed m7 open; roll cowboys; move c5 g5; move m8 m7")
    assert table.do("roll indians").wrong == ["m8"]
    assert mark(table, "m7").asking == "m7"
    assert table.do(f"press ok; roll indians; {CYCLE}; wait 900").wrong == []
    assert table.played[1:] == ["move c5 g5", "move m8 m7", "roll 2 3"]


def test_a_reed_stuck_closed_is_marked_and_its_pawn_moves_off(sit):
    table = sit(TWO, "1 4").do("fault reed m8 closed; roll cowboys; move m8 m7; wait 900")
    assert table.wrong == ["m7"]
    assert mark(table, "m8").played[1:] == ["move m8 m7"]


def test_next_offers_a_move_that_no_working_reed_can_see(sit):
    table = sit(TWO, "2 1 2 3", faulty="c5 c7").do("roll cowboys; move m8 m7; press next")
    assert table.asking == "c7"
    assert table.do("press ok; roll indians").played[1:] == ["move m8 m7", "move c5 c7", "roll 2 3"]


def test_the_tick_counter_may_wrap_mid_turn(sit):
    table = sit(TWO, "1 4").do("fault ticks 300; roll cowboys")
    assert table.dice == [1, 4]
    assert table.do("fault ticks 200; move c5 c8; wait 800").wrong == ["c5", "c8"]
    assert "Menu" in table.do("fault ticks 300; hold ok 1000").words


def test_a_bug_is_logged_and_the_match_comes_back(sit):
    table = sit(TWO, "1 4").do("roll cowboys; move m8 m7; fault bug; wait 200")
    assert table.played == ["roll 1 4", "move m8 m7"]
    assert "Back after an error" in table.words
    assert "InjectedBug" in (table.folder / "errors.log").read_text()


def test_the_error_log_stays_small(sit):
    table = sit(TWO)
    for _ in range(12):
        table.do("fault bug; wait 11000")
    assert 0 < (table.folder / "errors.log").stat().st_size <= 3000


def test_a_bug_that_repeats_at_boot_stops_and_offers_a_way_out(sit, monkeypatch):
    replay, tries = Progress._replay, []

    def choke(progress):
        tries.append(len(progress.journal))
        if len(progress.journal):
            raise IndexError("only this match")
        return replay(progress)

    monkeypatch.setattr(Progress, "_replay", choke)
    table = sit(TWO).do("wait 30000")
    assert len(tries) == 3 and "only this match" in table.errors
    assert "keeps failing" in table.words and len(table.leds) == 9
    assert table.do("press next; wait 200").record == ["wildwest 1"]
    assert "position cowboys" in (table.folder / "record-0001.game").read_text()
