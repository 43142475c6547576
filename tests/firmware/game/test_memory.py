from pathlib import Path

from host_sim.devtools.hands.players import Players
from host_sim.devtools.hands.quick_board import QuickBoard
from host_sim.devtools.hands.records import random_record
from host_sim.pico.bundle import ARM, compiled
from host_sim.sim.interpreter import ARCH, desktop_sources, run_micropython
from host_sim.sim.simulator import Simulator
from wildwest.rules.fields import field_name
from wildwest.rules.options import CHOICES

# A Pico 2 has 480 kB. The 64-bit interpreter needs 1.5 times as much for the same objects, and
# here holds the simulator too.
PICO_2_HEAP = str(480_000 * 3 // 2)


def evening_lines(seed):
    players = Players(QuickBoard(), frozenset(["fast"]), seed, plain=True)
    record = players.act_out(random_record(seed, plain=True)).record
    script = players.fingers.script
    rigs = [line for line in script if line.startswith(("set ", "foals"))]
    steps = [line for line in script if not line.startswith(("set ", "foals", "dice "))]
    lines = [f"set {name} {values[0]}" for name, values in CHOICES.items()] + rigs
    lines += ["press ok", *steps, "wait 3000", "show"]
    return record, lines + [f"lift {field_name(at)}" for at in players.fingers.filled]


def play(tmp_path, files, seeds):
    """Returns the memory in use after each match."""
    records, scripts = zip(*[evening_lines(seed) for seed in seeds])
    flash = tmp_path / "flash"
    flash.mkdir()
    Simulator(str(flash)).load("\n".join(records[-1]).encode())
    throws = [x.split() for record in records for x in record if x.startswith(("roll", "duel"))]
    dice = tmp_path / "dice"
    dice.write_bytes(bytes(int(die) for words in throws for die in words[1:]))
    script = tmp_path / "evening.script"
    script.write_text("\n".join(line for lines in scripts for line in lines))
    code = tmp_path / "code"
    for name, data in files.items():
        (code / name).parent.mkdir(parents=True, exist_ok=True)
        (code / name).write_bytes(data)
    program = Path(__file__).with_name("long_evening.py")
    result = run_micropython(program, script, flash, dice, code, heap=PICO_2_HEAP)
    assert result.returncode == 0, result.stdout + result.stderr
    assert not (flash / "errors.log").exists()
    kept = [path.read_text().splitlines() for path in sorted(flash.glob("record-*"))]
    assert kept[1:] == list(records)
    return list(map(int, result.stdout.split()))


def test_compiled_modules_play_match_after_match_in_a_pico_2s_heap_and_it_does_not_grow(tmp_path):
    used = play(tmp_path, compiled(desktop_sources(), ARCH or ARM), [0, 1] * 3)
    assert max(used[4:]) <= max(used[2:4]) + 256


def test_the_source_plays_a_match_in_a_pico_2s_heap(tmp_path):
    assert len(play(tmp_path, desktop_sources(), [2])) == 1
