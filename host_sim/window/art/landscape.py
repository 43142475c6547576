"""The printed deck, drawn from the map. It is dusk there, so that the lights stand out."""

import random
from functools import lru_cache

import pygame

from host_sim.window.art.pen import Pen
from wildwest.rules.board import EDGE, INNER, POST, RIVER, STALL
from wildwest.rules.fields import COLUMNS, FIELDS, ROWS

_CELL = 120
_PRAIRIE = ("#5b5632", "#55502e")
_PASTURE = ("#3f5a31", "#3a542d")
_EARTH = "#4d3826"
_TIMBER = "#8a6840"


_SKETCHED = {RIVER: "#3f86ad", EDGE: "#4f7a3c", INNER: "#4f7a3c", POST: _TIMBER, STALL: _EARTH}


@lru_cache(maxsize=8)
def thumbnail(ground: bytes, cell: int) -> pygame.Surface:
    """The map in plain squares, to choose it by."""
    surface = pygame.Surface((COLUMNS, ROWS))
    for field, kind in enumerate(ground):
        row, column = divmod(field, COLUMNS)
        surface.set_at((column, ROWS - 1 - row), _SKETCHED.get(kind, _PRAIRIE[field % 2]))
    return pygame.transform.scale_by(surface, cell)


def _pen(surface: pygame.Surface, field: int) -> Pen:
    row, column = divmod(field, COLUMNS)
    return Pen(surface, (column * _CELL, (ROWS - 1 - row) * _CELL), _CELL)


def _soil(pen: Pen, field: int, ground: int) -> None:
    shades = _PASTURE if ground in (EDGE, INNER) else _PRAIRIE
    colour = _EARTH if ground in (POST, STALL) else shades[field % 2]
    pen.polygon(colour, "0,0 100,0 100,100 0,100")


def _plants(pen: Pen, scatter: random.Random, lush: bool) -> None:
    for _ in range(3 if lush else scatter.randrange(3)):
        tuft = pen.within(scatter.uniform(6, 74), scatter.uniform(6, 74), scatter.uniform(14, 22))
        for blade in ("40,100 5,35", "50,100 50,5", "60,100 95,30"):
            tuft.stroke("#587a42" if lush else "#736d3e", blade, 13)
    rarity = scatter.random()
    spot = pen.within(scatter.choice((6, 60)), scatter.choice((8, 58)), 34)
    if rarity < 0.07 and not lush:
        for limb in ("50,95 50,10", "50,68 22,62 22,35", "50,55 78,50 78,25"):
            spot.stroke("#3c5c38", limb, 19)
    elif rarity < 0.14:
        spot.blob("#6f6a58", "10,90 20,45 60,35 80,90")
        spot.blob("#615c4c", "55,95 65,65 95,70 98,95")


def _reaches(ground: bytes, field: int) -> list[tuple[int, int]]:
    """The steps from a river field to where its water flows on, the board's edge included."""
    row, column = divmod(field, COLUMNS)

    def wet(right: int, up: int) -> bool:
        if not 0 <= column + right < COLUMNS:
            return up == 0
        return ground[(row + up) * COLUMNS + column + right] == RIVER

    straight = [step for step in ((1, 0), (-1, 0), (0, 1), (0, -1)) if wet(*step)]
    corners = [(right, up) for right in (1, -1) for up in (1, -1)]
    return straight + [(x, y) for x, y in corners if wet(x, y) and not (wet(x, 0) or wet(0, y))]


def _river(surface: pygame.Surface, ground: bytes, scatter: random.Random) -> None:
    fields = [field for field in range(FIELDS) if ground[field] == RIVER]
    for colour, width in (("#7a6f4b", 102), ("#22485e", 90), ("#28566f", 66)):
        for field in fields:
            pen = _pen(surface, field)
            pen.oval(colour, 50, 50, width / 2)
            for right, up in _reaches(ground, field):
                # A bend is narrow, so that the dry fields beside it still look dry.
                narrowing = 42 if right and up else 0
                pen.stroke(colour, f"50,50 {50 + 100 * right},{50 - 100 * up}", width - narrowing)
    for field in fields:
        for y in (18, 44):
            ripple = _pen(surface, field).within(scatter.uniform(14, 46), y, 40)
            ripple.stroke("#4a7f99", "0,55 17,45 33,55 50,45 67,55 83,45 100,55", 7)


def _stall(pen: Pen) -> None:
    pen.oval("#66512c", 50, 66, 33, 17)
    for straw in ("28,66 42,61", "46,74 62,71", "56,60 72,65"):
        pen.stroke("#8a733a", straw, 2.5)
    for rail in ("6,18 94,18", "6,33 94,33"):
        pen.stroke("#6e5233", rail, 5)
    for x in (7, 50, 93):
        pen.stroke(_TIMBER, f"{x},10 {x},42", 6)


def _wagon(pen: Pen) -> None:
    pen.blob("#a39a80", "14,60 14,60 6,16 50,24 94,16 86,60 86,60")
    for hoop in ("36,25 38,58", "64,25 62,58"):
        pen.stroke("#857c64", hoop, 2.5)
    pen.polygon("#3d5675", "12,57 88,57 84,71 16,71")
    for x in (30, 70):
        pen.oval(_TIMBER, x, 76, 13)
        pen.oval(_EARTH, x, 76, 9)
        for spoke in (f"{x - 9},76 {x + 9},76", f"{x},67 {x},85"):
            pen.stroke(_TIMBER, spoke, 2.5)


def _tipi(pen: Pen) -> None:
    for pole in ("41,7 56,34", "59,7 44,34", "50,5 50,30"):
        pen.stroke(_TIMBER, pole, 3)
    pen.polygon("#a39a80", "46,23 54,23 88,88 12,88")
    pen.polygon("#92502f", "24,65 76,65 81,75 19,75")
    pen.polygon("#3f7770", "37,40 63,40 66,46 34,46")
    pen.polygon("#33261a", "50,56 61,88 39,88")


@lru_cache(maxsize=2)
def _master(ground: bytes) -> pygame.Surface:
    surface = pygame.Surface((COLUMNS * _CELL, ROWS * _CELL), depth=32)
    scatter = random.Random(ground)
    for field, kind in enumerate(ground):
        pen = _pen(surface, field)
        _soil(pen, field, kind)
        if kind == STALL:
            _stall(pen)
        elif kind == POST:
            (_wagon if field < COLUMNS else _tipi)(pen)
        elif kind != RIVER:
            _plants(pen, scatter, lush=kind in (EDGE, INNER))
    _river(surface, ground, scatter)
    return surface


def landscape(ground: bytes, cell: int) -> pygame.Surface:
    surface = pygame.transform.smoothscale(_master(ground), (COLUMNS * cell, ROWS * cell))
    grid = pygame.Surface(surface.size, pygame.SRCALPHA)
    for field in range(FIELDS):
        row, column = divmod(field, COLUMNS)
        pygame.draw.rect(grid, (20, 14, 8, 70), (column * cell, row * cell, cell + 1, cell + 1), 1)
    surface.blit(grid)
    return surface
