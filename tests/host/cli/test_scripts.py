"""`expect`, `picture` and `--wiring`. The emulator's turn is in tests/emulator."""

import json

import pygame
import pytest

from host_sim.api import Unmet
from host_sim.sim.runtimes import RUNTIMES
from wildwest.rules.board import STANDARD_MAP

START = "wildwest 1\nround cowboys g7\n"
LIFTED = "dice 6 1\npress cowboys\nwait 1000\nlift d1\nwait 200\n"
REWIRED = """
ROW_PINS = (12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)
SELECT_PINS = (21, 20, 19, 18)
COLUMN_LINES = (15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1)
BUTTON_LINE = 0
BUTTON_ROWS = (7, 6, 5, 4)
LED_PIN = 28
LED_ORDER = "RGB"
PIEZO_PIN = 14
I2C_ID = 1
SDA_PIN = 26
SCL_PIN = 27
SCREEN_ADDRESS = 0x3D
SCREEN_CHIP = "sh1106"
PIP_ORDER = (6, 5, 4, 0, 1, 2, 3)
BRIDGED_LEDS = "d2"
LED_CHAIN = "%s die2 - die1"
""" % " - ".join(f"a{row}-o{row}" for row in range(1, 14))  # noqa: UP031


@pytest.fixture
def drive(wildwest, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(script, *options, encoding="utf-8"):
        (tmp_path / "game").write_text(START)
        (tmp_path / "script").write_text(script, encoding)
        return wildwest("drive", "script", "--from", "game", *options)

    return run


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_a_script_stops_at_the_expectation_that_fails(drive, tmp_path, runtime):
    script = LIFTED + "expect lit d7\nshow\npicture Źrebak.PNG\nplace d7\nwait 100\n"
    script += "expect played move d1 d7\nexpect played move d1 d2\nshow\n"
    status, printed, error = drive(script, "--runtime", runtime, encoding="utf-16")
    assert (status, json.loads(printed)["dice"]) == (1, [6, 1])
    assert error == "script: line 12: expected played move d1 d2, but found played move d1 d7\n"
    assert pygame.image.load(tmp_path / "Źrebak.PNG").width > 1000


@pytest.mark.parametrize(
    ("met", "unmet", "found"),
    [
        ("played ROLL 6 1", "played pass", "found played roll 6 1"),
        ("lit d7, d2", "lit d7 d5", "d2 d7"),
        ("dark d5 a9", "dark d5 d7", "d2 d7"),
        ("wrong none", "wrong d1", "found wrong none"),
        ("asked none", "asking d7", "found asking none"),
        ("dice 6 1", "dice 1 6", "found dice 6 1"),
        ("score 0 0", "score 1 0", "found score 0 0"),
        ("turn cowboys", "turn none", "found turn cowboys"),
        ("screen KOWBOJE", "screen źrebię", "the screen says '.*Kowboje"),
    ],
)
def test_each_expectation_can_hold_and_can_fail(wildwest_board, met, unmet, found):
    board = wildwest_board(START, language="pl", guide="off")
    board.run(LIFTED + f"expect {met}")
    with pytest.raises(Unmet, match=f"line 2: expected {unmet.split()[0]} .*{found.split()[-1]}"):
        board.run(f"\nexpect {unmet}")


def test_wrong_fields_are_expected_exactly(wildwest_board):
    board = wildwest_board(START)
    board.move("d13", "a9")
    board.expect("wrong d13 a9")
    with pytest.raises(Unmet):
        board.expect("wrong a9")


def test_an_expectation_with_no_wait_before_it_says_so(drive):
    assert "add a wait" in drive(LIFTED + "place d7\nexpect played move d1 d7")[2]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("expect", "what is expected must be asking or dark or"),
        ("expect lit", "expected a line like 'expect lit d7 f7'"),
        ("expect dice 6", "expected a line like 'expect dice 6 1'"),
        ("expect played move d1", "expected a line like 'move c5 f8'"),
        ("expect wrong z9", "'z9' is not a field"),
        ("expect screen źrebak", "need a script saved as UTF-8"),
        ("picture notes.txt", "expected a line like 'picture board.png'"),
    ],
)
def test_a_bad_line_runs_nothing(drive, line, cause):
    status, printed, error = drive(f"show\n{line}", encoding="cp1250")
    assert (status, printed, error.startswith("script: line 2: ")) == (1, "", True)
    assert cause in error


def test_a_picture_follows_the_pieces(wildwest_board, tmp_path):
    board, pictures = wildwest_board(START), []
    for step in ("lift", "place", "lift"):
        board.run(f"power off\n{step} d1")
        board.picture(tmp_path / "board.png")
        pictures.append((tmp_path / "board.png").read_bytes())
    assert pictures[0] == pictures[2] != pictures[1]


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_a_board_soldered_by_another_table_plays_the_same(drive, tmp_path, runtime):
    (tmp_path / "wiring.py").write_text(REWIRED)
    usual = json.loads(drive(LIFTED + "show")[1])
    own = json.loads(drive(LIFTED + "show", "--wiring", "wiring.py", "--runtime", runtime)[1])
    assert set(usual.pop("leds")) - set(own.pop("leds")) == {"d2"}
    assert own == usual


def test_foals_may_be_rigged_for_a_built_in_map_beside_an_own_one(wildwest, tmp_path):
    own = STANDARD_MAP.replace(b".....mfffm.....", b"mfffm..........")
    (tmp_path / "map").write_bytes(own)
    for name, foal in (("rapids", "g7"), ("standard", "b7")):
        (tmp_path / "script").write_text(f"set map {name}\nfoals {foal}\nexpect lit {foal}")
        assert wildwest("drive", tmp_path / "script", "--map", tmp_path / "map") == (0, "", "")
