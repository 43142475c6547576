"""Run on MicroPython: plays a script on real littlefs, and cuts the power at each flash operation.

    littlefs_story.py sweep SCRIPT

A cut at an operation leaves the flash as the operations before it made it, so one recorded run
gives every cut: the operation not begun, or torn at a third or at two thirds.
"""

import errno
import json
import sys

import vfs

from host_sim.sim.script import Script
from host_sim.sim.simulator import Simulator
from wildwest.game.game import Game
from wildwest.storage.archive import record_name
from wildwest.storage.flash import Flash
from wildwest.storage.journal import Journal

BLOCK = 4096
ERASED = b"\xff" * BLOCK
PICO_BLOCKS = 352
DATA = "/pico/data"


class Device:
    """NOR flash. `log` hears of each write and erase; a stopped device refuses everything."""

    def __init__(self, count, blocks=None, log=None):
        self.count, self.blocks, self.log, self.stopped = count, blocks or {}, log, False

    def readblocks(self, block, buffer, offset):
        buffer[:] = memoryview(self.blocks.get(block, ERASED))[offset : offset + len(buffer)]

    def writeblocks(self, block, buffer, offset):
        return self.change(block, offset, bytes(buffer))

    def ioctl(self, request, block):
        if request == 6:
            return self.change(block, 0, ERASED)
        return {4: self.count, 5: BLOCK}.get(request, 0)

    def change(self, block, offset, data):
        if self.stopped:
            return -errno.EIO
        if self.log:
            self.log(block, offset, data)
        old = self.blocks.get(block, ERASED)
        self.blocks[block] = old[:offset] + data + old[offset + len(data) :]
        return 0


def mount(device):
    vfs.mount(vfs.VfsLfs2(device, progsize=256), "/pico")


def dice_in(lines):
    throws = [line.split() for line in lines if line[:5] in ("roll ", "duel ")]
    return [int(die) for words in throws for die in words[1:]]


def play(device, script, log=None):
    mount(device)
    simulator = Simulator(DATA)
    simulator.prepare(script, None, None)
    shown = {"dice": 0, "foals": 0, "settings": {}}
    strip, chance = simulator.hardware.strip, simulator.chance
    receive = strip.receive

    def on_frame(data):
        if simulator.game:
            settings = simulator.game.settings
            shown["dice"], shown["foals"] = len(chance.dice_drawn), len(chance.foals_drawn)
            shown["settings"] = settings.get("language"), settings.get("cowboys")
        receive(data)

    strip.receive = on_frame
    if log is not None:
        device.log = lambda *operation: log.append(operation + (dict(shown),))
    reports = list(simulator.drive(script))
    device.log = None
    return simulator, reports


def recover(device):
    """Boots on what a cut left, and returns every die and draw that the board still knows."""
    mount(device)
    flash, chance = Flash(DATA), Simulator(DATA).chance
    game = Game(flash, chance, bytearray(199), 0)
    progress = game.progress
    assert progress.notice == "" and not game.settings.bad_line, progress.notice
    lines = []
    for number in range(1, int(progress.journal.notes["number"])):
        lines += flash.read(record_name(number)).decode().split("\n")
    lines += list(progress.journal.lines())
    draws = sum(line.startswith("round ") for line in lines) + ("foals" in progress.journal.notes)
    assert progress.journal.save(["# a later save"], {})
    assert list(Journal(flash).lines())[-1] == "# a later save"
    vfs.umount("/pico")
    device.stopped = True
    settings = game.settings.get("language"), game.settings.get("cowboys")
    return dice_in(lines) + progress.dice.undone, draws - len(chance.foals_drawn), settings


def sweep(script):
    device, log = Device(PICO_BLOCKS), []
    vfs.VfsLfs2.mkfs(device, progsize=256)
    mount(device)
    Simulator(DATA).prepare(script, None, None)
    vfs.umount("/pico")
    script.settings = {}
    before = Device(PICO_BLOCKS, dict(device.blocks))
    simulator, _ = play(device, script, log)
    vfs.umount("/pico")
    drawn, cuts, lost = simulator.chance.dice_drawn, 0, 0
    last_settings = simulator.game.settings.get("language"), simulator.game.settings.get("cowboys")
    for at, (block, offset, data, shown) in enumerate(log):
        next_settings = next((x[3]["settings"] for x in log[at:] if x[3] != shown), last_settings)
        for thirds in range(3):
            cut = Device(PICO_BLOCKS, dict(before.blocks))
            cut.change(block, offset, data[: len(data) * thirds // 3])
            dice, draws, settings = recover(cut)
            cuts += 1
            lost += not (
                dice == drawn[: len(dice)]
                and len(dice) >= shown["dice"]
                and draws >= shown["foals"]
                and (settings in (shown["settings"], next_settings) or not shown["settings"])
            )
        before.change(block, offset, data)
    erases = [block for block, _, data, _ in log if data is ERASED]
    most = max(erases.count(block) for block in set(erases))
    return {
        "cuts": cuts,
        "lost": lost,
        "throws": len(drawn) // 2,
        "erases": len(erases),
        "most": most,
    }


with open(sys.argv[2], "rb") as file:
    print(json.dumps(sweep(Script(file.read()))))
