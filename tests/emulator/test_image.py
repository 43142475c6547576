"""Building the image, and what is said when there is none to run."""

import pytest

from host_sim import cli
from host_sim.emulator import image as images
from host_sim.emulator.board import EmulatedBoard
from host_sim.emulator.repl import execute, interrupt, put_files
from host_sim.errors import UserError
from host_sim.image import builder
from tests.host.pico.images import RP2350, uf2


@pytest.fixture
def error_of(tmp_path, capsys):
    def drive(*options):
        (tmp_path / "script").write_text("show")
        assert cli.main(["drive", str(tmp_path / "script"), "--runtime", "rp2040", *options]) == 1
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return drive


def test_a_machine_that_cannot_build_one(error_of, monkeypatch):
    monkeypatch.setattr(images, "_built", images._built.__wrapped__)
    monkeypatch.setenv("PATH", "")
    assert "needs Debian, with apt, dpkg-dev" in error_of()


def test_a_download_cut_short_leaves_nothing(monkeypatch, tmp_path):
    def fetch(folder):
        folder.mkdir()
        (folder / "half.deb").touch()
        raise UserError("cut short")

    monkeypatch.setattr(builder, "user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(builder.debian, "fetch", fetch)
    with pytest.raises(UserError, match="cut short"):
        builder.game_image()
    assert [path for path in tmp_path.iterdir() if path.suffix != ".lock"] == []


def test_an_image_that_reaches_the_file_system_is_refused(monkeypatch):
    monkeypatch.setattr(builder, "PICO", builder.PICO._replace(room=400 * 1024))
    with pytest.raises(UserError, match="would overwrite the saved files, which begin at 400 kB"):
        builder.game_image()


def test_the_file_system_begins_where_the_builder_stops_and_the_official_images_does(image):
    board = EmulatedBoard(image)
    board.power_on()
    interrupt(board)
    size = execute(board, "import rp2; f = rp2.Flash(); print(f.ioctl(4, 0) * f.ioctl(5, 0))")
    assert (2 << 20) - int(size) == builder.PICO.room == 640 * 1024


def test_the_image_alone_starts_the_game(image):
    board = EmulatedBoard(image)
    board.power_on()
    board.run_until(lambda: board.hardware.oled.text(), 5000, "words")
    assert board.hardware.strip.colours()
    interrupt(board)
    assert "errors.log" not in execute(board, "import os; print(os.listdir('/data'))")


def test_each_module_can_be_the_first_that_is_imported(image):
    """Each import inside another takes a share of the first Pico's small stack."""
    board = EmulatedBoard(image)
    board.power_on()
    interrupt(board)
    # The longest chains begin at the top layers.
    for name in ("supervisor", "link.server", "modes.lessons", "modes.moment", "modes.selftest"):
        code = f"import sys; sys.modules.clear(); import rp2, wildwest.{name}; print('loaded')"
        assert execute(board, code).strip() == "loaded", name


def test_putting_files_does_not_start_the_game(image):
    board = EmulatedBoard(image)
    put_files(board, {"/boot.py": b"raise KeyboardInterrupt"})
    board.power_on()
    interrupt(board)
    assert execute(board, "import os; print(os.listdir())").strip() == "['boot.py']"


def test_an_image_for_the_pico_2(error_of, tmp_path):
    (tmp_path / "two.uf2").write_bytes(uf2(RP2350))
    assert "the emulator is an RP2040" in error_of("--image", str(tmp_path / "two.uf2"))


def test_an_image_that_is_missing(error_of, tmp_path):
    assert "gone.uf2: No such file" in error_of("--image", str(tmp_path / "gone.uf2"))
