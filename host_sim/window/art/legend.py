"""The key to a lifted pawn's lights, in the firmware's own colours and rhythms."""

from functools import cache

from pygame import Rect, Surface

from host_sim.window.art.glow import Colour, glow
from host_sim.window.art.layout import split
from host_sim.window.art.lettering import write
from host_sim.window.words import say
from wildwest.rules.moves import CATCH, DUEL, PLAIN, RAID, RETURN, WADE
from wildwest.ui.palette import Palette
from wildwest.ui.styles import target

_KINDS = {
    "plain": PLAIN, "catch": CATCH, "duel": DUEL, "wade": WADE, "raid": RAID, "return": RETURN,
}  # fmt: skip
_STYLES = {name: target(kind) for name, kind in _KINDS.items()}


@cache
def _palette(colours: str) -> Palette:
    palette = Palette()
    palette.set_colours(colours)
    return palette


def legend_colours(now_ms: int, colours: str = "usual") -> dict[str, Colour]:
    palette = _palette(colours)
    palette.update(set(_STYLES.values()), now_ms)
    packed = {name: palette.colours[style] for name, style in _STYLES.items()}
    return {name: (rgb >> 16, rgb >> 8 & 255, rgb & 255) for name, rgb in packed.items()}


def draw_legend(
    surface: Surface, area: Rect, language: str, now_ms: int, palette: str = "usual"
) -> None:
    colours = legend_colours(now_ms, palette)
    chip = area.height * 4 // 5
    for name, box in zip(colours, split(area, len(colours), 1, 0), strict=True):
        picture = glow(colours[name], chip)
        surface.blit(picture, picture.get_rect(midleft=box.midleft))
        room = Rect(box.left + chip * 1.5, box.top, box.width - chip * 1.7, box.height)
        write(surface, say(f"light_{name}", language), room, area.height * 0.7, left=True)
