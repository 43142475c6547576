import re

import pytest

from host_sim.window.words import catalogue as window_catalogue
from tests.firmware.ui.screens import every_screen
from tests.support.catalogues import CATALOGUES, ENGLISH
from tests.support.paths import DOCS
from tests.support.sitting import position
from wildwest import languages
from wildwest.game.guide import TIPS
from wildwest.game.menu import ITEMS
from wildwest.languages import LANGUAGES
from wildwest.ui.screen import font, glyphs
from wildwest.ui.screen.pages import pages, wrap

every_language = pytest.mark.parametrize("language", sorted(CATALOGUES))


@every_language
def test_each_language_says_everything(language):
    catalogue = CATALOGUES[language]
    assert language in LANGUAGES
    assert set(catalogue) == set(ENGLISH)
    assert {"tip_" + tip for tip in TIPS} | {"menu_" + item for item in ITEMS} <= set(catalogue)
    for key, text in catalogue.items():
        assert languages.catalogue(language)[key] == text
        assert re.findall("{.*?}", text) == re.findall("{.*?}", ENGLISH[key])


# How many lines each kind of text has to itself.
ROOM = {
    "tip": 3,
    "why": 1,
    "lesson": 3,
    "end": 2,
    "menu": 1,
    "notice": 4,
    "rule": 4,
    "slip": 4,
    "test": 4,
}


@every_language
def test_every_text_fits_the_screen_and_the_font(language):
    for key, text in CATALOGUES[language].items():
        text = re.sub("{.*?}", "99", text)
        assert max(map(font.width, re.split("[ |]", text))) <= font.LINE_WIDTH, text
        for page in text.split("||"):
            assert len(wrap(page)) <= ROOM.get(key.split("_")[0], 3), page
        assert set(text) - {"|", "^"} <= set(glyphs.LETTERS), text


@every_language
def test_every_screen_of_play_fits_its_pages(language):
    screens = every_screen(language)
    assert len(screens) > 130
    for name, lines in screens.items():
        assert len(pages(lines)) == lines.count("") + 1, (name, lines)


def test_polish_has_one_term_for_each_thing():
    texts = [*CATALOGUES["pl"].values(), *window_catalogue("pl").values()]
    text = " ".join(texts).lower() + (DOCS / "play/zasady.md").read_text("utf-8")
    for slip in ("najazd", "bez pasa", "daj ok", "idzie prosto", "rundy rewanżowe", "rada:"):
        assert slip not in text
    assert not re.search("figur|wyrówn|wygrywają|ognia", text)
    # By itself the word means to insult.
    assert not re.search(r"wyzw(ać|i)(?! (\w+ )?na pojedynek)", " ".join(text.split()))
    # A noun after a number would need three endings.
    assert not re.search(r"\{\w*\} (punkt|pol[ea]|pól|rund|kolej|mecz|zagad)", "|".join(texts))


def test_polish_letters_reach_the_screen(sit):
    table = sit(position("d1,f1,j1,c5"), "2 3", language="pl", guide="off").do("roll cowboys")
    assert "Rusz się pionkiem" in table.words
