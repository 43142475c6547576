import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from host_sim.devtools import font_maker
from host_sim.devtools.screen_sheet import save_sheet
from host_sim.sim import loader  # noqa: F401
from host_sim.sim.virtual import machine
from host_sim.sim.virtual.hardware import Hardware
from host_sim.sim.virtual.oled import VirtualOled
from tests.support.sitting import position
from wildwest.drivers.screen import Screen
from wildwest.mode import Mode
from wildwest.rules.fields import parse_field
from wildwest.ui.screen import font, glyphs
from wildwest.ui.screen.pages import pages, wrap
from wildwest.ui.screen.updater import AWAKE, DIM, OFF, ScreenUpdater
from wildwest.wiring.table import Wiring

CHIPS = ("ssd1306", "ssd1309", "sh1106")
DARK = bytes(1024)
FULL = "Cowboys: roll the dice and move a pawn onto one of the green lights"


class Console(Mode):
    """An updater on a virtual screen, and all that the glass has shown."""

    def __init__(self, monkeypatch, chip="ssd1306", fitted=None):
        super().__init__({"screen": "turning"}, 0)
        self.hardware = Hardware()
        self.oled = self.hardware.oled = VirtualOled(fitted or chip)
        monkeypatch.setattr(machine, "in_use", self.hardware)
        self.screen = Screen(Wiring("strip", {"SCREEN_CHIP": chip}))
        self.updater = ScreenUpdater(self.screen, self)
        self.now, self.text = 0, ""

    def captions(self):
        return wrap(self.text)

    def say(self, text):
        self.text, self.updater.stale = text, True
        return self.wait(0)

    def is_behind(self):
        """Whether a lit glass may still differ from the captions."""
        updater, screen = self.updater, self.screen
        is_drawing = updater.stale or updater._strip < 8 or updater._must_switch
        return (is_drawing or any(screen._ends)) and screen.present and updater._rest != OFF

    def wait(self, ms):
        self.now += ms
        self.seen, self.bus_us = [], []
        while True:
            before = self.hardware.now_us
            if not self.updater.step(self.now):
                assert not self.is_behind()
                return self.oled.text()
            self.seen.append(self.oled.pixels())
            self.bus_us.append(self.hardware.now_us - before)


@pytest.fixture
def console(monkeypatch):
    return Console(monkeypatch)


