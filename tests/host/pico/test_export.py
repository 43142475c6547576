from tests.host.cli.test_full_disk import room_for
from wildwest.storage.flash import Flash
from wildwest.storage.journal import Journal

# Every byte value, and longer than one transfer.
LOG = bytes(range(256)) * 10


def test_records_log_and_the_match_in_progress_are_copied(installed, wildwest, tmp_path):
    installed.put({"/data/record-0001.game": b"wildwest 1\n", "/data/errors.log": LOG})
    journal = Journal(Flash(str(installed.flash / "data")))
    journal.save(["wildwest 1", "round cowboys"], {})
    journal.save(["roll 1 6"], {})
    before = installed.files()
    assert wildwest("export", tmp_path / "out", on=installed).status == 0
    assert {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()} == {
        "record-0001.game": b"wildwest 1\n",
        "errors.log": LOG,
        "current.game": b"wildwest 1\nround cowboys\nroll 1 6\n",
    }
    assert before.items() <= installed.files().items()
    assert installed.main_runs == 1


def test_an_earlier_export_is_never_overwritten(blank, wildwest, tmp_path):
    blank.put({"/data/record-0001.game": b"new", "/data/record-0002.game": b"same"})
    (tmp_path / "record-0001.game").write_bytes(b"another board's")
    (tmp_path / "record-0002.game").write_bytes(b"same")
    assert "record-0001-2.game" in wildwest("export", tmp_path, on=blank).out
    assert {path.name: path.read_bytes() for path in tmp_path.glob("*.game")} == {
        "record-0001.game": b"another board's",
        "record-0001-2.game": b"new",
        "record-0002.game": b"same",
    }


def test_a_save_that_cannot_be_read_is_copied_as_it_is(blank, wildwest, tmp_path):
    blank.put({"/data/match-a.game": b"torn"})
    wildwest("export", tmp_path, on=blank)
    assert (tmp_path / "match-a.game").read_bytes() == b"torn"


def test_a_board_with_nothing_says_so(blank, wildwest, tmp_path):
    assert "no records" in wildwest("export", tmp_path / "out", on=blank).out
    assert not (tmp_path / "out").exists()


def test_a_file_in_the_folders_place_is_refused(wildwest, tmp_path):
    (tmp_path / "out").touch()
    assert wildwest("export", tmp_path / "out").error.endswith("out: not a folder")


def test_remove_takes_only_the_records_and_only_once_they_are_copied(blank, wildwest, tmp_path):
    others = {"/data/tally.txt": b"cowboys 3\n", "/data/settings.txt": b"volume 0\n"}
    blank.put(others | {"/data/record-0001.game": b"one"})
    (tmp_path / "file").touch()
    assert wildwest("export", "--remove", tmp_path / "file" / "out", on=blank).status == 1
    assert "/data/record-0001.game" in blank.files()
    assert "1 records removed" in wildwest("export", "--remove", tmp_path / "out", on=blank).out
    assert blank.files() == others
    assert (tmp_path / "out" / "record-0001.game").read_bytes() == b"one"
    assert (tmp_path / "out" / "tally.txt").read_bytes() == b"cowboys 3\n"


def test_a_full_disk_leaves_no_half_file_and_removes_nothing(blank, wildwest, tmp_path):
    blank.put({"/data/record-0001.game": LOG})
    port = blank.plug_in()
    with room_for(1000):
        error = wildwest("export", "--remove", "out", "--port", port).error
    assert error == "out/record-0001.game: File too large"
    assert (list((tmp_path / "out").iterdir()), len(blank.files())) == ([], 1)


def test_any_name_on_the_board_stays_inside_the_folder(blank, wildwest, tmp_path):
    blank.put({"/data/old/..\\it's: mine.txt": b"mine"})
    assert wildwest("export", "out", on=blank).status == 0
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["old-..-it-s- mine.txt"]
