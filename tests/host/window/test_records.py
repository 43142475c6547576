import re

import pygame
import pytest

from host_sim.window.ui import panel
from tests.host.window.player import case_lines, match_after
from wildwest.rules.board import Board, built_in
from wildwest.rules.options import Options
from wildwest.rules.record import opening_lines

MATCH = case_lines("match-two-players.game")


def test_each_step_shows_the_record_so_far(player):
    lines = case_lines("match-reckless.game")[:130]
    player.open(lines)
    viewer = player.window.viewer
    for key in [pygame.K_RIGHT] * viewer.last + [pygame.K_LEFT, pygame.K_PAGEUP] * 12:
        player.event(pygame.KEYDOWN, key=key)
        viewer.animator.land_all()
        shown = player.report()["record"]
        match = match_after(shown)
        assert shown == lines[: len(shown)]
        assert player.pieces_fit()
        assert viewer.pieces.beside == (
            {match.contested: 1 << match.turn} if match.phase == "duel" else {}
        )
        assert all(
            field in viewer.caption()
            for field in re.findall(r"\b[a-o]\d+", shown[-1])
            if viewer.stop
        )
    assert any(line.startswith("duel") for line in lines)
    assert viewer.stop == 0


def test_the_ends_and_the_timeline(player):
    player.open(MATCH)
    player.key(pygame.K_END)
    assert player.report()["record"] == MATCH
    player.click(player.window.layout.timeline.center)
    assert 0.4 < len(player.report()["record"]) / len(MATCH) < 0.6
    player.key(pygame.K_HOME)
    assert player.report()["record"] == MATCH[:2]
    player.key(pygame.K_PAGEDOWN)
    player.event(pygame.MOUSEWHEEL, y=1)
    assert player.window.viewer.stop == 9


def test_looking_at_a_record_leaves_the_match_alone(skirmish):
    player = skirmish(3, 1)
    before = player.report()["record"], player.pieces()
    player.open(MATCH)
    player.key(pygame.K_END)
    player.key(pygame.K_c)
    player.drag("e5", "b5")
    player.key(pygame.K_ESCAPE)
    assert (player.report()["record"], player.pieces()) == before


def test_playing_on_from_a_record_keeps_the_earlier_match_to_open_by_key(skirmish):
    player = skirmish(3, 1)
    earlier = player.report()["record"]
    player.start_from(MATCH[:3])
    assert player.report()["record"] == MATCH[:3]
    for key in (pygame.K_o, pygame.K_2, pygame.K_END):
        player.key(key)
    assert player.report()["record"] == earlier


def test_a_long_list_of_records_scrolls(player, tmp_path):
    for number in range(30):
        (tmp_path / f"{number:02}.game").write_text("\n".join(MATCH[: 2 + number]))
    player.key(pygame.K_o)
    player.event(pygame.MOUSEWHEEL, y=-100)
    player.click(panel.dialog_controls(player.window)[-1][1].center)
    assert player.window.viewer.name == "29.game"


def test_a_bad_file_gets_one_line_and_the_game_goes_on(player, tmp_path):
    player.open([*MATCH[:2], "roll 7 1"])
    assert player.window.notice.endswith("opened.game: line 3: a die must be 1 to 6, not '7'")
    player.event(pygame.DROPFILE, file=str(tmp_path))
    assert player.window.notice.startswith(str(tmp_path))
    assert player.window.viewer is None


def test_the_viewer_speaks_the_chosen_language(player):
    player.key(pygame.K_l)
    player.open(["wildwest 1", "round cowboys g7", "roll 6 1", "move j1 j7"])
    captions = []
    for _ in range(3):
        captions.append(player.window.viewer.caption())
        player.key(pygame.K_RIGHT)
    assert captions == [
        "Runda 1: zaczynają Kowboje", "Kowboje wyrzucają 6 i 1", "Kowboje: j1–j7 (schwytanie)",
    ]  # fmt: skip
    assert "Kowboje" in " ".join(player.report()["screen"])


def test_a_record_is_shown_and_played_on_its_own_map(player):
    rapids = Board(built_in("rapids"))
    lines = [*opening_lines(Options(), rapids), "round cowboys", "roll 6 1"]
    player.open(lines)
    assert player.window.viewer.board.ground == rapids.ground
    player.start_from(lines)
    assert player.window.table.board.ground == rapids.ground
    assert player.report()["record"] == lines


def test_a_records_review_leads_to_the_turn_that_is_clicked_on_its_chart(player):
    lines = MATCH[:40]
    player.open(lines)
    player.choose("review")
    dialog = player.window.dialog
    chart = dialog.band(player.window.layout, 0, 4)
    counts = []
    for share in (0.3, 0.6, 0.9):
        player.click((round(chart.left + chart.width * share), chart.centery))
        assert player.window.dialog is None
        counts.append(len(player.report()["record"]))
        player.choose("review")
        assert player.window.dialog is dialog
    assert counts == pytest.approx([12, 24, 36], abs=6)


def test_a_record_with_no_turn_has_an_empty_review(player):
    player.open(MATCH[:2])
    player.choose("review")
    player.click(player.window.layout.board.center)
    player.picture()
    assert player.window.dialog.review.turns == []
