"""The words of the menu and the start page."""

from wildwest.game.guide import RULES
from wildwest.game.menu import Menu
from wildwest.languages import Catalogue, catalogue
from wildwest.rules.fields import field_name
from wildwest.rules.options import CHOICES as MATCH_CHOICES
from wildwest.storage.settings import SOLO_SEATS
from wildwest.ui.screen.results import rung_line, rung_page, tally_page


def menu_text(menu: Menu, words: Catalogue) -> str:
    """What this is, in two lines; what OK will do; and how to go on or leave."""
    item = menu.item
    name, values = menu.setting()
    if item == "undo" and menu.progress.notes.ended:
        item = "resume"
    title, detail = words["menu_" + item], ""
    if values:
        detail = _value(menu, words, menu.value())
        action = _value(menu, words, menu.next_value())
        if menu.progress.base.round and (name in MATCH_CHOICES or name == "map"):
            detail = words["menu_next_match"].format(detail)
        if item == "player":
            title = rung_line(menu.progress, words)
        elif item == "quick" and menu.progress.base.options.open_start:
            title = words["menu_quick_open"]
    elif item == "how" and menu.depth:
        return f"{words[RULES[menu.depth - 1]]}|{words['end_go_on']} ({menu.depth}/{len(RULES)})"
    elif item == "tally":
        return _tally(menu, words)
    elif menu.depth:
        detail, action = _deeper(menu, words)
    else:
        action = words.get("menu_do_" + item, words["menu_do_open"])
        title, detail = f"{words['menu_title']} {menu.index + 1}/{len(menu.items)}", title
    keys = "menu_keys_back" if menu.group or menu.depth else "menu_keys"
    if menu.is_start_page:
        keys = "menu_keys_start"
        if not menu.index:
            sheet = words["menu_is_" + (menu.progress.base.board.name or "own")]
            title, detail = f"{words['menu_map']}: {sheet}", words["menu_welcome"]
        elif not values:
            title, detail = words["menu_why_" + item], words["menu_" + item]
    return f"{title}|{detail}|OK: {action}|{words[keys]}"


def _value(menu: Menu, words: Catalogue, value: str) -> str:
    item = menu.item
    if item == "language":
        return catalogue(value)["language"]
    if item == "mute":
        value = "off" if value == "0" else "on"
    elif item == "map" and value == "standard" and menu.progress.settings.has_own_map:
        value = "own"
    name, _ = menu.setting()
    return value_name(words, name, value)


def value_name(words: Catalogue, name: str, value: str) -> str:
    """A setting's value, as the players read it."""
    if name == "goal" and value != "none":
        return words["menu_is_goal"].format(value)
    plain = words.get("menu_is_" + value, value)
    return words.get(f"menu_is_{name}_{value}", plain)


def _deeper(menu: Menu, words: Catalogue) -> tuple[str, str]:
    if menu.item == "new":
        return words["menu_really"], words["menu_do_really"]
    name = field_name(menu.field)
    if menu.depth == 1:
        return words["menu_column"].format(name[0]), words["menu_do_column"]
    is_marked = menu.field in menu.progress.tracker.occupancy.dead
    action = words["menu_do_unmark" if is_marked else "menu_do_mark"]
    return words["menu_field"].format(name), action


def _tally(menu: Menu, words: Catalogue) -> str:
    """A page for the sides, one for each level that people have played, and the player's two."""
    tally = menu.progress.tally
    wins = tally.wins
    played = [
        level for level in SOLO_SEATS if wins.get("beat-" + level) or wins.get("lost-to-" + level)
    ]
    pages = [tally_page(wins, words, level) for level in [""] + played]
    passed = [
        f"{words['menu_' + kind]}: {bin(tally.of(kind)).count('1')}"
        for kind in ("lessons", "puzzles")
    ]
    pages += [rung_page(menu.progress, words), "|".join([rung_line(menu.progress, words)] + passed)]
    return "||".join(page + "|" + words["menu_keys"] for page in pages)
