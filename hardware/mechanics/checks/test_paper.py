"""The PDFs, as a printer would put them on paper."""

import subprocess
from io import BytesIO

import pytest
from PIL import Image, ImageColor
from reportlab.lib.units import mm

from hardware import dimensions as d
from hardware.mechanics import labels, sizes
from hardware.mechanics.sizes import Build
from host_sim.sheet import deck, pages, plan, template
from host_sim.sheet.pages import Page
from host_sim.sheet.plan import Point
from wildwest.rules.board import MAP_NAMES, STANDARD_MAP, Board, built_in
from wildwest.rules.fields import COLUMNS, FIELDS

PIXELS_PER_MM = 5
# Inside the seat, and clear of every emblem.
ON_SEAT = (plan.SEAT_OFFSET[0] + 6.2, 6.2)
OWN_MAP = STANDARD_MAP.replace(b"...............", b"~.~.~.~.~.~.~.~", 1)
MAPS = [*map(built_in, MAP_NAMES), OWN_MAP]


class Printout:
    def __init__(self, wanted: list[Page], paper: str = "a4") -> None:
        self._pages = []
        for page in wanted:
            command = ["pdftoppm", "-r", f"{PIXELS_PER_MM * 25.4:g}", "-"]
            done = subprocess.run(
                command, input=pages.pdf("", [page], paper), capture_output=True, check=True
            )
            self._pages.append((Image.open(BytesIO(done.stdout)), page.shown))

    def shows(self, colour: str, at: Point, offset: Point = (0, 0)) -> bool:
        x, y = at[0] + offset[0], at[1] + offset[1]
        page, area = next(
            (p, a) for p, a in self._pages if a.left < x < a.right and a.near < y < a.far
        )
        across, along = (x - area.centre[0]) * PIXELS_PER_MM, (y - area.centre[1]) * PIXELS_PER_MM
        pixel = (int(page.width / 2 + across), int(page.height / 2 - along))
        return bool(page.getpixel(pixel) == ImageColor.getrgb(colour))


@pytest.mark.parametrize(
    ("text", "paper"),
    list(zip(MAPS, ("a4", "letter", "a4", "whole"), strict=True)),
    ids=[*MAP_NAMES, "own"],
)
def test_a_deck_shows_its_map_and_a_window_on_each_field(text: bytes, paper: str) -> None:
    board = Board(text)
    whole = Page("", deck.deck(board), plan.DECK)
    printout = Printout([whole] if paper == "whole" else pages.six_pages(*whole), paper)
    for field, ground in enumerate(board.ground):
        shade = deck.SHADES.get(ground, deck.CAMP_SHADES[field > FIELDS // 2])
        assert printout.shows(shade, deck.centre(field), ON_SEAT), field
        assert printout.shows(deck.WINDOW_GREY, deck.centre(field), plan.LED_OFFSET), field


def test_the_template_has_each_joint_each_slot_and_the_datas_way() -> None:
    printout = Printout(pages.six_pages("", template.template(), plan.DECK))
    x, y = template.ARROW_OFFSET
    for field in range(FIELDS):
        at, way = deck.centre(field), -1 if field % COLUMNS % 2 else 1
        for joint in (plan.REED_INNER, plan.REED_OUTER, plan.DIODE_END):
            assert printout.shows(template.JOINT, at, joint), field
        assert printout.shows(template.WASTE, at, plan.LED_OFFSET), field
        # An arrow is broad behind and narrow in front.
        assert printout.shows(template.BLACK, at, (x + 0.7, y - 0.9 * way)), field
        assert printout.shows("white", at, (x + 0.9, y + 1.2 * way)), field


@pytest.mark.parametrize("build", sizes.BUILDS, ids=lambda build: build.name)
def test_the_face_is_grey_over_each_pips_hole_and_open_over_the_screen(build: Build) -> None:
    pattern, face = (Printout(labels.console_pages(build)[n : n + 2]) for n in (0, 2))
    for at in build.pips:
        assert pattern.shows(template.BAMBOO, at) and face.shows(deck.WINDOW_GREY, at)
    assert all(face.shows("white", at) for at in (d.SCREEN.centre, *build.keys))


def test_each_page_fits_a4_and_letter_with_its_marks_and_a_printers_margin() -> None:
    width, length = (min(sides) / mm for sides in zip(*filter(None, pages.PAPERS.values())))
    every = [*pages.six_pages("", [], plan.DECK), *labels.console_pages(sizes.STRIP)]
    for page in (*every, labels.pieces_page()):
        printed = page.shown.grown(pages.MARK_LENGTH + 6)
        assert printed.width <= width and printed.length <= length
