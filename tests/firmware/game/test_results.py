"""A result that has been shown stands, and undo costs the same in any round."""

import json

import pytest

from tests.support.paths import CASES, FAULTS
from tests.support.sitting import HERD, POSTS, position
from wildwest.rules.record import read_record
from wildwest.storage.flash import Flash
from wildwest.storage.journal import SLOTS
from wildwest.storage.tally import Tally

LAST_ROLL = (FAULTS / "second-ok.game").read_text()
DELIVERY = "move e3 b1; place l1; wait 1500"
CYCLE = "power off; power on"


def wins(table):
    return Tally(table.simulator.game.progress.flash, table.simulator.game.settings).wins


def test_the_score_stands_when_the_table_is_packed_before_ok(wildwest):
    name = FAULTS / "packed-before-ok"
    _, output, _ = wildwest("drive", f"{name}.script", "--from", f"{name}.game")
    shown, packed = map(json.loads, output.splitlines())
    assert shown["state"]["score"] == packed["state"]["score"] == [2, 1]
    assert packed["record"] == shown["record"] and "Cowboys win!" in packed["screen"][0]


@pytest.mark.parametrize("mustangs", ["magnets", "plain"])
@pytest.mark.parametrize("cut", ["wait 1", CYCLE])
def test_only_putting_the_piece_back_takes_a_score_back(sit, mustangs, cut):
    table = sit(LAST_ROLL, mustangs=mustangs)
    table.do(DELIVERY if mustangs == "magnets" else "move e3 b1; move b1 l1")
    pieces = sorted(table.pieces)
    table.do(";".join(f"lift {field}" for field in pieces) + f"; {cut}; wait 900")
    assert (table.state["score"], table.wrong) == ([2, 1], [])
    table.do(";".join(f"place {field}" for field in pieces if field not in ("b1", "l1")))
    assert table.do(f"place e3; {cut}").played == ["roll 4 2"]


@pytest.mark.parametrize(
    ("mustangs", "delivery"),
    [
        ("magnets", "move h2 h1; place l1"),
        ("plain", "move h2 h1; move h1 l1"),
        ("plain", "move h2 l1"),
    ],
)
@pytest.mark.parametrize("cut", ["wait 1", CYCLE])
def test_the_turns_other_move_can_be_put_back_and_made_again_under_the_score(
    sit, mustangs, delivery, cut
):
    record = position("d1,f1,c5,h2", adults="h2") + "roll 2 3"
    table = sit(record, mustangs=mustangs).do(f"move c5 c7; {delivery}; wait 1500; {cut}")
    whole = table.played
    assert "move c5 c7" in whole and table.state["score"] == [1, 0]
    assert "move c5 c7" not in table.do("move c7 c5; wait 900").played
    assert table.do("move c5 c8; wait 900").state["score"] == [1, 0]
    assert table.do(f"move c8 c7; wait 900; {cut}").played == whole


def test_undo_takes_a_score_back(sit):
    table = sit(LAST_ROLL).do(DELIVERY).menu("undo").do(CYCLE)
    assert (table.played, table.state["score"]) == (["roll 4 2"], [0, 1])


def test_a_second_ok_at_the_end_adds_no_rounds(wildwest):
    name = FAULTS / "second-ok"
    _, output, _ = wildwest("drive", f"{name}.script", "--from", f"{name}.game")
    assert json.loads(output.splitlines()[-1])["record"] == ["wildwest 1"]


def test_ok_after_a_win_leads_to_a_new_match_and_the_win_stands(wildwest, sit):
    name = FAULTS / "ok-extends"
    _, output, _ = wildwest("drive", f"{name}.script", "--from", f"{name}.game")
    won, final, after = map(json.loads, output.splitlines())
    assert "Cowboys win!" in won["screen"][0] and "Cowboys win!" in final["screen"][0]
    assert after["record"] == ["wildwest 1"]
    table = sit(LAST_ROLL).do(DELIVERY + "; press ok; wait 600" * 3)
    assert wins(table) == {"cowboys": 1}
    assert "extend" not in (table.folder / "record-0001.game").read_text()


def test_a_loss_to_the_computer_says_who_won(sit):
    table = sit((FAULTS / "ok-extends.game").read_text(), cowboys="hard", mustangs="plain")
    assert "Cowboys win!" in table.do("wait 1500; move e3 l1; wait 1500").words


def test_extra_time_can_be_declined(sit):
    table = sit(LAST_ROLL).do(DELIVERY + "; press ok; press next; wait 400")
    assert "two more rounds" in table.words
    assert "Cowboys win!" in table.do("press next; wait 200").words


@pytest.mark.parametrize("cut", ["wait 1", CYCLE])
def test_a_match_ended_by_mistake_is_taken_up_again(sit, cut):
    table = sit(position("d1,f1,j1,c5"), "2 2 3 4").do("roll cowboys; move c5 c7; roll indians")
    before = table.menu("undo").do("move c7 c5").record
    assert "put away" in table.menu("new", 2).do("wait 200").words
    table.menu("map").do(f"hold ok 1000; lift d1; {cut}").menu("undo").do(f"{cut}; wait 900")
    assert table.record == before and "d1" in table.leds
    table.do("place d1; move c5 c7; roll indians")
    assert table.played == ["roll 2 2", "move c5 c7", "roll 3 4"]


