import pygame
import pytest

from host_sim.window.ui import panel
from host_sim.window.ui.controls import Row
from host_sim.window.ui.settings_dialogs import SettingsDialogs
from tests.host.window.conftest import SKIRMISH, both_kinds
from tests.host.window.player import Player, seated
from wildwest.languages import LANGUAGES
from wildwest.rules.actions import Move
from wildwest.rules.board import Board, built_in
from wildwest.rules.fields import ADULT


def test_a_new_match_is_a_draft_until_play_and_the_old_one_is_kept(skirmish):
    player = skirmish(3, 1)
    before = player.report()["record"]
    for last in ("close", "play"):
        assert player.report()["record"] == before
        assert player.window.table.setting("indians") == "people"
        player.choose("new_match")
        player.choose("level_hard", 1)
        for words in ("map_canyon", "quick", last):
            player.choose(words)
    table = player.window.table
    assert (table.setting("indians"), table.view.match.goal) == ("hard", 3)
    assert table.board.ground == Board(built_in("canyon")).ground
    assert table.hint() == "hint_roll" and player.pieces_fit()
    (kept,) = player.folder.flash.glob("record-*.game")
    assert kept.read_text().splitlines()[-1] == before[-1]
    player.roll(0)
    assert player.driven_again()["record"] == player.report()["record"]


def test_house_rules_lead_back_to_the_draft(player):
    for words in ("new_match", "full", "house_rules", "No", "back", "play"):
        player.choose(words)
    player.roll(0)
    assert player.report()["record"][1] == "jumping no"
    assert player.report()["record"][2].startswith("round cowboys")


def test_every_button_of_the_settings_reaches_its_value(player):
    player.choose("settings")
    dialog = player.window.dialog
    for line, row in enumerate(dialog.rows()[:-1]):
        last = max(at for at, button in enumerate(row.buttons) if not button.lit)
        player.window.use(row.buttons[last])
        lit = [at for at, button in enumerate(dialog.rows()[line].buttons) if button.lit]
        assert lit == [last], row.label
    assert player.window.dialog is dialog
    assert player.window.table.hint() != "hint_menu"


@pytest.mark.parametrize("language", LANGUAGES)
def test_choices_made_on_the_board_are_named_too(tmp_path, language):
    player = seated(tmp_path, language=language, cowboys="with-easy", goal="7")
    rows = SettingsDialogs(player.window.table, print).new_match().rows()
    assert [sum(one.lit for one in row.buttons) for row in rows[:5] if type(row) is Row] == [1] * 5
    player.choose("house_rules")
    player.picture()


def test_with_next_stuck_the_window_does_not_work_the_menu(skirmish):
    player = skirmish(3, 1)
    player.drag("e5", "b5")
    player.tool(pygame.K_f, pygame.K_5)
    for key in (pygame.K_l, pygame.K_g, pygame.K_u):
        player.key(key)
    assert (player.report()["record"][-1], player.window.dialog) == ("move e5 b5", None)


@pytest.mark.parametrize(
    ("key", "scancode"),
    [(ord("с"), pygame.KSCAN_C), (ord("ψ"), pygame.KSCAN_C), (pygame.K_c, pygame.KSCAN_I)],
    ids=["cyrillic", "greek", "dvorak"],
)
def test_letter_keys_work_under_any_layout(player, key, scancode):
    player.start_from(SKIRMISH, [3, 1])
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        player.event(kind, key=key, scancode=scancode)
    player.wait(800)
    assert player.report()["record"][-1] == "roll 3 1"
    assert player.simulator.hardware.matrix.closed == player.window.table.pieces.felt()


def test_a_new_folder_has_plain_mustangs_and_an_older_one_keeps_its_magnets(tmp_path):
    player = Player(tmp_path)
    player.key(pygame.K_s)
    assert len(player.simulator.hardware.matrix.closed) == 8
    player.roll(0)
    record = player.report()["record"]
    player.window.close()
    for name in ("settings.txt", "format.txt"):
        (tmp_path / "flash" / name).unlink()
    player = Player(tmp_path)
    assert len(player.simulator.hardware.matrix.closed) == 19
    assert (player.report()["record"], player.window.dialog) == (record, None)
    assert player.window.table.view.is_settled


def test_the_mustangs_can_be_changed_in_play(skirmish):
    player = skirmish(3, 1)
    for words in ("settings", "mustangs_magnets", "close"):
        player.choose(words)
    player.drag("f5", "g6")
    for words in ("settings", "mustangs_plain", "close"):
        player.choose(words)
    player.drag("e5", "b5")
    assert player.report()["record"][-2:] == ["move f5 g6", "move e5 b5"]
    assert player.pieces_fit()


def test_a_plain_mustang_goes_back_to_where_the_board_believes_it(skirmish):
    player = skirmish(3, 1)
    player.drag("f5", "g6")
    player.drag("g6", "f5")
    player.drag("h7", "a7")
    player.wait(1000)
    assert player.report()["record"][-1] == "roll 3 1"
    assert player.pieces()["g6"] == player.pieces()["h7"] == ADULT
    assert player.pieces_fit()


@both_kinds
def test_each_lesson_is_set_up_and_then_the_match_that_waited(skirmish):
    player = skirmish(3, 1)
    record, pieces, table = player.report()["record"], player.pieces(), player.window.table
    player.choose("new_match")
    player.choose("lessons")
    for number in (1, 2, 3):
        player.wait(2500, 100)
        assert (table.view.lesson, table.hint()) == (number, "hint_lesson")
        assert player.pieces_fit()
        player.roll(0)
        assert table.hint() == "hint_lesson_move"
        player.picture()
        player.choose("skip")
    player.choose("leave_lessons")
    player.wait(1000)
    assert (player.report()["record"], player.pieces()) == (record, pieces)
    assert table.hint() == "hint_move"


def test_a_lesson_is_played_and_the_last_leads_to_a_new_match(tmp_path):
    player = Player(tmp_path)
    table = player.window.table
    player.choose("lessons")
    player.wait(2500, 100)
    player.roll(0)
    while table.hint() == "hint_lesson_move":
        move = next(a for a in table.view.match.legal_actions() if isinstance(a, Move))
        player.drag(*move.words())
    assert table.hint() == "hint_lesson_played"
    player.choose("go_on")
    for _ in range(12):
        if not player.window.dialog:
            player.wait(1000, 100)
            player.click(panel.offers(player.window)[0][1].center)
    assert (player.window.dialog.title, len(player.pieces())) == ("new_match", 19)
