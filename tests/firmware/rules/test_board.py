import pytest

from wildwest.rules.board import STANDARD_MAP, Board
from wildwest.rules.errors import Malformed
from wildwest.rules.fields import field_names


def test_the_standard_map():
    board = Board()
    assert field_names(board.posts[0]) == ["d1", "f1", "j1", "l1"]
    assert field_names(board.inner) == ["g7", "h7", "i7"]
    assert board.ground.count(b"~") == 30


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (b"~~....~~~", b"~~..x.~~~", 3, "'x' is not one of"),
        (b"..~~~~...", b"..~~~...", 4, "15 fields, not 14"),
        (b"sssPsPsss", b"ssssPssss", 1, "4 posts and 11 stalls, not 3 and 12"),
        (b".....mfff", b"s....mfff", 7, "first and last rows"),
        (b"...............\n", b"", 12, "13 rows, not 12"),
        (b"mmm", b"mm.", 13, "11 fields"),
        (b"fff", b"fmf", 13, "3 inner fields"),
    ],
)
def test_a_bad_map_is_refused_with_its_cause(old, new, line, cause):
    with pytest.raises(Malformed, match=cause) as refusal:
        Board(STANDARD_MAP.replace(old, new, 1))
    assert refusal.value.line == line


def test_a_map_may_be_typed_with_the_rules_pages_labels():
    rows = STANDARD_MAP.decode().split()
    text = "".join(f"{13 - at:2}  {' '.join(row)}\n" for at, row in enumerate(rows))
    assert Board((text + "    abcdefghijklmno\n").encode()).ground == Board().ground
