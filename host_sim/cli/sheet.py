"""`wildwest sheet`: writes the deck of a map and the strip build's template as a PDF."""

import argparse
from pathlib import Path

from host_sim.errors import UserError
from host_sim.files import load_board, write_whole
from host_sim.sheet import deck, pages, plan, template
from wildwest.rules.board import MAP_NAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    names = ", ".join(MAP_NAMES)
    parser.add_argument(
        "--map", type=Path, metavar="NAME_OR_FILE", help=f"a map's file, or one of: {names}"
    )
    parser.add_argument(
        "--to", type=Path, default=Path("sheet.pdf"), metavar="FILE", help="default: sheet.pdf"
    )
    parser.add_argument(
        "--paper",
        type=str.lower,
        choices=pages.PAPERS,
        default="a4",
        help="six pages each of a4 (the default) or letter, or each whole for a copy shop",
    )
    parser.add_argument("--only", choices=("deck", "template"), help="default: both")


def run(arguments: argparse.Namespace) -> None:
    if arguments.to.suffix.lower() != ".pdf":
        raise UserError(f"{arguments.to}: the name must end in .pdf")
    drawings = [
        pages.Page("The deck", deck.deck(load_board(arguments.map)), plan.DECK),
        pages.Page("The template", template.template(), plan.DECK),
    ]
    wanted = [each for each in drawings if each.name.endswith(arguments.only or "")]
    if arguments.paper != "whole":
        wanted = [page for each in wanted for page in pages.six_pages(*each)]
    write_whole(arguments.to, pages.pdf("the sheet", wanted, arguments.paper))
    print(f"wrote {arguments.to}: print it at 100%, and measure its rulers")
