"""Maps as people type them and as spreadsheets save them."""

import re

import pytest

from host_sim.files import as_utf8
from host_sim.files.maps import clean_map
from tests.support.paths import DATA, DOCS
from wildwest.rules.board import STANDARD_MAP
from wildwest.rules.errors import Refused

# Different from each side, so that turning or mirroring it shows.
OWN = STANDARD_MAP.replace(b"sssPsPsssPsPsss", b"PPPPsssssssssss", 1)
ROWS = OWN.decode().split()
NUMBERED = [(str(13 - at), row) for at, row in enumerate(ROWS)]
LETTERS = "abcdefghijklmno"


def sheet(rows, between=",", blank=True):
    lines = (between.join(row) for row in rows)
    return "\r\n".join(line.replace(".", "") if blank else line for line in lines)


FORMS = {
    "commas": sheet(ROWS, blank=False),
    "blank cells": sheet(ROWS),
    "short rows": re.sub("\t+(?=\r)", "", sheet(ROWS, "\t")),
    "quoted": sheet([[f'"{sign}"' for sign in row] for row in ROWS], ";"),
    "spaced": sheet(ROWS, ", "),
    "title": "Mapa: stan z 1978, mmm\n\n" + OWN.decode() + "\nspisał Sam",
    "framed": sheet(
        [["Our map"] + [""] * 16, [""] * 17, ["", "", *LETTERS]]
        + [["", number, *row] for number, row in NUMBERED]
        + [[""] * 17] * 3,
        ";",
    ),
    "row 1 first": sheet([[number, *row] for number, row in NUMBERED[::-1]]),
    "numbers with a point": sheet([[number + "*0", *row] for number, row in NUMBERED]).replace(
        "*", "."
    ),
    "numbers after": sheet([[*row, number] for number, row in NUMBERED[::-1]]),
    "with a legend": sheet([[*row, "", "P: post"] for row in ROWS], "\t"),
    "double spaced": sheet(ROWS).replace("\r\n", "\n\n"),
    "from the other seat": "\n".join(
        [LETTERS[::-1]] + [f"{number} {row[::-1]} {number}" for number, row in NUMBERED[::-1]]
    ),
    "a row in a cell": sheet([[number, row] for number, row in NUMBERED], blank=False),
}


@pytest.mark.parametrize("form", FORMS)
def test_it_reads_as_the_clean_one(form):
    for encoding in ("utf-8-sig", "utf-16", "cp1250"):
        assert clean_map(as_utf8(FORMS[form].encode(encoding))) == OWN


@pytest.mark.parametrize(
    "name", ["map-spreadsheet.csv", "map-blank-prairie.tsv", "map-ellipsis.txt"]
)
def test_the_standard_map_as_programs_saved_it(name):
    assert clean_map((DATA / "faults" / name).read_bytes()) == STANDARD_MAP


def test_row_numbers_are_obeyed():
    assert clean_map((DATA / "faults" / "map-row-1-first.txt").read_bytes()) == OWN


def test_the_map_in_the_rules_can_be_pasted_with_its_legend():
    page = (DOCS / "play/rules.md").read_text("utf-8")
    assert clean_map(re.search(r"```\n(13 .*?)```", page, re.S)[1].encode()) == STANDARD_MAP


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (OWN.decode().replace("~", "≈", 1), 3, "'≈' is not one of the map's signs"),
        (OWN.decode().replace("mfffm", "mffffm"), 7, "a row needs 15 fields, not 16"),
        (FORMS["commas"].replace(".,m,f", "m,f"), 7, "a row needs 15 fields, not 14"),
        (FORMS["blank cells"].replace("f,f,f", "ff,f"), 7, "a cell holds one field, not 'ff'"),
        (FORMS["blank cells"].replace("~,~\r", "~,~,~\r", 1), 3, "outside the camps' 15 columns"),
        (FORMS["row 1 first"].replace("\n5,", "\n4,"), 5, "two rows numbered 4"),
        (FORMS["title"].replace("~~....~~~....~~\n", "", 1), 14, "needs 13 rows, not 12"),
        (FORMS["title"].replace("PPPP", "PPPs"), 3, "4 posts and 11 stalls, not 3 and 12"),
    ],
)
def test_a_slip_is_named_with_its_line(text, line, cause):
    with pytest.raises(Refused, match=cause) as caught:
        clean_map(text.encode())
    assert caught.value.line == line
