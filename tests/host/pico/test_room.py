"""Upgrading a board whose flash is full, on real littlefs."""

import pytest

from host_sim.pico.install import differing
from host_sim.pico.link import connect
from host_sim.pico.records import DATA, oldest_first
from tests.host.pico.desktop_board import game_files
from wildwest.storage.archive import record_name

pytestmark = pytest.mark.usefixtures("small_game")

# Just over three blocks each.
RECORDS = {DATA + record_name(number): b"# %5d\n" % number * 1540 for number in range(1, 21)}
OLD_GAME = {"/lib/wildwest.pack": b"old" * 400, "/main.py": b"# wildwest.supervisor"}


@pytest.fixture
def full(blank):
    blank.put(OLD_GAME | RECORDS)
    # To the last block, where littlefs misreports its room.
    blank.use_littlefs(4 * len(RECORDS) + 8)
    return blank


def look(board, files):
    """Which of the files differ, and the records that are left."""
    with connect(board.plug_in()) as link:
        present = link.tree()
        found = differing(link, present, files), oldest_first(present)
    board.unplug()
    return found


def test_the_oldest_records_are_exported_to_make_room(full, wildwest, tmp_path):
    result = wildwest("flash", "--records", "out", on=full)
    assert (result.status, "oldest records to out" in result.out) == (0, True)
    moved = {DATA + path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    wrong, left = look(full, game_files())
    assert not wrong
    assert left and sorted(moved) + left == list(RECORDS)
    assert moved.items() <= RECORDS.items()


def test_no_record_goes_if_it_cannot_be_exported(full, wildwest, tmp_path):
    (tmp_path / "file").touch()
    assert wildwest("flash", "--records", "file/out", on=full).status == 1
    assert look(full, OLD_GAME) == ([], list(RECORDS))


def test_a_flash_full_of_other_files_is_refused_untouched(blank, wildwest):
    blank.put(OLD_GAME | {"/photo": bytes(200_000), "/data/record-0001.game": bytes(3000)})
    blank.use_littlefs(70)
    error = wildwest("flash", on=blank).error
    assert "kB of flash" in error and "the game is as it was" in error
    assert look(blank, OLD_GAME) == ([], ["/data/record-0001.game"])
