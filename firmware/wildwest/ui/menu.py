"""The lights of the menu, and signs as large as the board."""

from wildwest.game.menu import Menu
from wildwest.rules.fields import COLUMNS, FIELDS, ROWS
from wildwest.storage.settings import PLAYERS
from wildwest.ui import styles
from wildwest.ui.lights import draw_face
from wildwest.ui.screen.font import SIGNS, columns_of

# The top items run along row 9 from a9, and a group's along row 5.
_TOP_ROW, _GROUP_ROW = 8 * COLUMNS, 4 * COLUMNS


def sign_scene(letter: str, style: int) -> dict[int, int]:
    """A letter of the screen's font, upright for the Cowboys, in rows 2 to 13."""
    columns = columns_of(letter)
    left = (COLUMNS - len(columns)) // 2
    return {
        (ROWS - y) * COLUMNS + left + x: style
        for x, column in enumerate(columns)
        for y in range(1, ROWS)
        if column >> y & 1
    }


def player_scene(menu: Menu) -> dict[int, int]:
    """The chosen player's sign in its colour, over a light for each rung."""
    place = PLAYERS.index(menu.value())
    scene = sign_scene(SIGNS[place], styles.SIGN[place - 1]) if place else {}
    for field in range(menu.progress.tally.rung):
        scene[field] = styles.ADVISED
    return scene


def menu_scene(menu: Menu) -> dict[int, int]:
    if menu.item == "player":
        return player_scene(menu)
    if menu.item == "faulty" and menu.depth:
        scene = dict.fromkeys(menu.progress.tracker.occupancy.dead, styles.STRAY)
        for field in range(menu.field % COLUMNS, FIELDS, COLUMNS):
            scene[field] = scene.get(field, styles.MARK if menu.depth == 2 else styles.ADVISED)
        if menu.depth == 2:
            scene[menu.field] = styles.CURSOR
        return scene
    first = _GROUP_ROW if menu.group else _TOP_ROW
    scene = {first + index: styles.MARK for index in range(len(menu.items))}
    if menu.group:
        scene[_TOP_ROW + menu.group_index] = styles.GOOD
    scene[first + menu.index] = (
        styles.STRAY if menu.depth and menu.item != "how" else styles.ADVISED
    )
    _, values = menu.setting()
    if values:
        more, face = divmod(menu.place(), 6)
        draw_face(scene, 0, 6 if more else face + 1, styles.DIE[0][styles.READY])
        draw_face(scene, 1, face + 1 if more else 0, styles.DIE[0][styles.READY])
    return scene
