"""The built-in maps, numbered rows, and a record's own map."""

import pytest

from tests.firmware.opponent.positions import ODD_MAP
from wildwest.rules.board import MAP_NAMES, Board, built_in
from wildwest.rules.errors import Malformed, Refused
from wildwest.rules.options import Options
from wildwest.rules.record import opening_lines, read_record

ODD = Board(ODD_MAP)
ROWS = dict(zip(range(13, 0, -1), ODD_MAP.decode().split()))
OPENING = opening_lines(Options(), ODD)
# Legal on the odd map alone.
PLAY = ["round cowboys b9", "roll 6 2", "move g1 g7"]


def typed(lines):
    return "\n".join(lines).encode()


@pytest.mark.parametrize("name", MAP_NAMES)
def test_a_built_in_map_is_the_same_from_both_seats(name):
    board = Board(built_in(name))
    assert board.ground == board.ground[::-1]
    assert (board.name, board.is_standard) == (name, name == MAP_NAMES[0])


def test_other_maps_have_no_name():
    assert ODD.name == ""
    with pytest.raises(Malformed, match="standard or rapids or canyon"):
        built_in("desert")


@pytest.mark.parametrize("form", ["{0} {1}", "{1} {0}", "{0:02}{1}{0}"])
@pytest.mark.parametrize("order", [list(ROWS), sorted(ROWS), sorted(ROWS, key=str)])
def test_row_numbers_are_obeyed(form, order):
    assert Board(typed(form.format(number, ROWS[number]) for number in order)).ground == ODD.ground


@pytest.mark.parametrize("order", [list(ROWS), sorted(ROWS)])
def test_one_number_tells_which_way_up_the_rest_lie(order):
    assert Board(typed("1" * (n == 1) + ROWS[n] for n in order)).ground == ODD.ground


@pytest.mark.parametrize(
    ("labels", "line", "cause"),
    [
        (range(13), 1, "numbered 1 to 13, not 0"),
        (range(2, 15), 13, "numbered 1 to 13, not 14"),
        ([13, 12, 12, *range(10, 0, -1)], 3, "two rows numbered 12"),
        ([13, 5] + [""] * 11, 3, "needs a number"),
        ([2, 1, *range(3, 14)], 1, "belong in the first and last rows"),
    ],
)
def test_numbers_that_cannot_be_obeyed_are_refused(labels, line, cause):
    with pytest.raises(Malformed, match=cause) as refusal:
        Board(typed(f"{label} {row}" for label, row in zip(labels, ROWS.values())))
    assert refusal.value.line == line


def test_a_row_has_one_number():
    with pytest.raises(Malformed, match="both 13 and 1"):
        Board(typed(f"{number} {row} {14 - number}" for number, row in ROWS.items()))


@pytest.mark.parametrize("given", [None, Board(built_in("canyon")), ODD])
def test_a_record_replays_on_its_own_map_whatever_is_given(given):
    match, actions = read_record(typed(OPENING + PLAY), given)
    assert (match.board.ground, len(actions)) == (ODD.ground, 3)
    assert (match.board is given) == (given is ODD)
    assert opening_lines(match.options, match.board) == OPENING


def test_a_record_without_a_map_takes_the_one_given():
    assert read_record(typed(["wildwest 1", *PLAY]), ODD)[0].board is ODD


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        (OPENING[:-1], 13, "13 rows, not 12"),
        (OPENING[:-1] + PLAY, 14, "13 rows, not 12"),
        (OPENING + OPENING[1:], 15, "one map"),
        (["wildwest 1", "round cowboys", *OPENING[1:]], 3, "before the first round"),
        (["wildwest 1", "map canyon"], 2, "like 'map 11 "),
        ([line.replace("mffm", "mxfm") for line in OPENING], 14, "map's line 5: 'x' is not"),
    ],
)
def test_a_records_bad_map_is_refused_with_its_cause(lines, line, cause):
    with pytest.raises(Refused, match=cause) as refusal:
        read_record(typed(lines))
    assert refusal.value.line == line
