import pytest

from tests.support.sitting import position
from wildwest.rules.board import STANDARD_MAP
from wildwest.storage.archive import KEPT_FREE, RECORD_ROOM, Archive, record_name, record_numbers
from wildwest.storage.flash import Flash, RamFlash
from wildwest.storage.settings import Settings


class SmallFlash(RamFlash):
    """Has room for `records` beside what is kept free."""

    records = 25

    def free(self):
        return KEPT_FREE + RECORD_ROOM * (self.records - len(record_numbers(self)))

    def write(self, name, chunks):
        if name.startswith("record") and self.free() < RECORD_ROOM:
            raise OSError(28)
        super().write(name, chunks)


def finish_a_match(files):
    """As from power-on. A record is kept at the match's end, and again as the next begins."""
    archive = Archive(files)
    archive.save(["wildwest 1"], {})
    archive.keep()
    notice = archive.keep()
    archive.begin(is_another_match=True)
    archive.save([], {})
    return notice, archive.last_to_go


def test_a_full_flash_keeps_the_newest_and_says_a_match_ahead_what_will_go():
    files, notices, last_to_go = SmallFlash(), [], 0
    for number in range(1, 41):
        before, told = set(record_numbers(files)), last_to_go
        notice, last_to_go = finish_a_match(files)
        after = set(record_numbers(files))
        assert number in after and all(gone <= told for gone in before - after)
        notices.append(notice)
    assert notices == [""] * 5 + ["crowded"] * 19 + ["oldest_go"] * 16
    assert record_numbers(files) == list(range(16, 41))


def test_a_flash_that_is_full_already_loses_nothing_before_it_has_said_so():
    files = SmallFlash()
    for number in range(1, 31):
        files.write(record_name(number), [b"wildwest 1\n"])
    assert finish_a_match(files) == ("oldest_go", 7)
    assert len(record_numbers(files)) == 31


def test_a_match_that_cannot_be_kept_is_not_ended_unasked(sit, monkeypatch):
    table = sit(position("d1,f1,j1,c5") + "roll 2 2")
    monkeypatch.setattr("wildwest.storage.archive._write_record", lambda *_: False)
    assert "a new one loses it" in table.menu("new", 2).do("wait 200").words
    assert table.played == ["roll 2 2"]
    assert table.menu("new", 2).record == ["wildwest 1"]


def test_a_changed_setting_leaves_the_other_lines_as_typed():
    files = RamFlash()
    files.write("settings.txt", [b"# ours\r\nVolume = 1\r\nlanguage pl # babcia\r\nbrightnes 2"])
    Settings(files).change("volume", "3")
    assert files.read("settings.txt") == b"# ours\nlanguage pl # babcia\nbrightnes 2\nvolume 3\n"


@pytest.mark.parametrize("free", [-4, 2**32 - 4])
def test_a_full_littlefs_is_not_taken_for_an_empty_one(tmp_path, monkeypatch, free):
    monkeypatch.setattr("os.statvfs", lambda _: (4096, 4096, 352, free, free), raising=False)
    assert Flash(str(tmp_path)).free() == 0


def test_a_file_that_is_too_long_is_refused(tmp_path):
    (tmp_path / "board.txt").write_bytes(STANDARD_MAP * 200)
    with pytest.raises(OSError, match="too long"):
        Flash(str(tmp_path)).lines("board.txt")


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r\r\n", b"\r"])
def test_lines_are_the_same_wherever_the_chunks_end(tmp_path, ending):
    for length in range(508, 514):
        lines = [b"#" * length, b"", b"sound off", b"#" * 1100, b"language pl"]
        (tmp_path / "settings.txt").write_bytes(ending.join(lines))
        assert Flash(str(tmp_path)).lines("settings.txt") == lines
