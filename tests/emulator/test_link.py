"""The link on the game's image: through `wildwest emulate`, and with the cable in hand."""

import json
import os
import subprocess
import sys
from contextlib import closing, contextmanager
from random import Random

import pytest

from host_sim.api import VirtualBoard
from host_sim.emulator.board import EmulatedBoard
from host_sim.emulator.linked import connection_to
from host_sim.emulator.loopback import serving
from host_sim.emulator.repl import execute, interrupt, put_files
from host_sim.link.connection import connect
from host_sim.sim.simulator import Simulator
from tests.host.window.test_first_game import Newcomer
from tests.support.garbling import garbled_lines
from tests.support.paths import CHECKOUT, FAULTS
from tests.support.shown import shown_both_ways
from wildwest.link import SILENCE_MS, parse_switch
from wildwest.rules.fields import parse_field

OWN_MATCH = b"wildwest 1\nround cowboys g7\nroll 6 1\n"
SCRIPTS = [*sorted(FAULTS.glob("*.script")), CHECKOUT / "tests/emulator/stretch.script"]
READ_DATA = "import os; print({n: open('/data/' + n).read() for n in os.listdir('/data')})"
# The figures in docs/dev/measurements.md are from SHARE=1.
SHARE = float(os.environ.get("SHARE", 0.1))


@contextmanager
def emulating(*options):
    line = [sys.executable, "-m", "host_sim", "emulate", *map(str, options)]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[-1]
        finally:
            process.terminate()
    assert process.returncode == 0


@pytest.fixture
def port(image):
    with emulating("--image", image) as port:
        assert port.startswith("socket://127.0.0.1:")
        yield port


def mpremote(port, *arguments):
    line = [sys.executable, "-m", "mpremote", "connect", port, *arguments]
    return subprocess.run(line, capture_output=True, text=True, check=True, timeout=60).stdout


def test_the_scripts_show_what_they_show_in_the_simulator(port, wildwest, tmp_path):
    differing = {}
    for path in SCRIPTS:
        for there, here in zip(*shown_both_ways(wildwest, path, port, tmp_path), strict=True):
            for key in here:
                if here[key] != there[key]:
                    differing[path.stem, key] = here[key], there[key]
    assert not differing


def test_a_whole_match_is_played_in_the_window(port, tmp_path):
    with closing(connect(port)) as pico:
        assert not pico.is_built
        player = Newcomer(tmp_path, "en", bare=pico)
        player.choose("play")
        for _ in range(300):
            if player.take_a_step() == "over":
                break
        assert player.pieces_fit() and player.report()["state"]["phase"] == "over"
        player.choose("go_on" if player.window.table.hint() == "hint_round" else "review")
        player.window.close()
    assert not (player.folder.flash / "errors.log").exists()
    record = player.report()["record"]
    assert Newcomer(tmp_path, "en").report()["record"] == record


def test_a_users_test_runs_there_unchanged(port, tmp_path):
    (tmp_path / "test_mine.py").write_text(
        "def test_it(wildwest_board):\n"
        "    board = wildwest_board('wildwest 1\\nround cowboys g7')\n"
        "    board.roll(6, 1)\n"
        "    board.move('j1', 'j7')\n"
        "    board.expect('played move j1 j7')\n"
        "    assert board.simulator.connection\n"
    )
    line = [sys.executable, "-m", "pytest", "--wildwest-port", port]
    done = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_mpremote_and_the_link_take_turns_and_the_flash_is_kept(image, tmp_path, wildwest):
    options = ("--image", image, "--flash", tmp_path / "flash")
    with emulating(*options) as port:
        mpremote(port, "exec", "with open('/data/mine.txt', 'w') as f: f.write('kept')")
        # That has left the game stopped.
        with closing(VirtualBoard(OWN_MATCH, port=port)) as board:
            board.expect("dice 6 1")
        assert "another emulator" in wildwest("emulate", *options)[2]
    with emulating(*options) as port:
        assert wildwest("export", tmp_path / "out", "--port", port)[0] == 0
    assert (tmp_path / "out/mine.txt").read_text() == "kept"


