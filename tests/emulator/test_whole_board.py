"""Play on the game's image."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from host_sim.devtools.bench.pico import PARTS
from host_sim.devtools.bench.probed import ProbedBoard, prepare, probe_files
from host_sim.emulator.repl import interrupt, put_files
from host_sim.sim.script import Script
from tests.support.paths import CASES
from wildwest.drivers.system import TIMEOUT_MS
from wildwest.rules.board import STANDARD_MAP
from wildwest.rules.fields import FIELDS
from wildwest.rules.record import read_record
from wildwest.tracking.buttons import NEXT

STRETCH = Path(__file__).with_name("stretch.script")
RECORD = [
    "wildwest 1", "round cowboys g7",
    "roll 6 6", "move f1 f7", "move d1 d7",
    "roll 6 1", "move d13 d7", "duel 5 2", "post d1", "move l13 l12",
    "roll 6 1", "move j1 j2", "move f7 f2",
    "roll 2 1", "move l12 l10", "move d7 d8",
    "roll 3 1", "move f2 home", "stall a1", "post f1", "move j2 k2",
    "roll 4 4",
]  # fmt: skip
# Keeps in `heard` each event that the game is given.
LISTEN = """globals().update(heard=[]) or setattr(
    running.game, "sense",
    lambda *event, sense=running.game.sense: heard.append(event) or sense(*event)
)"""
_WATCHDOG_CONTROL, _ENABLED = 0, 1 << 30


def command(*arguments):
    line = [sys.executable, "-m", "host_sim", *map(str, arguments)]
    result = subprocess.run(line, capture_output=True, encoding="utf-8", timeout=600)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def essence(report):
    """All but the colours, which depend on the moment."""
    report = {**report, "leds": sorted(report["leds"])}
    return {key: report[key] for key in ("state", "record", "wrong", "asking", "leds", "dice")}


def driven(*arguments):
    return [json.loads(line) for line in command("drive", *arguments).splitlines()]


def is_armed(board):
    return bool(board.chip.mcu.watchdog.read_uint32(_WATCHDOG_CONTROL) & _ENABLED)


def with_game(image):
    """A board that is still off."""
    board = ProbedBoard(image)
    put_files(board, probe_files() | {"/data/wiring.py": b"BUILD = 'strip'"})
    return board


def test_a_stretch_of_play_shows_what_the_simulator_shows(image):
    shown, on_cpython = driven(STRETCH, "--runtime", "rp2040", "--image", image), driven(STRETCH)
    assert [*map(essence, shown)] == [*map(essence, on_cpython)]
    assert shown[-1]["record"] == RECORD
    assert shown[-1]["screen"][:2] == on_cpython[-1]["screen"][:2]


def test_drive_takes_a_record_a_map_and_faults(image, tmp_path):
    (tmp_path / "map").write_bytes(STANDARD_MAP.replace(b"..~~~~...~~~~..", b"..............."))
    (tmp_path / "game").write_text("\n".join(RECORD[:5]))
    (tmp_path / "script").write_text(
        "set guide off\nset language pl\n"
        "dice 1 6\nfault ticks 300\npress indians\nwait 1000\nshow\n"
        "fault reed a5 closed\nwait 1200\nshow\nfault reed a5 mended\n"
        "fault screen unplugged\nfault bug\nwait 1500\nlift f13\nwait 100\nshow\n"
    )
    files = (tmp_path / "script", "--from", tmp_path / "game", "--map", tmp_path / "map")
    shown, on_cpython = driven(*files, "--runtime", "rp2040", "--image", image), driven(*files)
    assert [*map(essence, shown)] == [*map(essence, on_cpython)]
    assert [report["screen"] for report in shown] == [report["screen"] for report in on_cpython]
    assert "a5" in shown[1]["wrong"]


def test_drive_stands_only_the_pawns_of_plain_mustangs_and_tells_of_logged_errors(
    image, tmp_path, wildwest
):
    (tmp_path / "game").write_text("\n".join(RECORD[:5]))
    (tmp_path / "script").write_text(
        "set mustangs plain\nwait 1200\nshow\nfault bug\nwait 1000\nshow\npower off\n"
    )
    files = ("drive", tmp_path / "script", "--from", tmp_path / "game")
    outcomes = wildwest(*files, "--runtime", "rp2040", "--image", image), wildwest(*files)
    shown = [[essence(json.loads(line)) for line in out.splitlines()] for _, out, _ in outcomes]
    assert shown[0] == shown[1]
    assert not shown[0][0]["wrong"]
    assert outcomes[0][2] == "the board logged: InjectedBug: fault bug\n"


def test_a_press_during_the_save_of_a_roll_is_not_lost(image):
    board = with_game(image)
    script = Script(b"set guide off\ndice 1 6\n")
    # littlefs saves a short record with no erase.
    long = (CASES / "match-two-players.game").read_bytes()
    record = long[: long.index(b"\nroll", 700)]
    side = read_record(record)[0].turn
    data = prepare(board, script, record, None)
    put_files(board, data)
    board.start()
    board.mailbox.tell(LISTEN)
    board.run(500)
    board.flash.erase_ms, writes = 400, len(board.flash.writes_ns)
    board.hardware.matrix.set(FIELDS + side, True)
    board.run_until(lambda: len(board.flash.writes_ns) > writes, 500, "save")
    looked_ms = board.pins.looked_ms
    for button, closed in ((side, False), (NEXT, True), (NEXT, False)):
        board.hardware.matrix.set(FIELDS + button, closed)
        board.run(40)
    assert board.pins.looked_ms == looked_ms
    board.run(1500)
    *_, pressed, released = board.mailbox.ask("heard", during_scan=True)
    assert (pressed[:2], released[:2]) == ([FIELDS + NEXT, 1], [FIELDS + NEXT, 0])
    assert released[2] - pressed[2] == pytest.approx(40, abs=2)


def test_foals_are_drawn_for_the_map_that_the_board_has(image):
    board = with_game(image)
    board.start()
    asked = "(lambda b: (setattr(b, 'inner', [1, 2, 3]), _HostsChance(lambda: b'x').foals(b))[1])"
    board.chance.rig([], [(1, 3)])
    assert board.mailbox.ask(asked + "(sys.modules['wildwest.rules.board'].Board())") == [1, 3]


def test_the_watchdog_restarts_a_game_that_hangs(image):
    board = with_game(image)
    board.start()
    board.mailbox.tell("setattr(running.app, 'step', lambda: __import__('time').sleep(60))")
    board.notes.clear()
    board.run(TIMEOUT_MS - 100)
    assert board.chip.reboots == 0
    board.await_game()
    assert board.chip.reboots == 1


def test_ctrl_c_stops_the_games_watchdog(image):
    board = with_game(image)
    board.start()
    assert is_armed(board)
    interrupt(board)
    assert not is_armed(board)


def test_every_part_of_the_benchmark_still_drives_the_game(image):
    parts = [part for part in PARTS if part != "resume10"]
    line = [sys.executable, "-m", "host_sim.devtools.bench.pico", "--only", *parts, "--count", "2"]
    result = subprocess.run([*line, "--image", image], capture_output=True, encoding="utf-8")
    assert result.stderr == ""
    assert set(parts) <= set(result.stdout.splitlines())
    assert " inf " not in result.stdout
    assert re.search(r"lost +0 ", result.stdout)
    assert result.returncode == ("MISSED" in result.stdout)
