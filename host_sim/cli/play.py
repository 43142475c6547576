"""`wildwest play`."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from contextlib import ExitStack, closing
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from host_sim.errors import UserError
from host_sim.files import checked_map, record_and_board
from host_sim.link.connection import connect
from host_sim.sim.simulator import Simulator
from host_sim.window.model.data_folder import DataFolder
from wildwest.rules.board import MAP_NAMES, Board, built_in
from wildwest.wiring import builds, stored


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", type=Path, metavar="GAME", help="a record to step through"
    )
    parser.add_argument(
        "--map",
        metavar="FILE",
        help=f"a map's file, or one of {', '.join(MAP_NAMES)}; it is kept from now on",
    )
    parser.add_argument(
        "--build",
        type=str.lower,
        choices=builds.NAMES,
        help="how the virtual board is wired (at first strip); it is kept from now on",
    )
    parser.add_argument(
        "--port",
        help="a Pico's serial port, or `auto`: a bare one runs the game, a built board is mirrored",
    )
    parser.add_argument(
        "--mirror",
        action=BooleanOptionalAction,
        help="whether it is a built board (default: if it has a build, and a screen or a piece)",
    )
    parser.add_argument(
        "--text", action="store_true", help="also print each event as a line, for a screen reader"
    )
    parser.add_argument(
        "--data",
        type=Path,
        metavar="DIR",
        default=user_data_path("wildwest", appauthor=False),
        help="where the match, the settings and saved files are kept (default: %(default)s)",
    )


def run(arguments: Namespace) -> None:
    if arguments.mirror is not None and not arguments.port:
        raise UserError("--mirror and --no-mirror are for --port")
    # Files are checked first: a slip in one must not cost the saved match its map.
    map_text = built_in(arguments.map) if arguments.map in MAP_NAMES else None
    if arguments.map and not map_text:
        map_text, _ = checked_map(Path(arguments.map))
    folder = DataFolder(arguments.data)
    if arguments.game:
        record_and_board(arguments.game, Board(map_text or folder.map_text()))
    from host_sim.window.ui.main_loop import show

    try:
        with FileLock(folder.lock, blocking=False), ExitStack() as stack:
            boards = {}
            if arguments.port:
                pico = stack.enter_context(closing(connect(arguments.port)))
                is_built = pico.is_built if arguments.mirror is None else arguments.mirror
                boards["built" if is_built else "bare"] = pico
            if arguments.build:
                Simulator(str(folder.flash), stored.file_for(arguments.build))
            map_name = arguments.map
            if map_text and map_name not in MAP_NAMES[1:]:
                Simulator(str(folder.flash)).set_map(map_text)
                map_name = "standard"
            show(folder, arguments.game, map_name, arguments.text, **boards)
    except Timeout:
        raise UserError(f"{arguments.data}: another window is playing here; close it or use --data")