def dots(pixels):
    return {
        (at % 128, at // 128 * 8 + bit)
        for at, column in enumerate(pixels)
        for bit in range(8)
        if column >> bit & 1
    }


def test_the_packed_font_is_the_drawn_one():
    drawn = font_maker.read_drawings(font_maker.DRAWINGS.read_text(encoding="utf-8"))
    assert font_maker.packed(drawn) == font_maker.PACKED.read_text()
    assert len(set(map(tuple, drawn.values()))) == len(drawn)
    assert set("ąćęłńóśźżĄĆĘŁŃÓŚŹŻ+=></()-'\"%.,:;!?⚀⚁⚂⚃⚄⚅♙♟♘♞★→") <= set(glyphs.LETTERS)
    for capital in "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789":
        assert all(any(column >> y & 1 for column in drawn[capital]) for y in range(3, 13))
    assert font.LINE_WIDTH / (font.width(FULL) / len(FULL)) >= 19


@pytest.mark.parametrize(
    "block", ["letters ä\n#\n", "letters ä\n" + "#\n" * 15 + "##", "letters ae\n" + "#\n" * 16]
)
def test_a_slip_in_a_drawing_is_named_by_its_line(block):
    with pytest.raises(ValueError, match=r"^line 2: "):
        font_maker.read_drawings("\n" + block)


def test_every_letter_reads_back_small_and_big(console):
    for mark in ("", "^"):
        for page in pages(wrap(mark + "".join(glyphs.LETTERS).replace(" ", ""))):
            assert console.say("|".join(page)) == [line.lstrip("^") for line in page]
    assert console.say("ZüЖ€🐎ż") == ["Z" + "\ufffd" * 4 + "ż"]


@settings(max_examples=40)
@example("WWWWW ^WWWWWW")
@given(st.text("iWm  ż|^⚀🐎\n\0€", max_size=90))
def test_any_text_wraps_to_the_width_and_loses_nothing(text):
    def letters(text):
        return "".join(text.replace("|", "").replace("^", "").replace("\ufffd", "").split())

    lines = wrap(text)
    assert all(font.width(line) <= font.LINE_WIDTH for line in lines)
    assert letters("".join(lines)) == letters(text)
    assert [line for page in pages(lines) for line in page] == [line for line in lines if line]


def test_lines_are_filled_and_pages_end_where_told_or_full():
    assert wrap(FULL)[:2] == ["Cowboys: roll the", "dice and move a"]
    assert pages(wrap("a||b|^1|c|d|e|f|^2||")) == [["a"], ["b", "^1", "c"], ["d", "e", "f"], ["^2"]]
    assert pages([]) == pages([""]) == [[]]


def test_a_big_line_is_twice_as_large_and_centred(console):
    console.say("^8")
    xs, ys = zip(*dots(console.oled.pixels()), strict=True)
    assert (max(xs) - min(xs) + 1, max(ys) - min(ys) + 1) == (font.width("^8"), 20)
    assert abs(min(xs) + max(xs) - 127) <= 6


def test_pages_turn_at_a_childs_pace_and_start_again_with_new_words(console):
    def is_marked():
        return any(x > font.LINE_WIDTH for x, _ in dots(console.oled.pixels()))

    first = console.say(FULL + "||Yes")
    assert is_marked()
    assert console.wait(7000) == console.say(FULL + "||Yes") == first
    assert console.wait(1500) == ["Yes"]
    assert not is_marked()
    assert console.wait(2000) == first
    assert console.wait(8500) == ["Yes"]
    assert console.say(FULL + "||No") == first


@pytest.mark.parametrize("chip", CHIPS)
def test_each_chip_starts_clean_and_turns_with_nothing_garbled(monkeypatch, chip):
    console = Console(monkeypatch, chip)
    assert console.say("^♙ 2:1 ♟|Żuraw") == ["♙ 2:1 ♟", "Żuraw"]
    upright = console.oled.pixels()
    assert set(console.seen) == {DARK, upright}
    console.facing = 1
    assert console.say(console.text) == ["♙ 2:1 ♟", "Żuraw"]
    turned = console.oled.pixels()
    assert dots(turned) == {(127 - x, 63 - y) for x, y in dots(upright)}
    assert console.oled.pixels(upright=True) == upright
    assert set(console.seen) == {upright, DARK, turned}
    assert not console.oled.ignored


@pytest.mark.parametrize("fitted", ["ssd1306", "sh1106"])
def test_the_wrong_chip_in_the_wiring_table_shows(monkeypatch, fitted):
    assert Console(monkeypatch, "ssd1309", fitted).say("Howdy") != ["Howdy"]


@pytest.mark.parametrize(("way", "side"), [("cowboys", 0), ("indians", 1)])
def test_the_setting_fixes_the_way_it_faces(console, way, side):
    console.settings["screen"] = way
    for console.facing in (0, 1):
        assert console.say("Howdy") == ["Howdy"]
        assert console.oled.facing == side


def test_only_changes_are_sent_and_in_short_pieces(console):
    console.say(FULL)
    assert max(console.bus_us) < 2500
    assert sum(console.bus_us) < 30_000
    console.say(FULL + "!")
    assert 0 < sum(console.bus_us) < 1000
    console.say(FULL + "!")
    assert not sum(console.bus_us)


def test_rest_dims_it_then_darkens_it_until_woken(console):
    console.say("One||Two")
    bright = console.oled.contrast
    console.updater.rest(DIM)
    assert console.wait(2000) == ["Two"]
    assert console.oled.contrast < bright / 4
    console.updater.rest(OFF)
    assert console.wait(0) == console.wait(60_000) == console.say("Three||Four") == []
    console.updater.rest(AWAKE)
    assert console.wait(0) == ["Three"]
    assert set(console.seen) == {DARK, console.oled.pixels()}
    assert console.oled.contrast == bright


def test_a_screen_that_lost_power_unnoticed_comes_back_clean(console):
    console.say("Howdy")
    console.oled.reset()
    assert console.wait(2000) == ["Howdy"]
    assert set(console.seen) == {DARK, console.oled.pixels()}


def test_a_sheet_has_a_picture_for_each_page(tmp_path):
    save_sheet({"two": wrap("a||b"), "one": ["c"]}, tmp_path / "sheet.png", across=1, scale=1)
    assert 3 * 64 < pygame.image.load(tmp_path / "sheet.png").get_height() < 5 * 64


def test_an_untouched_board_dims_then_goes_dark_until_a_lift(sit):
    table = sit(position("d1,f1,j1,c5"))
    oled, strip = table.simulator.hardware.oled, table.simulator.hardware.strip
    table.do("wait 1000")
    contrast, light = oled.contrast, max(strip.colours()[parse_field("c5")])
    table.do("wait 302000")
    assert oled.text() and oled.contrast < contrast
    assert 0 < max(strip.colours()[parse_field("c5")]) < light / 2
    assert not table.do("wait 900000").screen
    assert table.do("lift c5").screen and oled.contrast == contrast
