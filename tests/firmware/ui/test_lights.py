from itertools import combinations, pairwise

import pytest

from tests.support.paths import CASES
from tests.support.sitting import HERD, POSTS, position
from wildwest.rules.board import RIVER, Board
from wildwest.rules.fields import ADULT, FIELDS, FOAL, field_name, parse_field
from wildwest.ui import styles
from wildwest.ui.palette import Palette
from wildwest.ui.sounds import Player

# With a 4, h9 has a move of every kind but home; a 5 takes c5 home.
RICH = position("d1,f1,c5,h9", "d9,a7,b7,h3", "l9,h13,h3")
KINDS = {"plain": "h5", "catch": "l9", "duel": "d9", "raid": "h13"}


def series(frames, name):
    return [frame.get(parse_field(name), (0, 0, 0)) for frame in frames]


def rhythm(frames, name):
    """Brightness over time, as a colour-blind player sees it."""
    levels = [max(colour) for colour in series(frames, name)]
    return [level / max(levels) for level in levels]


def differ(first, second):
    return max(abs(a - b) for a, b in zip(first, second)) > 0.25


def test_every_piece_shows_what_it_is(sit):
    table = sit(position("d1,h3,c5,e7", "d13,f13,j13,g3", "c5,o7,g3", "n7") + "roll 1 2\n")
    table.do("hold ok 1000; hold ok 1000")
    frames = table.watch()
    assert all({field_name(f) for f in frame if f < FIELDS} == table.pieces for frame in frames)
    for first, second in combinations(["d13", "o7", "n7", "g3"], 2):
        assert differ(rhythm(frames, first), rhythm(frames, second)), (first, second)


def test_a_stuck_pawn_and_a_lost_rider_differ(sit):
    frames = sit(position("d1,f1,j1,l1", "d13,f13,h3,g3", "o7,g3")).watch()
    assert differ(rhythm(frames, "h3"), rhythm(frames, "g3"))


def test_pawns_that_can_move_are_brighter(sit):
    frames = sit(RICH, "4 4").do("roll cowboys").watch()
    assert min(map(max, series(frames, "h9"))) > max(map(max, series(frames, "d1")))


def test_a_lift_lights_just_its_targets_at_once(sit):
    table = sit(position("d1,f1,j1,c5"), "2 3").do("roll cowboys").at_once("lift c5; wait 20")
    targets = {line.split()[2] for line in table.state["legal"] if line.startswith("move c5")}
    assert set(table.leds) == table.pieces | {"c5"} | targets


def test_kinds_of_target_differ_in_rhythm_as_well_as_colour(sit):
    frames = sit(RICH, "4 4").do("roll cowboys; lift h9").watch()
    more = sit(position("d1,f1,j1,h5"), "2 4").do("roll cowboys; lift h5").watch()
    looks = [(rhythm(frames, at), series(frames, at)[0]) for at in KINDS.values()]
    looks += [(rhythm(more, at), series(more, at)[0]) for at in ("h3", "l1")]
    for (first_rhythm, first_colour), (second_rhythm, second_colour) in combinations(looks, 2):
        assert differ(first_rhythm, second_rhythm) and first_colour != second_colour


def test_a_target_pulses_with_its_die(sit):
    frames = sit(position("d1,f1,j1,h7"), "1 2").do("roll cowboys; lift h7").watch()
    for field, pip in (("h8", FIELDS + 3), ("h9", FIELDS + 7 + 2)):
        die = [max(frame[pip]) for frame in frames]
        assert [level == 1 for level in rhythm(frames, field)] == [x == max(die) for x in die]
    assert differ(rhythm(frames, "h8"), rhythm(frames, "h9"))


def test_the_spent_die_dims(sit):
    table = sit(position("d1,f1,c5,h7"), "3 1").do("roll cowboys; move c5 c8")
    frame = table.watch(32)[0]
    assert table.dice == [3, 1]
    assert 2 * max(frame[FIELDS + 3]) < max(frame[FIELDS + 7 + 3])


