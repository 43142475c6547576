"""`wildwest review`, its data and its chart."""

from itertools import islice, product
from statistics import fmean

import pygame
import pytest

from host_sim.analysis.review.appraisal import FACES
from host_sim.analysis.review.chart import Chart, Colours, Labels
from host_sim.analysis.review.story import review
from host_sim.analysis.selfplay.series import Series
from tests.support.sitting import position
from wildwest.rules.actions import Roll
from wildwest.rules.board import Board, built_in
from wildwest.rules.options import Options
from wildwest.rules.record import opening_lines, read_record

HUNT = position("d1,f1,j1,h5", foals="h7")
RETAKE = position("d1,f1,j1,h5", "d13,f13,j13,h7", foals="h7") + "roll 2 3\nmove h5 h7\n"


def story_of(record):
    final, actions = read_record(record.encode())
    return review(final.board, final.options, actions)


@pytest.fixture(scope="module")
def quick_game():
    """As a record, on a map of its own and with every new house rule."""
    board, options = Board(built_in("canyon")), Options()
    for name, value in (("goal", "4"), ("handicap", "cowboys"), ("players", "4")):
        options.set(name, value)
    steps = Series(("beginner", "normal"), board, options, 3).steps(0)
    return "\n".join(opening_lines(options, board) + [str(step) for _, step in steps])


def test_a_missed_foal_is_costly_and_a_caught_one_is_best():
    (missed,) = story_of(HUNT + "roll 2 2\nmove h5 j5").costliest[0]
    assert (missed.index, missed.turn, str(*missed.better)) == (2, 0, "move h5 h7")
    caught = story_of(HUNT + "roll 2 2\nmove h5 h7")
    assert [str(*moment.played) for moment in caught.best[0]] == ["move h5 h7"]
    assert (caught.costliest, caught.given_away) == (([], []), (0, 0))


def test_the_order_of_two_good_moves_costs_nothing():
    start = position("d1,f1,c5,h5", adults="c8", foals="h7") + "roll 2 3\n"
    for moves in ("move c5 c8\nmove h5 h7", "move h5 h7\nmove c5 c8"):
        assert story_of(start + moves).given_away == (0, 0)


def test_a_turn_is_judged_as_a_whole():
    (costly,) = story_of(
        "wildwest 1\nposition indians cowboys=d1,f7,j1,l1 indians=e5,f13,j13,l12"
        " adults=f7,g6,g8,h6,h7,h8,i6,i7,i8,j7 foals=g7\nroll 4 6\nmove e5 k5\nmove l12 h8"
    ).costliest[1]
    assert [str(step) for step in costly.played] == ["move e5 k5"]
    assert [str(step) for step in costly.better] == ["move j13 j7"]


def test_no_move_that_a_turn_played_is_offered_in_place_of_its_other(monkeypatch):
    monkeypatch.setattr("host_sim.analysis.review.story.MOMENTS", 1000)
    steps = Series(("random", "beginner"), Board(), Options(), 1).steps(0)
    actions = [action for _, action in islice(steps, 150)]
    story = review(Board(), Options(), actions)
    costly = story.costliest[0] + story.costliest[1]
    assert len({moment.turn for moment in costly}) == len(costly) > 20
    for moment in costly:
        turn = story.turns[moment.turn]
        assert set(actions[turn.start : turn.end]) & set(moment.better) <= set(moment.played)


def test_reaching_the_goal_is_no_mistake_and_missing_it_is():
    start = position("d1,f1,h5,c2", adults="c2", foals="h7", rules="goal 1") + "roll 2 1\n"
    assert story_of(start + "move c2 home").given_away == (0, 0)
    assert str(*story_of(start + "move h5 h7").costliest[0][0].better) == "move c2 home"


def test_luck_evens_out_over_all_rolls_and_favours_the_one_that_catches():
    luck = {
        dice: story_of(HUNT + "roll {} {}".format(*dice)).luck for dice in product(FACES, FACES)
    }
    assert fmean(luck.values()) == pytest.approx(0, abs=1e-9)
    assert luck[2, 4] > 0.1 and luck[4, 4] < -0.1


def test_luck_is_the_same_from_the_other_seat():
    mirrored = position("d1,f1,j1,l1", "d13,f13,j13,h9", foals="h7")
    mirrored = mirrored.replace("position cowboys", "position indians")
    assert story_of(mirrored + "roll 2 4").luck == pytest.approx(-story_of(HUNT + "roll 2 4").luck)


