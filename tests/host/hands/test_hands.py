import json

import pytest

from host_sim.devtools.hands.__main__ import run_trial
from host_sim.devtools.hands.fingers import HABITS
from host_sim.devtools.hands.players import Players
from host_sim.devtools.hands.quick_board import QuickBoard
from host_sim.devtools.hands.records import random_record
from tests.support.paths import CASES
from wildwest.tracking.reading import choose


@pytest.mark.parametrize("runtime", ["cpython", "micropython"])
@pytest.mark.parametrize("game", sorted(CASES.glob("match-*.game")), ids=lambda path: path.stem)
def test_a_record_acted_out_leaves_the_same_record(wildwest, tmp_path, game, runtime):
    players = Players(QuickBoard(), frozenset(["fast"]), seed=1)
    players.act_out(game.read_bytes())
    script = tmp_path / "match.script"
    script.write_text("\n".join([*players.fingers.script, "show"]))
    _, output, errors = wildwest("drive", script, "--runtime", runtime)
    assert errors == ""
    assert json.loads(output)["record"] == game.read_text().splitlines()


@pytest.mark.parametrize("seed", range(len(HABITS)), ids=HABITS)
def test_each_habit_alone(seed):
    assert run_trial(frozenset([HABITS[seed]]), False, seed).failure == ""


@pytest.mark.parametrize("plain", [False, True], ids=["magnets", "plain"])
@pytest.mark.parametrize("seed", range(4))
def test_all_habits_together(seed, plain):
    assert run_trial(frozenset(HABITS), False, seed, plain).failure == ""


def test_all_habits_through_the_whole_firmware():
    assert run_trial(frozenset(HABITS), True, 0).failure == ""


def test_with_plain_mustangs_hands_that_never_tap_are_asked_only_about_duels():
    trial = run_trial(frozenset(["no-tap"]), False, 1, plain=True)
    assert (trial.failure, trial.questions) == ("", trial.duel_questions)


def test_tidy_hands_are_asked_nothing_and_keep_the_order_of_their_moves():
    outcome = Players(QuickBoard(), frozenset(), seed=3).act_out(random_record(3))
    assert (outcome.questions, outcome.record) == (0, random_record(3).decode().splitlines())


def test_the_players_notice_a_board_that_misreads(monkeypatch):
    def never_ask(readings):
        shown, asked, _ = choose(readings)
        return (asked or [shown])[-1], [], []

    monkeypatch.setattr("wildwest.tracking.tracker.choose", never_ask)
    failures = [run_trial(frozenset(["no-tap"]), False, seed).failure for seed in range(3)]
    assert any(failure.startswith("Misread") for failure in failures)
