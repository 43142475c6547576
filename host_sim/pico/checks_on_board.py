"""Runs on a bare Pico, sent by `wildwest check`. The second PIO block stands in for the board.

Each check is a generator, so that the host hears from the Pico every few seconds.
"""

# `asm_pio` gives the instructions their names.
# ruff: noqa: F821
# mypy: ignore-errors

import gc
from machine import Pin, Timer
from random import randrange
from time import sleep_us, ticks_diff, ticks_ms, ticks_us

from rp2 import PIO, StateMachine, asm_pio, asm_pio_encode

from wildwest.drivers.parts import Parts
from wildwest.drivers.system import noise
from wildwest.game.dice import Chance
from wildwest.rules.board import Board
from wildwest.rules.fields import FIELDS
from wildwest.storage.flash import Flash
from wildwest.storage.journal import Journal
from wildwest.storage.upgrade import upgrade
from wildwest.supervisor import Supervisor
from wildwest.wiring import stored
from wildwest.wiring.table import PROVISIONAL as PINS

_FOLDER = "/data-session"
_ROW, _LINES = PINS.ROW_PINS[0], 16
# A burst fits the log, however long an erase takes. Each toggle is an edge on every line.
_TOGGLES, _TOGGLE_MS = 6, 5
# A time before 0 keeps the scanner from making up for its log out of its table.
_LONG_AGO = -(1 << 29)
_RESET, _TAKE, _PUSH = (
    asm_pio_encode(line, 0) for line in ("mov(x, invert(null))", "mov(isr, invert(x))", "push()")
)


# These two only ever pull the row low, as a switch does.
@asm_pio(set_init=PIO.IN_LOW)
def _toggle():
    pull()
    mov(x, osr)
    label("again")
    set(pindirs, 1)[31]
    set(pindirs, 0)[30]
    jmp(x_dec, "again")


@asm_pio(set_init=PIO.IN_LOW)
def _reed():
    """Closed while the line in Y is selected."""
    label("look")
    mov(isr, null)
    in_(pins, 4)
    mov(x, isr)
    jmp(x_not_y, "open")
    set(pindirs, 1)
    jmp("look")
    label("open")
    set(pindirs, 0)


@asm_pio()
def _count():
    label("pulse")
    wait(1, pin, 0)
    wait(0, pin, 0)
    jmp(x_dec, "pulse")


def _start(number, program, **options):
    machine = StateMachine(number, program, **options)
    machine.active(True)
    return machine


def _pulses(counter):
    counter.exec(_TAKE)
    counter.exec(_PUSH)
    return counter.get()


def sign_of_wiring():
    if stored.FILE in Flash("/data").names():
        return "it knows its build (if it is bare, run `mpremote rm :/data/wiring.py`)"
    parts, closed = Parts(), []
    parts.screen.set_up()
    parts.matrix.poll(lambda *edge: closed.append(edge), 0)
    parts.close()
    return "a screen answers" if parts.screen.present else "a switch is closed" if closed else ""


def tidy():
    flash = Flash(_FOLDER)
    for name in flash.names():
        flash.remove(name)


def _is_in_order(edges):
    """Each toggle goes once down the lines, from wherever the scan was, and has its own time."""
    for at, (switch, closed, when) in enumerate(edges):
        toggle, step = divmod(at, _LINES)
        lines = min(edges[at - step][0], _LINES - 1) - min(switch, _LINES - 1)
        is_on_time = abs(when - edges[0][2] - toggle * _TOGGLE_MS) <= 3
        if lines % _LINES != step or closed == toggle % 2 or not is_on_time:
            return False
    return len(edges) == _TOGGLES * _LINES


def edges():
    """Yields for each ten bursts: the edges made, those in a faulty burst, and an erase in us."""
    parts, found = Parts(_FOLDER), []
    toggler = _start(6, _toggle, freq=32_000 // _TOGGLE_MS, set_base=Pin(_ROW))

    def burst(meanwhile):
        found.clear()
        toggler.put(_TOGGLES // 2 - 1)
        began = ticks_us()
        meanwhile()
        took = ticks_diff(ticks_us(), began)
        while (
            ticks_diff(ticks_us(), began) < 1000 * _TOGGLE_MS * _TOGGLES or parts.matrix.waiting()
        ):
            parts.matrix.poll(lambda *edge: found.append(edge), _LONG_AGO + parts.clock.now())
            if len(found) > 1000:
                break
        return not _is_in_order(found), took

    while True:
        with open(_FOLDER + "/erased", "wb") as file:
            # More than littlefs keeps in memory, so that it erases a block for it.
            faults, erase_us = burst(lambda: file.write(bytes(1500)))
        faults += sum(burst(job)[0] for job in (gc.collect, bool, bool) * 3)
        yield 10 * _TOGGLES * _LINES, faults * _TOGGLES * _LINES, erase_us


def frames():
    """Yields for each hundred frames that were cut short, how many did not end between two LEDs."""
    leds = Parts(_FOLDER).leds
    counter = _start(7, _count, in_base=Pin(PINS.LED_PIN))
    leds.draw({light: light % 2 for light in range(FIELDS)}, [0x010002, 0x000300])
    while True:
        faults = 0
        for _ in range(100):
            counter.exec(_RESET)
            leds.send()
            sleep_us(randrange(2000))
            leds.cut()
            while leds.is_busy():
                pass
            count = _pulses(counter)
            faults += count % 24 > 0 or not 0 < count < 24 * FIELDS
        yield faults


def touches():
    """Yields for each lift in a real game: us to the frame's last bit and for a collection, and
    the free heap. The pawn on d1 is felt through its pin; the others are only said to stand."""
    flash = Flash(_FOLDER)
    flash.write(stored.FILE, [stored.file_for("strip")])
    upgrade(flash)
    Journal(flash).save(["wildwest 1", "round cowboys g7", "roll 6 1"], {})
    game = Supervisor(Parts(_FOLDER), Chance(noise))
    (pawn, *others), indians = Board().posts
    for post in others + indians:
        game.debouncer.edge(post, True)
    reed = _start(6, _reed, freq=1_000_000, in_base=Pin(PINS.SELECT_PINS[0]), set_base=Pin(_ROW))
    counter = _start(7, _count, in_base=Pin(PINS.LED_PIN))
    place, lift = (asm_pio_encode(f"set(y, {line})", 0) for line in (pawn, _LINES))
    times, send = [], game.parts.leds.send

    def lift_now(timer):
        reed.exec(lift)
        times.append(ticks_us())

    def timed_send(at_once=False):
        send(at_once)
        if at_once and len(times) == 1:
            count, ended = -1, 0
            while count != (count := _pulses(counter)):
                ended = ticks_us()
            times.append(ended)

    def play(ms):
        began = ticks_ms()
        while ticks_diff(ticks_ms(), began) < ms and len(times) < 2:
            game.step()

    game.parts.leds.send, timer = timed_send, Timer()
    while True:
        reed.exec(place)
        play(400)
        timer.init(
            mode=Timer.ONE_SHOT, period=randrange(1, 32_000), tick_hz=1_000_000, callback=lift_now
        )
        play(1000)
        touch_us = ticks_diff(times[1], times[0]) if len(times) == 2 else 1_000_000
        times.clear()
        play(200)
        began = ticks_us()
        gc.collect()
        yield touch_us, ticks_diff(ticks_us(), began), gc.mem_free()
