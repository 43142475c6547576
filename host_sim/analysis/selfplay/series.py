"""Plays a series of matches, each from a seed of its own."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from random import Random

from host_sim.analysis.selfplay.dealer import CHOICE_PHASES, Dealer
from host_sim.analysis.selfplay.engine import PREFIX, Engine
from host_sim.analysis.selfplay.players import choose
from host_sim.analysis.selfplay.tally import Tally, tally_match
from wildwest.rules.actions import Action, Round
from wildwest.rules.board import Board
from wildwest.rules.fields import COWBOYS
from wildwest.rules.match import Match
from wildwest.rules.options import Options
from wildwest.rules.record import opening_lines


@dataclass(frozen=True)
class Series:
    players: tuple[str, str]
    board: Board
    options: Options
    seed: int
    # How long an engine may take over an answer.
    seconds: float = 10

    def first_side(self, number: int) -> int:
        """The first player's side. A handicap goes with a side, so then there is no swapping."""
        return number % 2 if self.options.favoured < 0 else COWBOYS

    def steps(self, number: int) -> Iterator[tuple[Match, Action]]:
        """Each action of one match, with the match, which moves on when the next is asked for.

        The starter changes every other match.
        """
        with ExitStack() as stack:
            engines = {
                at ^ self.first_side(number): stack.enter_context(
                    closing(Engine(player, number + 1, self.seconds))
                )
                for at, player in enumerate(self.players)
                if player.startswith(PREFIX)
            }
            yield from self._steps(number, engines)

    def _steps(self, number: int, engines: dict[int, Engine]) -> Iterator[tuple[Match, Action]]:
        match, record = Match(self.board, self.options), opening_lines(self.options, self.board)
        dealer, luck = Dealer(f"dice {self.seed} {number}"), Random(f"ties {self.seed} {number}")
        action: Action
        while match.phase != "over":
            if match.phase in CHOICE_PHASES and match.turn in engines:
                action = engines[match.turn].choose(match, record)
            elif match.phase in CHOICE_PHASES:
                action = choose(match, self.players[match.turn ^ self.first_side(number)], luck)
            elif match.round:
                action = dealer.deal(match)
            else:
                dealt = dealer.deal(match)
                assert isinstance(dealt, Round)
                action = Round(number // 2 % 2, dealt.foals)
            yield match, action
            match.push(action)
            if engines:
                record.append(str(action))

    def play(self, number: int) -> Tally:
        return tally_match(self.steps(number), self.first_side(number))


def play_series(series: Series, matches: int, jobs: int) -> Iterator[Tally]:
    jobs = min(jobs, matches, 4 * (os.cpu_count() or 1))
    if jobs == 1:
        yield from map(series.play, range(matches))
        return
    # Ctrl-C is the parent's to handle, or every worker would print a traceback.
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(partial(_play_in_worker, series), range(matches), chunksize=4)


def _play_in_worker(series: Series, number: int) -> Tally:
    # A worker that is stopped takes its engines with it. The handler must not outlast the match:
    # a worker that is about to wait for the pool's lock can miss it, and then waits for ever.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        return series.play(number)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
