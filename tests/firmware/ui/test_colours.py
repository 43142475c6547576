"""The palettes, as calculated for the eye. An LED's value is a duty, so it is linear light."""

from itertools import combinations, pairwise
from math import dist

import pytest

from tests.support.sitting import HERD, position
from wildwest.rules.fields import ADULT, COWBOY, FOAL, INDIAN
from wildwest.rules.moves import CATCH, PLAIN
from wildwest.ui import styles
from wildwest.ui.palette import Palette

# On linear RGB. The two are Viénot, Brettel and Mollon's (1999) model of red-green blindness.
EYES = {
    "normal": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.11238, 0.88762, 0), (0.11238, 0.88762, 0), (0.00401, -0.00401, 1)),
    "deutan": ((0.29275, 0.70725, 0), (0.29275, 0.70725, 0), (-0.02234, 0.02234, 1)),
}
# Linear sRGB to XYZ, each as a share of white's.
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))
TARGETS = [styles.target(kind) for kind in range(styles.RISKY + 1)]
PIECES = [styles.RESTING[cell] for cell in (COWBOY, INDIAN, ADULT, FOAL)]
# The middles of the SK6812MINI-E's ranges for red, green and blue, in mcd.
CANDELAS = (240, 1045, 180)


def peak(style, colours="usual", brightness=5, is_dim=False, budget_ma=500):
    palette = Palette()
    palette.set_colours(colours)
    palette.set_brightness(brightness, budget_ma)
    palette.dim(is_dim)
    shown = []
    for now in range(0, 1536, 128):
        palette.update({style}, now)
        shown.append(tuple(palette.colours[style].to_bytes(3)))
    return max(shown, key=sum)


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def least_difference(kinds, colours, eye):
    """In CIELAB, with the strongest channel among them as white."""
    peaks = [peak(style, colours) for style in kinds]
    white = max(map(max, peaks))
    labs = []
    for colour in peaks:
        seen = [max(0, value) / white for value in times(EYES[eye], colour)]
        x, y, z = (
            share ** (1 / 3) if share > 0.008856 else 7.787 * share + 4 / 29
            for share in times(TO_XYZ, seen)
        )
        labs.append((116 * y - 16, 500 * (x - y), 200 * (y - z)))
    return min(dist(first, second) for first, second in combinations(labs, 2))


@pytest.mark.parametrize("eye", EYES)
def test_the_distinct_colours_differ_to_every_eye(eye):
    main = [styles.target(kind) for kind in (PLAIN, CATCH, styles.RISKY)]
    assert least_difference(main, "distinct", eye) > 45
    assert least_difference(TARGETS, "distinct", eye) > 25
    assert least_difference(PIECES, "distinct", eye) > 20


@pytest.mark.parametrize("eye", ["protan", "deutan"])
def test_the_usual_colours_do_not(eye):
    assert least_difference(TARGETS, "usual", eye) < 15


def test_the_setting_reaches_the_lights(sit):
    usual, distinct = (
        sit(position("d1,f1,j1,h7"), "1 2", colours=colours).do("roll cowboys; lift h7").leds
        for colours in ("usual", "distinct")
    )
    assert set(usual) == set(distinct) and usual["h8"] != distinct["h8"]


@pytest.mark.parametrize("colours", ["usual", "distinct"])
@pytest.mark.parametrize(("brightness", "least"), [(3, 0.2), (5, 0.35)])
def test_resting_pieces_show_beside_a_window(colours, brightness, least):
    """By calculation, green at 48 is 75% brighter than the paper round it in 2,000 lx."""
    for piece in PIECES:
        light = times([CANDELAS], peak(piece, colours, brightness))[0]
        assert 0.75 * light / (48 * CANDELAS[1]) > least


@pytest.mark.parametrize("river", ["unlit", "lit"])
def test_the_five_steps_of_brightness_are_five_in_a_busy_turn_at_500_ma(sit, river):
    record = position("d1,f1,c7,l7", adults=",".join(HERD))
    levels = []
    for brightness in range(1, 6):
        table = sit(record, "5 6", brightness=brightness, river=river)
        frames = table.do("roll cowboys; lift c7; wait 2000").watch(256)
        levels.append(sum(sum(colour) for frame in frames for colour in frame.values()))
    assert all(higher > 1.15 * lower for lower, higher in pairwise(levels)), levels


@pytest.mark.parametrize("budget_ma", [350, 500, 1500])
def test_every_step_and_its_dimming_count_and_keep_the_hue(budget_ma):
    steps = [peak(styles.WINNER[1], "usual", step, False, budget_ma) for step in range(1, 6)]
    assert all(lower < higher for lower, higher in pairwise(steps))
    assert all(red > 2.5 * green > blue == 0 for red, green, blue in steps)
    for step, piece in ((1, FOAL), (5, COWBOY)):
        assert any(peak(styles.RESTING[piece], "usual", step, True, budget_ma))
    assert 2 * max(peak(styles.WINNER[1], "usual", 5, True, budget_ma)) < max(steps[-1])
