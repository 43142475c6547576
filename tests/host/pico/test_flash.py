"""`wildwest flash` for a Pico 2, with the real mpremote, against desktop MicroPython."""

from pathlib import Path

import pytest

from host_sim.pico import bundle, link, old_texts
from host_sim.pico.bundle import firmware_files
from tests.host.cli.test_full_disk import room_for
from tests.host.pico.desktop_board import game_files
from tests.support.paths import RELEASED
from wildwest.rules.board import STANDARD_MAP
from wildwest.storage.flash import Flash
from wildwest.wiring.stored import parse

pytestmark = pytest.mark.usefixtures("small_game")

SAVED = {
    "/data/settings.txt": b"language pl\n",
    "/data/record-0001.game": b"wildwest 1\n",
    "/data/match-a.game": (RELEASED / "finished/data/match-a.game").read_bytes(),
}
RELEASE = {
    "/lib/wildwest.pack": b"old",
    "/lib/unpack.mpy": b"old",
    "/main.py": b"import unpack, wildwest.supervisor",
}
OWN_MAP = STANDARD_MAP.replace(b"~~....~~~....~~", b"~~...........~~")
RELEASED_WIRING = (RELEASED / "wiring.txt").read_bytes()
OWN_WIRING = RELEASED_WIRING.replace(b"PIEZO_PIN = 15", b"PIEZO_PIN = 14")


def code_on(board):
    return {path: data for path, data in board.files().items() if not path.startswith("/data/")}


def wiring_on(board):
    return parse(board.files()["/data/wiring.py"])


def test_an_empty_board_gets_the_whole_game_and_starts_it(blank, wildwest, computer, monkeypatch):
    monkeypatch.setattr(link, "START_S", 1)
    computer.plug("/dev/another-kind-of-device", vid=0x0403)
    computer.plug(blank.plug_in())
    result = wildwest("flash")
    assert result.status == 0
    assert code_on(blank) == game_files()
    assert "MicroPython 1.29.0" in result.out and "the board will ask" in result.out
    assert "Copying: 100%" in result.err
    assert blank.main_runs == 1
    # The game is running now, so this one has to interrupt it.
    assert "\n0 files written and verified, 0 removed" in wildwest("flash").out
    assert blank.main_runs == 2


def test_an_upgrade_removes_what_is_stale_only(blank, wildwest):
    others = {"/lib/my_library.py": b"mine", "/boot.py": b""}
    stale = ("/flash-wildwest.pack.tmp", "/lib/wildwest/gone/old.mpy")
    blank.put(SAVED | RELEASE | others | dict.fromkeys(stale, b"raise SystemExit"))
    result = wildwest("flash", on=blank)
    assert "5 removed" in result.out and "Wiring: first-release" in result.out
    assert blank.files() == game_files() | others | SAVED
    assert not (blank.flash / "lib/wildwest/gone").exists()


def test_source_and_compiled_files_replace_each_other_and_no_edit_is_lost(installed, wildwest):
    assert wildwest("flash", "--source", on=installed).status == 0
    assert code_on(installed) == firmware_files(source=True)
    installed.put({"/lib/wildwest/supervisor.py": b"# edited on the board"})
    assert "saved in records/replaced" in wildwest("flash", on=installed).out
    assert code_on(installed) == game_files()
    kept = [path.read_bytes() for path in Path("records/replaced").iterdir()]
    assert kept == [b"# edited on the board"]


def test_someone_elses_program_is_set_aside(installed, wildwest):
    installed.put({"/main.py": b"blink()", "/main-1.py": b"older"})
    assert "kept as /main-2.py" in wildwest("flash", on=installed).out
    assert code_on(installed) == game_files() | {"/main-1.py": b"older", "/main-2.py": b"blink()"}


def test_a_flash_cut_short_leaves_the_old_game_and_is_finished_by_another(blank, wildwest):
    blank.put(SAVED | RELEASE)
    blank.cut_after = 8000
    assert "stopped answering: check the cable" in wildwest("flash", on=blank).error
    assert (SAVED | RELEASE).items() < blank.files().items()
    blank.cut_after = None
    assert wildwest("flash", on=blank).status == 0
    assert blank.files() == game_files() | SAVED


@pytest.mark.parametrize(
    ("fault", "message"), [("full", "its flash is full"), ("garbling", "reads back wrong")]
)
def test_a_write_that_fails_is_named_and_replaces_nothing(blank, wildwest, fault, message):
    blank.put(RELEASE)
    blank.build["fault"] = fault
    assert message in wildwest("flash", on=blank).error
    assert RELEASE.items() <= blank.files().items()


@pytest.mark.parametrize(
    ("build", "message"),
    [
        ({"version": [1, 23, 0]}, "too old; a Pico 2 needs"),
        ({"platform": "esp32"}, "not supported"),
    ],
)
def test_an_unsupported_micropython_is_refused_untouched(blank, wildwest, build, message):
    blank.build |= build
    assert message in wildwest("flash", on=blank).error
    assert blank.files() == {}


def test_a_micropython_with_another_mpy_format_gets_the_source(blank, wildwest):
    blank.build |= {"version": [1, 31, 0], "mpy": 7}
    assert "newer than any" in wildwest("flash", on=blank).out
    assert code_on(blank) == firmware_files(source=True)


def test_a_game_that_stops_at_once_is_reported(blank, wildwest, monkeypatch):
    broken = bundle.library_sources() | {"wildwest/supervisor.py": b"import no_such_module"}
    monkeypatch.setattr(bundle, "library_sources", lambda: broken)
    monkeypatch.setattr(link, "START_S", 10)
    assert "stopped at once: ImportError" in wildwest("flash", on=blank).error


