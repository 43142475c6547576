"""`wildwest sheet`. What its pages show is checked as pixels, by `make hardware-check`."""

import re

import pytest

from wildwest.rules.board import STANDARD_MAP


def page_sizes(path):
    boxes = re.findall(rb"/MediaBox \[ 0 0 ([\d.]+) ([\d.]+) \]", path.read_bytes())
    return [tuple(round(float(side) * 25.4 / 72) for side in box) for box in boxes]


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ([], [(210, 297)] * 12),
        (["--paper", "Letter", "--only", "deck"], [(216, 279)] * 6),
        (["--paper", "whole"], [(552, 503)] * 2),
    ],
)
def test_the_pages_suit_the_paper(wildwest, tmp_path, options, sizes):
    status, _, errors = wildwest("sheet", "--map", "canyon", "--to", tmp_path / "s.pdf", *options)
    assert (status, errors) == (0, "")
    assert page_sizes(tmp_path / "s.pdf") == sizes


def test_a_map_as_people_save_it_gives_the_same_sheet_as_its_name(wildwest, tmp_path):
    typed = tmp_path / "żółta $rzeka$.txt"
    typed.write_bytes(STANDARD_MAP.decode().replace("\n", "\r\n").encode("utf-16"))
    sheets = []
    for source in (typed, "standard", "rapids"):
        wildwest("sheet", "--map", source, "--to", tmp_path / "s.pdf", "--only", "deck")
        sheets.append((tmp_path / "s.pdf").read_bytes())
    assert sheets[0] == sheets[1] != sheets[2]


@pytest.mark.parametrize("text", [None, b"", STANDARD_MAP.replace(b"f", b"m")])
def test_a_bad_map_gets_one_line_and_no_sheet(wildwest, tmp_path, text):
    source = tmp_path / "map.txt"
    if text is not None:
        source.write_bytes(text)
    status, _, errors = wildwest("sheet", "--map", source, "--to", tmp_path / "s.pdf")
    assert status == 1 and errors.startswith(f"{source}: ") and errors.count("\n") == 1
    assert not (tmp_path / "s.pdf").exists()


def test_the_map_cannot_be_overwritten_by_its_sheet(wildwest, tmp_path):
    source = tmp_path / "map.txt"
    source.write_bytes(STANDARD_MAP)
    status, _, errors = wildwest("sheet", "--map", source, "--to", source)
    assert (status, errors) == (1, f"{source}: the name must end in .pdf\n")
    assert source.read_bytes() == STANDARD_MAP