@pytest.fixture
def built(image, tmp_path):
    """A board that is on, in the middle of a match."""
    board, simulator = EmulatedBoard(image), Simulator(str(tmp_path / "own"))
    simulator.load(OWN_MATCH)
    board.saved = {path.name: path.read_text() for path in (tmp_path / "own").iterdir()}
    put_files(board, {f"/data/{name}": text.encode() for name, text in board.saved.items()})
    for field in simulator.hardware.matrix.closed:
        board.hardware.matrix.set(field, True)
    connection_to(board).close()
    return board


def plays_on(board):
    targets, hardware = {parse_field("d2"), parse_field("d7")}, board.hardware
    hardware.matrix.set(parse_field("d1"), False)
    board.run_until(lambda: targets <= set(hardware.strip.colours()), 1500, "targets")
    hardware.matrix.set(parse_field("d1"), True)
    board.run_until(lambda: not targets & set(hardware.strip.colours()), 500, "landing")


def has_its_files(board):
    interrupt(board)
    return eval(execute(board, READ_DATA)) == board.saved and not board.chip.reboots


def test_the_lead_is_pulled_at_seeded_moments(built):
    """While it is watched, and at any point of a session. Every fifth pull takes the power too."""
    luck = Random(1)
    pieces = "".join(f"place {name}\n" for name in "d1 f1 j1 l1 d13 f13 j13 l13".split())  # noqa: SIM905
    session = f"stop\nerase\nfile a.txt 0 6869\nfile a.txt 2\n{pieces}dice 6 1\nstart host\n"
    session += "down cowboys\nwait 80\nup cowboys\nwait 900\nlift d1\nwait 60000\nsync\n"
    for pull in range(round(100 * SHARE)):
        text = "\nlink 1\n" + session * (pull % 4 > 0)
        built.serial.is_read = True
        built.serial.write(text[: luck.randrange(8, 2 * len(text))].encode())
        built.run(luck.uniform(0, 900))
        built.serial.is_read = False
        if pull % 5 == 4:
            built.power_off()
            built.power_on()
            built.run(900)
        elif pull % 4:
            built.run(SILENCE_MS + 700)
        plays_on(built)
    built.serial.is_read = True
    assert has_its_files(built)


def test_garbled_lines_each_get_an_answer(built):
    connection, answers = connection_to(built), []
    lines = list(garbled_lines(round(10_000 * SHARE), seed=2))

    def answered():
        *heard, built.serial.received[:] = built.serial.received.split(b"\n")
        answers.extend(line for line in heard if line.startswith((b"ok", b"refused")))
        return len(answers)

    for sent in range(10, len(lines) + 1, 10):
        built.serial.write(b"\n".join(lines[sent - 10 : sent]) + b"\n")
        built.run_until(lambda sent=sent: answered() >= sent, 3000, "answers")
    built.run(100)
    assert answered() == len(lines)
    connection.close()
    plays_on(built)
    assert has_its_files(built)


def test_ctrl_c_in_a_session_gives_the_prompt_and_a_dark_board(built):
    connection_to(built).send("stop", "erase", "start host", "wait 60000")
    built.run(900)
    assert built.hardware.strip.colours()
    assert has_its_files(built) and not built.hardware.strip.colours()


def test_a_misread_is_exported_and_replays_the_same(built, tmp_path, wildwest, monkeypatch):
    """A pawn goes to d7, whose reed is dead, and its magnet leaves d2's stuck shut on the way."""
    ok = [("ok", True, 80), ("ok", False, 400)]
    touches = [("d1", False, 300), ("d2", True, 2), ("d2", False, 3), ("d2", True, 900)]
    touches += [("f1", False, 400), ("f7", True, 900), ("ok", True, 1000), ("ok", False, 400), *ok]
    for name, closed, ms in touches:
        built.hardware.matrix.set(parse_switch(name), closed)
        built.run(ms)
    built.run(600)
    monkeypatch.chdir(tmp_path)
    with serving(built) as port:
        status, output, _ = wildwest("export", ".", "--port", port)
    assert status == 0 and "otherwise" not in output
    script = (tmp_path / "misread-1.script").read_text()
    assert script.count("place d2") == 2
    status, output, _ = wildwest(*script.splitlines()[0].split()[2:])
    assert status == 0 and sorted(json.loads(output)["record"][3:]) == ["move d1 d2", "move f1 f7"]
