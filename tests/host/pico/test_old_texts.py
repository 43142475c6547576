"""Settings and maps that release 0.1.0 read, and that the firmware no longer does."""

import pytest

from host_sim.api import VirtualBoard
from host_sim.window.model.data_folder import DataFolder
from wildwest.rules.board import STANDARD_MAP
from wildwest.storage.flash import Flash
from wildwest.storage.settings import Settings

OWN_MAP = STANDARD_MAP.replace(b"~~....~~~....~~", b"~~...........~~")
FORMS = {
    "utf-16": lambda text: text.decode().encode("utf-16"),
    "long": lambda text: b"# a long note\n" * 3000 + text,
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("opener", ["window", "api"])
def test_a_folder_on_the_desktop_opens_whole(tmp_path, form, opener):
    flash = tmp_path / "flash"
    flash.mkdir()
    old = {"settings.txt": FORMS[form](b"language pl\n"), "board.txt": FORMS[form](OWN_MAP)}
    for name, text in old.items():
        (flash / name).write_bytes(text)
    DataFolder(tmp_path) if opener == "window" else VirtualBoard(folder=flash)
    files = Flash(str(flash))
    assert (Settings(files).get("language"), files.read("board.txt")) == ("pl", OWN_MAP)
    assert {name: (flash / f"original-{name}").read_bytes() for name in old} == old


@pytest.mark.parametrize("form", FORMS)
def test_until_it_is_rewritten_the_board_reports_it_and_leaves_it_alone(tmp_path, form):
    path, text = tmp_path / "settings.txt", FORMS[form](b"language pl\n")
    path.write_bytes(text)
    settings = Settings(Flash(str(tmp_path)))
    assert settings.bad_line and not settings.change("volume", "1")
    assert path.read_bytes() == text