def test_an_open_camp_shows(sit):
    assert {"d13", "f13", "j13", "l13"} <= set(sit(RICH).leds)
    assert "j1" not in sit(RICH).leds


def flashes_a_second(levels, frame_ms=32):
    """The most rises from a trough in any one second."""
    steps = [b - a for a, b in pairwise(levels)]
    moving = [(at, step > 0) for at, step in enumerate(steps) if step]
    rises = [at for (_, was_up), (at, is_up) in pairwise([(0, False), *moving]) if is_up > was_up]
    return max(
        (sum(0 <= at - start < 1000 / frame_ms for at in rises) for start in rises), default=0
    )


@pytest.mark.parametrize("brightness", [1, 5])
def test_no_style_goes_dark_or_flashes_over_three_times_a_second(brightness):
    palette = Palette()
    palette.set_brightness(brightness)
    groups = (styles.RESTING, styles.DUE, styles.MOVER, styles.WANTED, styles.IN_RIVER)
    pieces = {group[cell] for group in groups for cell in (1, 2, 4, 5, 6, 8, 9, 10)}
    used = pieces | set(range(styles.TARGET[0][0], styles.STYLES))
    frames = []
    for now in range(0, 4096, 32):
        palette.update(used, now)
        frames.append(palette.colours[:])
    for style in used:
        levels = [max(frame[style].to_bytes(3)) for frame in frames]
        assert min(levels) > 0 or style >= styles.WAVE[0][0], style
        assert flashes_a_second(levels) <= 3, style


def test_the_dice_tumble_gently_and_for_under_a_second(sit):
    table = sit(RICH, "6 6").at_once("down cowboys")
    frames = table.watch(992)
    assert table.dice == [6, 6]
    for pip in range(FIELDS, FIELDS + 14):
        assert flashes_a_second([pip in frame for frame in frames]) <= 3


def ammeter(table):
    """The current in mA after each frame: controller, idle LEDs, and 20 mA a full channel."""
    strip, currents = table.simulator.hardware.strip, []
    receive = strip.receive

    def measure(data):
        receive(data)
        currents.append(90 + len(strip.data) / 3 + sum(strip.data) * 20 / 255)

    strip.receive = measure
    return currents


@pytest.mark.parametrize(("brightness", "budget"), [(1, 350), (5, 350), (3, 500), (5, 900)])
def test_no_frame_exceeds_the_budget(sit, brightness, budget):
    table = sit((CASES / "match-teams.game").read_text(), brightness=brightness, budget_ma=budget)
    currents = ammeter(table)
    table.do("wait 2100; press ok")
    table.at_once(";".join(f"place {field_name(field)}" for field in range(FIELDS))).do("wait 3000")
    assert len(table.wrong) > 170
    assert 300 < max(currents) <= budget


def test_nor_does_the_quick_frame_after_a_lift_exceed_the_budget(sit):
    herd = ",".join(f"{column}9" for column in "abcdefghijk")
    record = position("e5,k5,c7,h7", adults=herd)
    table = sit(record, "1 2", brightness=5, river="lit")
    currents = ammeter(table)
    table.do("roll cowboys")
    for delay in range(0, 32, 3):
        table.at_once(f"lift h7; wait 100; place h7; wait {100 + delay}")
    assert 490 < max(currents) <= 500


