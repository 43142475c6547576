"""The emulated board's own faithfulness, under small MicroPython programs."""

import pytest

from host_sim.emulator import sprint
from host_sim.emulator.board import EmulatedBoard
from host_sim.emulator.repl import execute, interrupt

PROGRAM = """
from machine import Pin, bitstream
import time
time.sleep_us(20)
bitstream(Pin(22, Pin.OUT), 0, (350, 900, 800, 450), bytes(range(240, 249)))
print([(n * n - 5000) // 7 for n in range(60)], 2.5 ** 9.1, 7 ** 40)
"""


def at_the_prompt(image, fast=True):
    board = EmulatedBoard(image, fast, cache=False)
    board.power_on()
    interrupt(board)
    return board


def milliseconds(board, statement):
    timed = f"t = ticks_us()\n{statement}\nprint(ticks_us() - t)"
    return int(execute(board, f"from time import ticks_us\n{timed}")) / 1000


def test_the_compiled_loop_changes_neither_time_nor_memory(image):
    outcomes = []
    for fast in (True, False):
        board = at_the_prompt(image, fast)
        frames = []
        board.on_frame = frames.append
        printed = execute(board, PROGRAM)
        outcomes.append((printed, frames, board.clock.nanos, bytes(board.chip.mcu.sram)))
    assert outcomes[0] == outcomes[1]
    assert [frame.data for frame in frames] == [bytes(range(240, 249))]


def test_a_screen_page_takes_its_time_on_the_bus(image):
    board = at_the_prompt(image)
    execute(board, "from machine import *\nbus = I2C(0, sda=Pin(16), scl=Pin(17), freq=400_000)")
    on_the_wire = 130 * 9 / 400
    taken = milliseconds(board, "bus.writeto(0x3C, b'@' + bytes(128))")
    assert on_the_wire < taken < 1.3 * on_the_wire


def test_an_erase_takes_its_time(image):
    board = at_the_prompt(image)
    execute(board, "import rp2\nflash = rp2.Flash()")
    assert 45 < milliseconds(board, "flash.ioctl(6, 100)") < 47


def test_reading_the_flash_is_slow_unless_it_fits_the_cache(image):
    board = EmulatedBoard(image)
    board.power_on()
    interrupt(board)
    execute(board, "import uctypes\nram = memoryview(bytearray(65536))")
    execute(board, "flash = memoryview(uctypes.bytearray_at(0x10000000, 65536))")

    def extra_cycles_a_line(size):
        copy = f"for _ in range({(1 << 19) // size}): ram[:{size}] = {{}}[:{size}]"
        extra_ms = milliseconds(board, copy.format("flash")) - milliseconds(
            board, copy.format("ram")
        )
        return extra_ms * 1e6 / board.chip.cycle_ns / (1 << 16)

    assert extra_cycles_a_line(65536) == pytest.approx(sprint.MISS_CYCLES, abs=12)
    assert extra_cycles_a_line(4096) < 12


def test_pulses_outside_the_leds_limits_light_nothing(image):
    board = at_the_prompt(image)
    execute(board, PROGRAM.replace("350, 900, 800", "500, 750, 500"))
    assert board.hardware.strip.frames == 0


def test_a_packet_that_waits_for_the_next_usb_frame_is_sent(plain_image):
    """TinyUSB holds one back 800 to 998 us after a frame's start, or after the timer's wrap."""
    board = at_the_prompt(plain_image)
    board.chip.wind_timer((1 << 32) // 1000 - board.chip.timer_ms - 200)
    code = "from machine import mem32\nwhile not 770 < mem32[0x40054028] < 850: pass\nprint('sent')"
    assert execute(board, code).strip() == "sent"
