import itertools
import os
import sys
from array import array

import pygame
import pytest
from filelock import FileLock

from host_sim.cli import main
from host_sim.window.art.lettering import forget_fonts
from host_sim.window.ui import main_loop as loop
from host_sim.window.ui.speaker import Speaker
from tests.host.window.player import Player
from tests.support.paths import CASES
from tests.support.wire import Wire
from wildwest.rules.board import STANDARD_MAP

DRY_MAP = STANDARD_MAP.replace(b"~", b".")


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Runs the real command for a few frames, with a key in each, and returns its status."""

    class Clock:
        def tick(self, _):
            return 50

    def run(*arguments, keys=(), events=()):
        presses = [[pygame.Event(pygame.KEYDOWN, key=key)] for key in keys]
        presses += [[event] for event in events]
        frames = iter([[], *presses, [pygame.Event(pygame.QUIT)]])
        monkeypatch.setattr(pygame.event, "get", lambda: next(frames))
        monkeypatch.setattr(loop.pygame, "Clock", Clock)
        forget_fonts()
        return main(["play", "--data", str(tmp_path), *map(str, arguments)])

    return run


@pytest.mark.parametrize("build", ["tiles", "first-evening"])
def test_the_build_is_kept_from_now_on(play, tmp_path, build):
    assert play("--build", build, keys=[pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_SPACE]) == 0
    assert play() == 0
    assert (tmp_path / "flash" / "wiring.py").read_text() == f'BUILD = "{build}"\n'
    assert not (tmp_path / "flash" / "errors.log").exists()


def test_closing_at_once_keeps_the_pieces_even_with_no_sound_card(play, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    assert play(keys=[pygame.K_s]) == 0
    player = Player(tmp_path)
    assert len(player.pieces()) == 19
    assert player.pieces_fit()


def test_a_hidden_window_neither_runs_nor_draws_until_it_is_shown(play, monkeypatch):
    calls = []
    monkeypatch.setattr(loop.Window, "advance", lambda *_: calls.append("advance"))
    monkeypatch.setattr(loop.Painter, "paint", lambda _: calls.append("paint"))
    kinds = [pygame.WINDOWMINIMIZED, *[pygame.WINDOWLEAVE] * 5, pygame.WINDOWRESTORED]
    assert play(events=map(pygame.Event, kinds)) == 0
    assert calls == ["advance", "paint"] * 2


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_names_outside_the_locale_are_shown_and_saved_to(play, tmp_path, capfdbinary):
    folder = tmp_path / os.fsdecode(b"z\xbf")
    folder.mkdir()
    record = folder / os.fsdecode(b"z\xbf.game")
    record.write_bytes((CASES / "raid.game").read_bytes())
    assert play(record, "--data", folder, keys=[pygame.K_F12, pygame.K_o]) == 0
    assert len(list(folder.glob("saved/*.png"))) == 1
    assert b"z\xbf" in capfdbinary.readouterr().out


def test_a_record_opens_from_the_command_line(play, tmp_path):
    assert play(CASES / "raid.game", keys=[pygame.K_END, pygame.K_g]) == 0
    assert len(Player(tmp_path).report()["record"]) > 10


def test_another_map_is_drawn_kept_and_named_in_scripts(play, tmp_path):
    (tmp_path / "dry.txt").write_bytes(DRY_MAP)
    for choice, is_wet in ((tmp_path / "dry.txt", False), ("canyon", False), ("standard", True)):
        assert play("--map", choice) == 0
        player = Player(tmp_path)
        player.key(pygame.K_ESCAPE)
        colour = player.picture().get_at(player.point("h11"))
        assert (colour.b > colour.r) == is_wet
        player.driven_again()
    assert [path.read_bytes() for path in player.folder.saved.glob("*.map")] == [DRY_MAP] * 2


@pytest.mark.parametrize("option", [[], ["--map"]])
def test_a_bad_file_is_refused_in_one_line(play, tmp_path, capsys, option):
    bad = tmp_path / "bad.txt"
    bad.write_text("howdy\n")
    assert play(*option, bad) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(f"{bad}: line 1: ")
    assert not (tmp_path / "flash/board.txt").exists()


def test_a_second_window_on_the_same_match_is_refused(play, tmp_path, capsys):
    with FileLock(tmp_path / "window.lock"):
        assert play() == 1
    assert "another window" in capsys.readouterr().err


def test_no_display_is_said_in_one_line(play, monkeypatch, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
    assert play() == 1
    assert capsys.readouterr().err.startswith("cannot open a window: ")


def test_the_speaker_sounds_the_piezos_pitch():
    Speaker().play(880, 0.1)
    samples = array("h", pygame.mixer.Channel(0).get_sound().get_raw())
    pygame.mixer.quit()
    periods = sum(before > 0 >= after for before, after in itertools.pairwise(samples))
    assert periods * 44100 / len(samples) == pytest.approx(880, rel=0.01)


@pytest.mark.parametrize(
    ("options", "is_mirrored"), [([], True), (["--no-mirror"], False)], ids=["built", "overruled"]
)
def test_a_port_is_mirrored_or_played_on(play, tmp_path, monkeypatch, options, is_mirrored):
    wire = Wire(tmp_path / "pico", "wildwest 1\nround cowboys")
    before, sessions = wire.saved(), tmp_path / "pico-session"
    monkeypatch.setattr("host_sim.cli.play.connect", lambda port: wire.connection())
    assert play("--port", "wire", *options, keys=[pygame.K_RETURN, pygame.K_c]) == 0
    assert sessions.exists() != is_mirrored and wire.saved() == before
