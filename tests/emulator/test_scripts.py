import json

import pygame
import pytest

from tests.emulator.scripts import drive
from tests.host.cli.test_scripts import LIFTED, REWIRED, START
from tests.support.paths import CHECKOUT, FAULTS
from wildwest.rules.board import STANDARD_MAP

MESSES = CHECKOUT / "host_sim/devtools/bench/messes"
WORST = [FAULTS / "tidied-while-off", FAULTS / "crowd"]
WORST += [MESSES / "worst-plain", MESSES / "worst-magnets"]


def test_expectations_and_a_picture_on_a_hand_wired_board(wildwest, image, tmp_path, monkeypatch):
    options = ["--runtime", "rp2040", "--image", image]
    monkeypatch.chdir(tmp_path)
    script = LIFTED + "expect lit d7\nexpect dark d2\nexpect dice 6 1\nexpect screen Cowboys\n"
    script += "picture a.png\nplace d7\nwait 200\nexpect played move d1 d7\nexpect wrong d7\n"
    for name, text in (("game", START), ("script", "set guide off\n" + script), ("table", REWIRED)):
        (tmp_path / name).write_text(text)
    result = wildwest("drive", "script", "--from", "game", "--wiring", "table", *options)
    assert result == (1, "", "script: line 15: expected wrong d7, but found wrong none\n")
    assert pygame.image.load("a.png").width > 1000


def test_a_map_of_the_full_16_kb_put_there_by_hand_is_played(image, capsys):
    notes = b"\r\n# Notes on the rivers of our own board." * 400
    own = (STANDARD_MAP.replace(b"~", b".") + notes)[:16_000]
    (shown,) = drive(b"wait 100\nshow", own, image)
    assert "map 11 ..............." in shown["record"]
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("name", WORST, ids=lambda path: path.name)
def test_the_worst_positions_are_read_as_on_the_desktop(wildwest, image, name):
    arguments = ["drive", f"{name}.script", "--from", f"{name}.game"]
    options = ["--runtime", "rp2040", "--image", image]

    def read(*options):
        status, output, errors = wildwest(*arguments, *options)
        assert (status, errors) == (0, "")
        shown = json.loads(output.splitlines()[-1])
        return shown["record"], shown["wrong"], shown["asking"]

    assert read(*options) == read()