def test_a_duel_for_a_foal_is_worth_as_much_won_as_lost_and_a_tie_nothing():
    won, lost, tied = (
        story_of(RETAKE + f"duel {dice}").duel_luck for dice in ("5 2", "1 6", "3 3")
    )
    assert (won, tied) == (-lost, 0)
    assert won > 1


@pytest.mark.parametrize(("goal", "low", "high"), [("none", 4, 7), ("3", -1, 1)])
def test_a_handicap_promises_half_the_herd_only_if_all_of_it_is_played_for(goal, low, high):
    record = f"wildwest 1\nhandicap cowboys\ngoal {goal}\nround cowboys\nroll 2 2"
    assert low < story_of(record).turns[0].outlook < high


def test_turns_and_moments_know_their_places(quick_game):
    final, actions = read_record(quick_game.encode())
    story = story_of(quick_game)
    rolls = [index for index, action in enumerate(actions) if isinstance(action, Roll)]
    assert [(turn.start, turn.end) for turn in story.turns] == list(
        zip(rolls, [*rolls[1:], len(actions)])
    )
    assert (story.turns[-1].scores, story.turns[-1].outlook) == (final.scores, story.turns[-1].lead)
    assert story.costliest[0] and story.best[1]
    for moment in story.moments:
        turn = story.turns[moment.turn]
        assert (actions[moment.index], moment.side) == (moment.played[0], turn.side)
        assert turn.start < moment.index < turn.end


def test_the_chart_keeps_to_its_rectangle_and_a_click_finds_each_move(quick_game):
    story, rect = story_of(quick_game), pygame.Rect(50, 40, 700, 300)
    pygame.font.init()
    chart, surface = Chart(story, rect, pygame.font.Font(None, 20)), pygame.Surface((800, 400))
    chart.draw(surface, Labels(outlook="spodziewana przewaga " * 4), Colours())
    for moment in story.moments:
        x, y = map(round, chart.place_of(moment))
        assert surface.get_at((x, y))[:3] == Colours().sides[moment.side]
        assert chart.index_at((x, y)) == moment.index
    assert chart.index_at((0, 0)) is None
    assert chart.index_at((rect.right - 15, rect.top + 35)) == story.turns[-1].end
    surface.fill("black", rect)
    assert not any(pygame.image.tobytes(surface, "RGB"))


def test_the_command_names_the_files_own_lines(wildwest, tmp_path):
    game, chart = tmp_path / "a.game", tmp_path / "a.png"
    game.write_text("# A comment.\n" + HUNT.replace("\n\n", "\n") + "roll 2 2\n\nmove h5 j5\n")
    status, output, _ = wildwest("review", game, "--chart", chart, "--turns")
    (line,) = (" ".join(line.split()) for line in output.splitlines() if "better" in line)
    assert line.startswith("Costliest turn 1, line 6: move h5 j5 -")
    assert line.endswith("better: move h5 h7")
    assert output.splitlines()[-1].split()[:5] == ["1", "4", "1", "Cowboys", "0-0"]
    assert (status, pygame.image.load(chart).get_width()) == (0, 1000)


def test_a_match_that_has_not_begun_has_an_empty_chart(wildwest, tmp_path):
    (tmp_path / "a.game").write_text("wildwest 1")
    status, output, _ = wildwest("review", tmp_path / "a.game", "--chart", tmp_path / "a.png")
    assert (status, output.splitlines()[-1]) == (0, "No turn has been played.")


@pytest.mark.parametrize(
    ("record", "chart", "cause"),
    [
        (HUNT + "roll 7 1", "a.png", "a die must be 1 to 6"),
        (HUNT, "a.jpg", "end its name in .png"),
        (HUNT, "none/a.png", "there is no folder"),
        (
            "wildwest 1\nrounds 52\n"
            + "".join(f"round {side}\n" + "roll 2 2\n" * 40 for side in ("cowboys", "indians"))
            * 26,
            "a.png",
            "limit of 2000 turns",
        ),
    ],
    ids=["bad line", "not a PNG", "no folder", "too long"],
)
def test_bad_input_gets_one_line(wildwest, tmp_path, record, chart, cause):
    (tmp_path / "a.game").write_text(record)
    status, output, errors = wildwest("review", tmp_path / "a.game", "--chart", tmp_path / chart)
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert cause in errors
