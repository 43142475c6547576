"""The guide's pages, followed step by step against the model."""

import csv
import re

import pytest

from hardware.electronics import paths, strip
from hardware.electronics.paths import FIRST_EVENING, GUIDE, PICTURES, STRIP, TILES
from hardware.guide import shop, steps
from hardware.guide.steps import Operation

PAGES = {
    STRIP: ("README.md", "strip.md"),
    TILES: ("README.md", "tiles.md"),
    FIRST_EVENING: ("first-evening.md",),
}
each_build = pytest.mark.parametrize("build", paths.BUILDS)


def sections(build: str) -> list[str]:
    texts = ((GUIDE / page).read_text("utf-8") for page in PAGES[build])
    return [part for text in texts for part in re.findall(r"(?ms)^### \d.*?(?=^#|\Z)", text)]


@each_build
def test_each_step_stands_once_with_a_picture_and_ends_with_a_check(build: str) -> None:
    named = [re.findall(r"<!-- (?!calculated)[\w-]+: ([\w-]+)", each) for each in sections(build)]
    assert sorted(named) == sorted([name] for name in steps.of(build))
    for (name,), section in zip(named, sections(build)):
        assert section.strip().split("\n\n")[-1].startswith("**Check:**"), name
        by_hand = set(steps.total([steps.of(build)[name]], Operation)) - {steps.FLASH, steps.CHECK}
        assert ".svg)" in section or not by_hand, name


def test_no_picture_is_left_behind() -> None:
    text = "".join(page.read_text("utf-8") for page in GUIDE.glob("*.md"))
    assert {path.name for path in PICTURES.iterdir()} == set(
        re.findall(r"pictures/([\w.-]+)", text)
    )


def test_the_first_page_opens_with_the_warnings_and_names_every_tool() -> None:
    text = (GUIDE / "README.md").read_text("utf-8")
    assert text.split("\n\n")[1].startswith("> **Swallowed magnets can kill a child.**")
    assert text.split("\n\n")[2].startswith("**Nobody has built this board.**")
    tools = text.split("## Tools")[1].split("\n## ")[0]
    for build in paths.BUILDS:
        assert all(each.tool in tools for each in steps.total(steps.of(build).values(), Operation))


@each_build
def test_the_list_buys_whole_packs_that_cover_the_steps_and_names_the_pico_2(build: str) -> None:
    with (paths.HARDWARE / f"parts-{build}.csv").open(encoding="utf-8") as file:
        *lines, total = csv.DictReader(file)
    for line in lines:
        assert int(line["Packs"]) * float(line["In a pack"]) >= float(line["Used"]) > 0
    paid = sum(int(line["Packs"]) * float(line["Estimated USD a pack"]) for line in lines)
    assert float(total["Estimated USD"]) == pytest.approx(paid, abs=0.01)
    assert paid <= {STRIP: 110, TILES: 230, FIRST_EVENING: 30}[build]
    assert sum("Pico 2" in line["Part"] for line in lines) == 1


def test_the_strip_build_takes_twenty_hours_and_solders_every_joint_of_its_design() -> None:
    assert steps.hours(steps.of(STRIP).values()) <= 20
    assert steps.total(steps.of(STRIP).values(), Operation)[steps.LAP_JOINT] == len(strip.JOINTS)


def test_every_wire_can_be_cut_from_the_ribbon() -> None:
    """In the guide's order, each from the first of its wires that is long enough."""
    order = strip.WIRES.values()
    left = [1000.0] * int(shop.RIBBON.pack)
    for wire in (wire for wire in order if not wire.is_bare and not wire.name.startswith("column")):
        left[next(n for n, mm in enumerate(left) if mm >= wire.length + 10)] -= wire.length + 10
    # The guide keeps a band whole for the columns.
    assert left.count(1000) >= 15
    assert max(wire.length for wire in order) < 1000
