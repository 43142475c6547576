"""`wildwest doctor`: checks a board and says what is wrong."""

import argparse
import math
import sys

from mpremote.transport import TransportExecError  # type: ignore[import-untyped]

from host_sim import locate
from host_sim.errors import UserError, last_line
from host_sim.pico import install, ports, records, switch_view
from host_sim.pico.bundle import ARM, MAIN, firmware_files
from host_sim.pico.choices import MAP, wiring_on
from host_sim.pico.link import Link, connect
from host_sim.pico.system import SUPPORTED
from wildwest import VERSION
from wildwest.storage.flash import ERROR_LOG

_MEND = "run `wildwest flash`"
_WATCH = locate.HOST_PACKAGE / "pico" / "watch_on_board.py"
# Each entry in the log begins so.
_ENTRY = "Wild West "


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ports.add_port_argument(parser)
    parser.add_argument(
        "--seconds",
        type=float,
        help="how long to watch the switches (default: until Ctrl-C in a terminal, else one look)",
    )


def run(arguments: argparse.Namespace) -> None:
    seconds = arguments.seconds
    if seconds is None:
        seconds = math.inf if sys.stdout.isatty() else 0
    if not seconds >= 0:
        raise UserError(f"--seconds must be 0 or more, not {seconds:g}")
    with connect(arguments.port) as link:
        present = link.tree()
        _report_system(link)
        _report_data(link, present)
        fault = _check_files(link, present)
        try:
            _check_running(link)
        except TransportExecError as error:
            _say("Loading", error.error_output)
            cause = last_line(error.error_output)
            raise UserError(f"{link.port}: the game does not load ({cause}): {_MEND}")
        ending = "; Ctrl-C ends" if seconds == math.inf else ""
        _say("Switches", "# closed, o has closed, . open" + ending)
        switch_view.watch(link, seconds)
    if fault:
        raise UserError(f"{link.port}: {fault}: {_MEND}")


def _say(topic: str, finding: object) -> None:
    for line in str(finding).strip().splitlines():
        # A damaged log must not send the terminal commands.
        print(f"{topic:10} {line if line.isprintable() else ascii(line)}", flush=True)
        topic = ""


def _report_system(link: Link) -> None:
    _say("Port", link.port)
    _say("System", link.system)
    _say("Supported", SUPPORTED + "; this one is newer, and untried" * link.system.is_untried)
    _say("Flash", f"{link.free_flash() // 1000} kB free")


def _report_data(link: Link, present: dict[str, int]) -> None:
    _say("Wiring", wiring_on(link))
    _say("Map", "the board's own" if MAP in present else "a built-in one")
    _say("Records", len(records.oldest_first(present)))
    path = records.DATA + ERROR_LOG
    log = link.read(path).decode(errors="replace").strip() if path in present else ""
    last = log[log.rfind("\n" + _ENTRY) + 1 :]
    _say(
        "Errors", f"the last is below; `wildwest export` fetches the log\n{last}" if log else "none"
    )


def _check_files(link: Link, present: dict[str, int]) -> str:
    """Returns what is wrong with them, if the game can be tried all the same."""
    system = link.system
    if objection := system.objection():
        raise UserError(f"{link.port}: {objection}")
    files: dict[str, bytes] = {}
    if not system.frozen_game:
        if install.PACKAGE not in present:
            raise UserError(f"{link.port}: this release of the game is not installed: {_MEND}")
        is_source = not system.processor or install.PACKAGE + "__init__.mpy" not in present
        files = firmware_files(is_source, system.processor or ARM)
    odd = install.differing(link, present, files) + install.stale(present, files)
    fault = f"files differ from this computer's release, {len(odd)} in all" if odd else ""
    if files and MAIN not in present:
        fault = "main.py is missing, as after a flash that was cut short"
    sound = f"all {len(files)} are as released" if files else "the game is in the image"
    _say("Files", f"{fault} (first: {odd[0]})" if odd else sound)
    return "its boot.py never returns, so the game cannot start" if link.boot_hangs else fault


def _check_running(link: Link) -> None:
    def free_heap() -> int:
        link.run("import gc\ngc.collect()")
        return int(link.ask("gc.mem_free()")) // 1000

    idle = free_heap()
    link.run("import wildwest.supervisor")
    _say("Game", f"{link.ask('wildwest.VERSION')} on the board, {VERSION} on this computer")
    _say("Memory", f"{idle} kB free when idle, {free_heap()} kB with the game loaded")
    link.run(_WATCH.read_text(encoding="utf-8"))
    _say("Screen", "answers" if link.ask("has_screen()") else "no answer (the game runs without)")