def test_the_board_remembers_its_build_until_told_another(installed, wildwest):
    assert "Wiring: not known yet" in wildwest("flash", on=installed).out
    for options, build in (("--build Tiles", "tiles"), ("", "tiles"), ("--build strip", "strip")):
        assert f"Wiring: {build}\n" in wildwest("flash", *options.split(), on=installed).out
        assert wiring_on(installed).build == build


def test_own_map_and_wiring_outlive_a_plain_flash_until_dropped(installed, wildwest):
    Path("map.txt").write_bytes(OWN_MAP)
    Path("wiring.py").write_bytes(b"PIEZO_PIN = 14")
    installed.put({"/data/wiring.py": b'BUILD = "strip"'})
    assert wildwest("flash", "--map", "map.txt", "--wiring", "wiring.py", on=installed).status == 0
    assert wildwest("flash", on=installed).out.count("the board's own") == 2
    assert (wiring_on(installed).build, wiring_on(installed).PIEZO_PIN) == ("strip", 14)
    assert installed.files()["/data/board.txt"] == OWN_MAP

    assert wildwest("flash", "--map", "standard", "--wiring", "standard", on=installed).status == 0
    assert (wiring_on(installed).build, wiring_on(installed).PIEZO_PIN) == ("first-release", 15)
    assert "/data/board.txt" not in installed.files()


@pytest.mark.parametrize("place", ["/data/wiring.py", "/lib/wildwest/drivers/wiring.py"])
def test_a_releases_own_wiring_is_kept(blank, wildwest, place):
    blank.put(RELEASE | {place: OWN_WIRING})
    assert wildwest("flash", on=blank).status == 0
    assert (wiring_on(blank).build, wiring_on(blank).PIEZO_PIN) == ("first-release", 14)
    assert code_on(blank) == game_files()


def test_kept_wiring_that_no_longer_fits_stops_the_flash(blank, wildwest):
    blank.put(RELEASE | {"/data/wiring.py": b"OLD_PIN = 3"})
    error = wildwest("flash", on=blank).error
    assert "OLD_PIN" in error and "give --build NAME or --wiring FILE" in error
    assert code_on(blank) == RELEASE


@pytest.mark.parametrize(
    ("option", "content", "message"),
    [
        ("--map", STANDARD_MAP.replace(b"m", b"x", 1), "line 6: 'x' is not one of the map's"),
        ("--wiring", b"LED_PIN = 3", "GP3 is already in ROW_PINS"),
        ("--map", None, "No such file"),
        ("--wiring", None, "No such file"),
        ("--image", None, "No such file"),
        ("--restore", None, "No such file"),
    ],
)
def test_a_bad_file_is_refused_before_any_board_is_sought(wildwest, option, content, message):
    if content:
        Path("file").write_bytes(content)
    error = wildwest("flash", option, "file").error
    assert error.startswith("file: ") and message in error


def test_the_files_can_be_written_out_to_copy_by_hand(blank, wildwest):
    """A .py that an earlier run left would be loaded instead of the .mpy."""
    for options in (["--source"], []):
        assert wildwest("flash", "--to", blank.flash, *options).status == 0
    assert blank.files() == firmware_files()


def test_writing_out_overwrites_nothing_else(wildwest):
    Path("main.py").write_text("mine")
    assert "main.py: is in the way" in wildwest("flash", "--to", ".").error
    assert Path("main.py").read_text() == "mine"


def test_writing_out_to_a_full_disk_leaves_no_half_file(blank, wildwest):
    files = firmware_files()
    with room_for(10_000):
        assert wildwest("flash", "--to", blank.flash).error.endswith("File too large")
    assert blank.files().items() < files.items()


def test_the_mustangs_and_a_clean_map_are_set_beside_other_settings(installed, wildwest):
    saved = "language pl # ours\r\nMustangs = magnets\r\nmap rapids\r\n".encode("utf-16")
    installed.put({"/data/settings.txt": saved})
    Path("map.txt").write_bytes(b"# a long note\n" * 3000 + OWN_MAP)
    assert wildwest("flash", "--mustangs", "plain", "--map", "map.txt", on=installed).status == 0
    assert installed.files()["/data/settings.txt"].decode("utf-8-sig").splitlines() == [
        "language pl # ours",
        "mustangs plain",
    ]
    assert installed.files()["/data/board.txt"] == OWN_MAP


def test_a_text_that_only_the_release_could_read_is_rewritten(blank, wildwest):
    old = {
        "/data/board.txt": b"# a long note\n" * 3000 + OWN_MAP,
        "/data/settings.txt": "language pl # żółw\n".encode("utf-16-be"),
        "/data/wiring.py": "LED_PIN = 28\n".encode("utf-16"),
    }
    blank.put(RELEASE | old)
    assert wildwest("flash", on=blank).status == 0
    now = [blank.files()[path] for path in old]
    assert now == [OWN_MAP, "language pl # żółw\n".encode(), b"LED_PIN = 28\n"]
    assert {f"/data/{path.name}": path.read_bytes() for path in Path().glob("records/*/*")} == old


def test_the_board_reads_any_text_that_is_not_shortened():
    Path("longest").write_bytes(b"#" * old_texts.LONGEST)
    assert len(Flash(".").lines("longest")[0]) == old_texts.LONGEST


def test_a_built_in_map_is_a_setting(wildwest):
    assert wildwest("flash", "--map", "canyon", "--to", ".").status == 0
    assert Path("data/settings.txt").read_text() == "map canyon\n"