def test_a_finished_match_comes_back_too_and_counts_once(sit):
    table = sit(LAST_ROLL).do(DELIVERY).menu("new", 2)
    assert table.record == ["wildwest 1"]
    assert "Cowboys win!" in table.menu("undo").do("wait 200").words
    assert wins(table) == {"cowboys": 1}


def test_the_next_matchs_first_roll_makes_its_end_final(sit):
    table = sit(position("d1,f1,j1,l1"), "2 3", mustangs="plain").menu("new", 2)
    assert "Nothing to undo" in table.do("roll cowboys").menu("undo").do("wait 200").words


@pytest.mark.parametrize("rules", ["", "goal 2\n"])
def test_added_rounds_can_be_undone_until_their_first_roll(sit, rules):
    table = sit(LAST_ROLL.replace("\n", "\n" + rules, 1)).do(DELIVERY + "; press ok; wait 1000")
    finished = table.record
    assert table.do(f"press next; press ok; {CYCLE}").record == [*finished, "extend"]
    assert table.menu("undo").record == finished and "Cowboys win!" in table.words
    assert table.do(CYCLE).state["phase"] == "over"
    assert wins(table) == {"cowboys": 1}


def test_the_tally_counts_each_match_once_by_side_and_by_level(sit):
    table = sit(LAST_ROLL, indians="hard").do(f"{DELIVERY}; press ok; {CYCLE}; press ok; {CYCLE}")
    assert wins(table) == {"cowboys": 1, "beat-hard": 1, "guest-won": 1}
    assert "♙1:0♟" in table.menu("tally", presses=0).screen
    assert table.do("wait 6500").screen[:2] == ["You : hard", "1:0"]


def flash_traffic_of_an_undo(sit, monkeypatch, extensions):
    lines = (CASES / "match-two-players.game").read_text().splitlines()
    rounds = lines[next(at for at, line in enumerate(lines) if line.startswith("round ")) :]
    record = "\n".join(lines + ["extend", *rounds] * extensions + ["extend", rounds[0]])
    side = rounds[0].split()[1]
    table = sit(record, "1 6 2 3")
    assert table.pieces == set(HERD + POSTS)
    table.do(f"roll {side}; press ok; roll {'cowboys' if side == 'indians' else 'indians'}")
    table.do(CYCLE)
    traffic = []

    def counted(chunks):
        for chunk in chunks:
            traffic.append(len(chunk))
            yield chunk

    read, write, patch = Flash.chunks, Flash.write, Flash.patch
    with monkeypatch.context() as spy:
        spy.setattr(Flash, "chunks", lambda *given: counted(read(*given)))
        spy.setattr(Flash, "write", lambda *given: write(*given[:-1], counted(given[-1])))
        spy.setattr(Flash, "patch", lambda *given: patch(*given[:-1], counted(given[-1])))
        table.menu("undo").do(f"press ok; roll {'cowboys' if side == 'indians' else 'indians'}")
    played = ["roll 1 6", "pass", "roll 2 3"]
    assert table.do(CYCLE).played == played and "damaged" not in table.words
    newer = max((table.folder / slot).read_bytes().count(b"roll") for slot in SLOTS)
    assert newer == "\n".join(table.record).count("roll")
    for slot in SLOTS:
        read_record((table.folder / slot).read_bytes())
    return sum(traffic)


def test_an_undo_costs_no_more_after_16_rounds_than_after_2(sit, monkeypatch):
    short, long = (flash_traffic_of_an_undo(sit, monkeypatch, count) for count in (0, 7))
    assert 0 < long < short + 200


def test_a_press_waits_for_the_reading_and_later_touches_wait_for_the_press(sit):
    table = sit(position("d1,f1,j1,c5", "d13,f13,j13,m8"), "2 2 1 1").do("roll cowboys; lift c5")
    game = table.simulator.game
    for switch, closed in ((92, 1), (196, 1), (117, 0), (102, 1)):
        game.sense(switch, closed, 5000)
    assert game.view.is_reading and list(game.progress.record())[-1] == "roll 2 2"
    while game.work():
        pass
    assert list(game.progress.record())[-3:] == ["move c5 c7", "roll 1 1", "move m8 m7"]


def test_a_save_that_an_editor_gave_windows_line_ends_is_whole_and_can_be_undone(sit):
    table = sit(LAST_ROLL).do(DELIVERY + "; power off")
    for path in (table.folder / slot for slot in SLOTS):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert "damaged" not in table.do("power on").words
    assert table.menu("undo").do(CYCLE).record == LAST_ROLL.splitlines()


def test_a_double_press_that_answers_a_question_does_not_also_pass(sit):
    table = sit(position("d1,f1,j1,c5", adults="c7,e7") + "roll 2 1").do("lift c5; press indians")
    assert table.asking
    assert table.at_once("press ok; press ok").played[-1].startswith("move c5")