def test_each_event_has_its_own_sound_after_the_pieces_rest(sit):
    rides = position("d1,f1,h2,h5", "d13,f13,j13,e8", "h2,h5,o7,e8")
    events = [
        (RICH, "4 4", "move h9 h5"),
        (RICH, "4 4", "lift h9; tap l9"),
        (RICH, "4 4", "lift h9; tap d9"),
        (RICH, "4 4", "lift h9; tap h13"),
        (RICH, "1 1", "move c5 c4"),
        (RICH, "4 4", "move c5 j1"),
        (position("d1,f1,j1,e5", "d13,f13,j13,e8", "e8"), "3 3", "lift e5; tap e8"),
        (rides, "3 3", "move h5 h3"),
        (rides, "3 3", "move h2 a1; place j1"),
        (position("d1,f1,j1,h2", adults="h2"), "3 3", "move h2 a1; place l1"),
    ]
    tunes = set()
    for record, dice, hands in events:
        table = sit(record, dice).do(f"roll cowboys; {hands}")
        assert table.tones(200) == ()
        tunes.add(table.tones())
    assert len(tunes - {()}) == len(events)
    assert sit(RICH, "4 4", volume=0).do("roll cowboys; move h9 h5").tones() == ()


@pytest.mark.parametrize("name", ["praise", "wrong", "winner", "drumroll"])
def test_a_tune_stays_in_the_piezos_range_and_ends(name):
    player, heard = Player(), set()
    player.start(name, 0)
    while player.playing:
        heard.add(player.note(player.due))
    assert 0 < player.due < 4500
    assert len(heard) > 2 and all(500 < hz < 4200 for hz in heard - {0})


def test_the_river_can_be_lit_and_gives_way_to_pieces_and_targets(sit):
    record = position("d1,f1,c4,h5")
    unlit, lit = (
        sit(record, "2 4", river=river).do("roll cowboys; lift h5").leds
        for river in ("unlit", "lit")
    )
    river = {field_name(field) for field, ground in enumerate(Board().ground) if ground == RIVER}
    assert set(lit) == set(unlit) | river
    assert {"c4", "h3"} <= river and unlit.items() <= lit.items()


def scene(table):
    game, now = table.simulator.supervisor.app.mode, table.simulator.hardware.now_us // 1000
    return {field_name(light): style for light, style in game.scene(now).items() if light < FIELDS}


def showing(table, *wanted):
    return {name for name, style in scene(table).items() if style in wanted}


def waves(table, colour):
    return showing(table, *styles.WAVE[colour])


def wanted(table):
    return showing(table, *styles.WANTED)


@pytest.mark.parametrize(
    ("record", "hands", "colour", "near", "far"),
    [
        (RICH, "lift h9; tap l9", styles.GOLD, "k8", "j9"),
        (position("d1,f1,c8,h7"), "move c8 c4", styles.WATER, "c5", "c7"),
        (position("d1,f1,h2,h7", adults="h2,o7"), "move h2 a1; place j1", styles.GOLD, "b1", "o1"),
    ],
)
def test_a_fanfare_spreads_from_its_field_and_ends(sit, record, hands, colour, near, far):
    table = sit(record, "4 4").do(f"roll cowboys; {hands}; wait 190")
    assert {near, far} <= waves(table, colour)
    frames = table.watch(896)
    peaks = [max(range(28), key=lambda at: series(frames, name)[at]) for name in (near, far)]
    assert peaks[0] < peaks[1]
    # A wave starts with the beat in progress, so the near field may have risen already.
    assert flashes_a_second(rhythm(frames, near)) <= flashes_a_second(rhythm(frames, far)) == 1
    assert not waves(table.do("wait 50"), colour)


def test_a_fanfare_gives_way_to_the_next_move(sit):
    table = sit(RICH, "4 1").do("roll cowboys; lift h9; tap l9; wait 350")
    assert waves(table, styles.GOLD)
    assert not waves(table.do("lift c5"), styles.GOLD) and "c6" in table.leds
    assert table.do("place c6").played[-2:] == ["move h9 l9", "move c5 c6"]


