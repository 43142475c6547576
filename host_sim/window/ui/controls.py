"""What can be clicked or keyed, apart from the pieces, and how it looks."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect, Surface

from host_sim.window.art.board import draw_piece
from host_sim.window.art.landscape import thumbnail
from host_sim.window.art.layout import Layout
from host_sim.window.art.lettering import DARK, FAINT, GOLD, LIGHT, cap_width, key_cap, plate, write
from wildwest.rules.fields import ROWS


@dataclass
class Control:
    """A labelled button with its key, or with no action a line of text."""

    label: str
    key: str = ""
    action: Callable[[], object] | None = None
    lit: bool = False
    # A piece to show beside the label.
    picture: int = 0
    # Small words under the label.
    note: str = ""
    # A map to show above the label.
    ground: bytes = b""
    is_centred: bool = False
    # Whether the open dialog stays open when this is used.
    stays: bool = False
    # A button that can do nothing just now.
    is_idle: bool = False
    # Whether it steps through a list, so that every press counts, however quick.
    repeats: bool = False


@dataclass
class Row:
    """Buttons side by side on a dialog, after a label if there is one. `high` is in lines."""

    buttons: list[Control]
    label: Control | None = None
    high: float = 1


def draw_control(surface: Surface, layout: Layout, control: Control, area: Rect, hot: bool) -> None:
    cell, is_large = layout.cell, area.height > layout.cell * 0.75
    if control.action or control.is_idle:
        colour = GOLD if control.lit else "#5a432b" if hot else "#43301e"
        plate(surface, area, "#2a1e14" if control.is_idle else colour, layout.gap, cell // 25 or 1)
    ink = DARK if control.lit else "#7d6c52" if control.is_idle else LIGHT
    if control.is_centred:
        _draw_centred(surface, layout, control, area, ink)
        return
    high = cell * (0.5 if is_large else 0.38)
    indent = max(cap_width(control.key, high), cell * 1.2 if is_large else high) + layout.gap * 2
    if not (control.key or control.picture):
        indent = layout.gap * 2 if control.action else 0
    middle = (round(area.left + indent / 2), area.centery)
    if control.key:
        key_cap(surface, control.key, middle, high)
    if control.picture:
        draw_piece(surface, control.picture, middle, min(area.height * 0.95, cell))
    room = Rect(area.left + indent, area.top, area.width - indent - layout.gap, area.height)
    _write_with_note(surface, control, room, cell * (0.52 if is_large else 0.44), ink)


def _draw_centred(surface: Surface, layout: Layout, control: Control, area: Rect, ink: str) -> None:
    cell, room = layout.cell, area.inflate(-layout.gap * 2, -layout.gap)
    if control.key:
        wide = cap_width(control.key, cell * 0.42)
        key_cap(
            surface, control.key, (room.right - wide / 2 - layout.gap, room.centery), cell * 0.42
        )
        room.inflate_ip(-2 * wide, 0)
    if control.ground:
        label = Rect(room.left, room.bottom - cell * 0.65, room.width, cell * 0.65)
        picture = thumbnail(control.ground, max(1, (label.top - room.top - layout.gap) // ROWS))
        surface.blit(picture, picture.get_rect(midbottom=label.midtop))
        room = label
    _write_with_note(
        surface, control, room, cell * (0.72 if room.height > cell * 1.5 else 0.52), ink
    )


def _write_with_note(surface: Surface, control: Control, room: Rect, size: float, ink: str) -> None:
    left = not control.is_centred
    if control.note:
        high = min(room.height, size * 1.8)
        room = Rect(room.left, room.centery - high / 2, room.width, high * 0.58)
        under = Rect(room.left, room.bottom, room.width, high * 0.42)
        write(surface, control.note, under, size * 0.75, ink if control.lit else FAINT, left)
    write(surface, control.label, room, size, ink, left)
