import json
from pathlib import Path

import pytest

from host_sim.devtools.hands.players import Players
from host_sim.devtools.hands.quick_board import QuickBoard
from host_sim.sim.interpreter import run_micropython
from tests.support.paths import CASES
from tests.support.sitting import HERD, POSTS


def story(job, tmp_path, lines):
    script = tmp_path / "story.script"
    script.write_text("\n".join([*lines, "show"]))
    result = run_micropython(Path(__file__).with_name("littlefs_story.py"), job, script, heap="32M")
    assert result.returncode == 0, result.stdout + result.stderr
    return json.loads(result.stdout)


def whole_match(plain):
    players = Players(QuickBoard(), frozenset(["fast"]), seed=1, plain=plain)
    players.act_out((CASES / "match-two-players.game").read_bytes())
    return players.fingers.script


@pytest.mark.parametrize("plain", [False, True], ids=["magnets", "plain"])
def test_no_cut_in_a_whole_match_loses_a_throw_or_repeats_one(tmp_path, plain):
    result = story("sweep", tmp_path, [*whole_match(plain), "wait 400", "press ok"])
    print(result)
    assert result["lost"] == 0
    assert result["cuts"] > 9 * result["throws"] > 800
    assert result["erases"] < 1.5 * result["throws"]


def test_nor_does_one_in_an_undo_a_change_of_settings_or_a_new_match(sit, tmp_path):
    table = sit(dice="1 6 2 3 4 5", foals=[()]).do(";".join(f"place {at}" for at in HERD + POSTS))
    table.do("roll cowboys; move d1 d2; press ok; roll indians; roll cowboys").menu("undo")
    table.do("move d2 d1; press ok; roll indians; roll cowboys").menu("language")
    table.do("hold ok 1000").menu("new", presses=2).menu("cowboys")
    result = story("sweep", tmp_path, ["foals", *table.script])
    assert (result["lost"], result["throws"]) == (0, 3)