@pytest.mark.parametrize(("dice", "winner"), [("6 1", 0), ("1 6", 1)])
def test_a_duel_builds_up_and_only_then_shows_its_winner(sit, dice, winner):
    table = sit(RICH, "4 4 " + dice).do("roll cowboys; lift h9; tap d9; wait 1500")
    sizes = []
    for step in ("wait 1", "roll cowboys", "press indians; wait 200"):
        table.do(step)
        assert abs(len(waves(table, 0)) - len(waves(table, 1))) <= 1
        sizes.append(len(waves(table, 0)))
    assert 0 < sizes[0] < sizes[1] < sizes[2]
    table.do("wait 350")
    assert "d8" in waves(table, winner) and not waves(table, 1 - winner)
    frame = table.watch(32)[0]
    six, one = frame[FIELDS + 7 * winner], frame[FIELDS + 7 * (1 - winner) + 3]
    assert max(six) > 1.5 * max(one)


def test_a_win_runs_over_the_board_in_the_winners_colour_within_the_budget(sit):
    record = position("d1,f1,h2,h7", adults="h2,o7", rules="goal 1")
    table = sit(record, "4 4", brightness=5).do("roll cowboys; move h2 a1; place j1; wait 1500")
    currents = ammeter(table)
    frames = table.do("press ok").watch()
    assert len(waves(table, 0)) > 40 and not waves(table, 1)
    assert {name for name in scene(table) if name.endswith("6")} == {"a6"}
    assert all(flashes_a_second(rhythm(frames, name)) <= 2 for name in waves(table, 0))
    assert 420 < max(currents) <= 500


def test_undo_shows_the_way_back_without_red_until_someone_tries_to_play_on(sit):
    table = sit(position("d1,f1,c5,h7"), "3 1").do("roll cowboys; move c5 c8").menu("undo")
    table.do("wait 1000")
    assert (wanted(table), showing(table, styles.TAKE_AWAY)) == ({"c5"}, {"c8"})
    assert not showing(table, styles.STRAY)
    assert showing(table.do("press cowboys"), styles.STRAY) == {"c8"}


def test_the_next_rounds_set_up_has_no_red(sit):
    table = sit(position("d1,f1,h2,h7", adults="h2"), "4 4")
    table.do("roll cowboys; move h2 a1; place j1; wait 1500; press ok; wait 1500")
    assert showing(table, styles.TAKE_AWAY) == {"a1", "h7"}
    assert wanted(table) == set(HERD) - {"h7"} | {"l1"}
    assert not showing(table, styles.STRAY)


def test_plain_mustangs_are_shown_until_the_first_roll_and_then_as_believed(sit):
    table = sit(None, "1 1", mustangs="plain").do(";".join(f"place {post}" for post in POSTS))
    assert wanted(table.do("wait 1000")) == set(HERD)
    assert not wanted(table.do("roll cowboys"))
    assert showing(table, ADULT, FOAL) == set(HERD)


def test_a_plain_mustang_is_taken_along_put_in_its_stall_and_brought_back(sit):
    table = sit(position("d1,f1,h2,c7", adults="h2,o7"), "4 1", mustangs="plain")
    assert scene(table.do("roll cowboys; lift h2"))["h2"] == styles.WANTED[ADULT]
    table.do("place j1; wait 1500")
    stall = table.played[-2].removeprefix("stall ")
    assert (wanted(table), showing(table, styles.TAKE_AWAY)) == ({stall}, {"h2"})
    table.menu("undo").do("wait 1000")
    assert (wanted(table), showing(table, styles.TAKE_AWAY)) == ({"h2"}, {"j1", stall})
    assert showing(table.do("move j1 h2; wait 1000"), styles.TAKE_AWAY) == {stall}
    assert not showing(table.do("move c7 c8"), styles.TAKE_AWAY)


def test_a_pawn_astray_on_a_plain_mustang_is_red(sit):
    table = sit(position("d1,f1,h2,c7"), "4 1", mustangs="plain")
    assert showing(table.do("roll cowboys; move c7 o7; wait 1000"), styles.STRAY) == {"o7"}
