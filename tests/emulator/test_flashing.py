"""`wildwest flash`, `export` and `doctor` on an emulated first Pico, through the real mpremote."""

import io
import re
import struct
import subprocess
import tarfile
import zipfile
from ast import literal_eval

import pytest

from host_sim import locate
from host_sim.emulator.board import EmulatedBoard
from host_sim.emulator.repl import execute, interrupt, put_files
from host_sim.sim.virtual.circuit import Circuit
from tests.emulator.computer import Computer
from tests.support.paths import CHECKOUT
from wildwest.drivers.system import TIMEOUT_MS
from wildwest.rules.board import Board, built_in
from wildwest.rules.fields import FIELDS, parse_field
from wildwest.tracking.buttons import OK

RELEASE = "9c9d34a"
OLD_RECORD = (CHECKOUT / "tests/data/released/finished/data/record-0001.game").read_bytes()
CANYON = Board(built_in("canyon"))
FILES = (
    "import os; print({name: open('/data/' + name, 'rb').read() for name in os.listdir('/data')})"
)
_WATCHDOG_CONTROL, _ENABLED = 0, 1 << 30


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """The folders to import the release from."""
    folder = tmp_path_factory.mktemp("release")
    command = ["git", "-C", CHECKOUT, "archive", RELEASE, "firmware", "host_sim"]
    archive = subprocess.run(command, capture_output=True)
    assert archive.returncode == 0, f"this test needs the git history: {archive.stderr}"
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extraction_filter = getattr(tarfile, "data_filter", None)
        files.extractall(folder)
    return folder, folder / "firmware"


def as_pico_w(board):
    """Gives the image a Pico W's file system, which is smaller and begins later."""
    flash = board.chip.mcu.flash
    pico, pico_w = (struct.pack("<2I", (2048 - size) << 10, size << 10) for size in (1408, 848))
    (at,) = (found.start() for found in re.finditer(re.escape(pico), bytes(flash[: 640 << 10])))
    flash[at : at + 8] = pico_w


def press(board, button):
    for closed, ms in ((True, 80), (False, 500)):
        board.hardware.matrix.set(FIELDS + button, closed)
        board.run(ms)


def await_words(board):
    board.run_until(lambda: board.hardware.oled.text(), 10_000, "words")
    board.run(500)


def evaluate(board, code):
    interrupt(board)
    return literal_eval(execute(board, code))


@pytest.mark.parametrize("is_pico_w", [False, True], ids=["pico", "pico-w"])
def test_an_upgrade_from_the_release_keeps_all(plain_image, image, release, tmp_path, is_pico_w):
    board = EmulatedBoard(plain_image, circuit=Circuit("first-release"))
    if is_pico_w:
        as_pico_w(board)
    computer = Computer(board, tmp_path)
    put_files(board, {"/data/record-0001.game": OLD_RECORD, "/lib/mine.py": b"MINE = 1"})
    board.power_on()
    assert f"Running {release[0]}" in computer.run("flash", "--map", "canyon", path=release)

    # The release itself saves a setting, and a match with a roll in it.
    await_words(board)
    press(board, OK)
    for field in CANYON.posts[0] + CANYON.posts[1] + CANYON.herd:
        board.hardware.matrix.set(field, True)
    board.run(500)
    press(board, 0)
    board.run(1000)
    saved = evaluate(board, FILES)
    assert saved["settings.txt"] == b"language pl\nmap canyon\n"
    computer.run("export", "before", path=release)
    match = (tmp_path / "before" / "current.game").read_bytes()
    assert b"\nroll " in match

    backups = []
    computer.bootloader.on_entry = lambda: backups.extend(tmp_path.glob("records/*.zip"))
    assert "Wiring: first-release" in computer.run("flash", "--image", image)
    with zipfile.ZipFile(backups[0]) as backup:
        assert {name: backup.read("data/" + name) for name in saved} == saved
    await_words(board)
    roll = re.search(rb"roll (\d) (\d)", match).groups()
    assert board.hardware.strip.dice() == [int(die) for die in roll]

    computer.run("export", "after")
    after = {path.name: path.read_bytes() for path in (tmp_path / "after").iterdir()}
    assert (after["current.game"], after["record-0001.game"]) == (match, OLD_RECORD)
    assert sorted(after["settings.txt"].split(b"\n")) == [
        b"", b"language pl", b"map canyon", b"mustangs magnets",
    ]  # fmt: skip
    assert "errors.log" not in after
    listing = evaluate(board, "import os; print((os.listdir('/'), os.listdir('/lib')))")
    assert listing == (["data", "lib"], ["mine.py"])


def test_an_image_that_the_board_has_is_not_written_again(image, tmp_path):
    board = EmulatedBoard(image)
    computer = Computer(board, tmp_path)
    board.power_on()
    assert "Wiring: tiles" in computer.run("flash", "--build", "tiles", "--image", image)
    assert (computer.bootloader.images, board.chip.reboots) == (0, 0)
    assert not (tmp_path / "records").exists()


def test_doctor_shows_a_logged_exception_with_its_file_line_and_names(image, tmp_path):
    board = EmulatedBoard(image)
    bug = b"import wildwest.app\nwildwest.app.App.step = None\n"
    put_files(board, {"/boot.py": bug, "/data/wiring.py": b'BUILD = "strip"'})
    board.hardware.matrix.set(parse_field("d1"), True)
    board.power_on()
    board.run(3000)
    findings = Computer(board, tmp_path).run("doctor")
    path, line = re.findall(r'File "wildwest/(.+)", line (\d+), in step\n', findings)[-1]
    assert "app.step()" in (locate.FIRMWARE_PACKAGE / path).read_text().splitlines()[int(line) - 1]
    for finding in ("TypeError", "game is in the image", "Screen     answers", " 1 . . . # . . ."):
        assert finding in findings


def test_a_boot_py_that_never_returns_is_named_and_set_aside(image, tmp_path):
    board = EmulatedBoard(image)
    loop = b"import time\nwhile True: time.sleep(1)\n"
    # Left plugged in, since at power-on MicroPython starts USB only after boot.py.
    board.power_on()
    evaluate(board, f"file = open('/boot.py', 'wb'); print(file.write({loop})); file.close()")
    computer = Computer(board, tmp_path)
    assert "its boot.py never returns" in computer.run("doctor", status=1, patience=3)
    printed = computer.run("flash", "--build", "strip", "--image", image, patience=3)
    assert "kept as /boot-1.py" in printed
    await_words(board)
    assert evaluate(board, "print(open('/boot-1.py', 'rb').read())") == loop


def test_connecting_stops_a_watchdog_that_was_left_armed(plain_image, tmp_path):
    def is_armed():
        return bool(board.chip.mcu.watchdog.read_uint32(_WATCHDOG_CONTROL) & _ENABLED)

    board = EmulatedBoard(plain_image)
    board.power_on()
    interrupt(board)
    execute(board, f"import machine; machine.WDT(timeout={TIMEOUT_MS})")
    assert is_armed()
    Computer(board, tmp_path).run("export")
    assert (is_armed(), board.chip.reboots) == (False, 0)
