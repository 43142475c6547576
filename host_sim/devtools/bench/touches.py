"""Plays a match that is rich in every kind of touch, and times each of them."""

from __future__ import annotations

from collections import defaultdict
from itertools import permutations
from pathlib import Path

from host_sim.devtools.bench import answers
from host_sim.devtools.bench.answers import Touch
from host_sim.devtools.bench.scope import Span, targets_of
from host_sim.devtools.bench.table import Table
from wildwest.opponent.facts import nearest, quarry
from wildwest.rules import moves
from wildwest.rules.actions import Choice, Move, Roll, Stall
from wildwest.rules.fields import FIELDS, HOME, LAST_RANK, MUSTANG, PAWN, rank_of
from wildwest.rules.match import Match

RIGHT_LIGHTS, SCREEN = "right lights", "screen"
_QUICK_LIFT_MS = 20
# From one touch to the next.
_GAP_MS = (150, 450)
_HEAP_SHARE = 0.25


class TimedTable(Table):
    """`spans` has the time from each edge to its answer, by kind of touch."""

    def __init__(
        self,
        image: Path | None,
        seed: int,
        settings: str,
        extra: str = "",
    ) -> None:
        super().__init__(image, seed, settings, extra, watchful=False)
        self.spans: dict[str, list[Span]] = defaultdict(list)
        self.press_to_throw = self._timed_press
        self.decide = self._rarest_move
        self._waiting: list[Touch] = []
        self._is_quick = False

    def _rarity(self, match: Match, source: int, target: int, kind: int) -> float:
        """Catches and homecomings are too rare in a usual match to be timed in numbers."""
        cells, rank = match.cells, rank_of(target, match.turn)
        herd = [field for field in quarry(match) if not cells[field] & PAWN]
        if kind == moves.DUEL and len(self.spans[answers.TAP]) < len(self.spans[answers.CATCH]):
            return 2
        if kind in (moves.WADE, moves.RAID, moves.DUEL):
            return -1
        if cells[source] & MUSTANG:
            return 2 if kind == moves.RETURN else 1.5 - rank / LAST_RANK
        if herd:
            return -1 if kind == moves.RETURN else 1.8 / (1 + nearest(target, herd) ** 0.5)
        # The round ends only when both camps are guarded.
        return 1 if kind == moves.RETURN else -rank / LAST_RANK

    def _rated(self, match: Match) -> list[tuple[float, float, int, int]]:
        return [
            (self._rarity(match, source, target, kind), self.luck.random(), source, target)
            for source in sorted(match.pawns[match.turn])
            for _, target, _, kind in match.moves_from(source)
        ]

    def _rarest_move(self) -> Choice:
        _, _, source, target = max(self._rated(self.match))
        return Move(source, target)

    def _dice(self) -> tuple[int, int]:
        """The best of a few rolls. A double would often leave a lift no dark target to light."""
        if self.match.phase == "duel":
            return super()._dice()

        def promise(dice: tuple[int, int]) -> float:
            rated = self._rated(self.match.after(Roll(*dice)))
            best = {source: rarity for rarity, _, source, _ in sorted(rated)}
            return sum(sorted(best.values())[-2:])

        rolls = list(permutations(range(1, 7), 2))
        return max(self.luck.sample(rolls, 10), key=promise)

    def _touch(
        self, switch: int, closed: bool, kind: str = "", fields: set[int] | None = None
    ) -> None:
        if kind:
            lights = frozenset(fields or {switch})
            self._waiting.append(Touch(kind, self.board.now_ms, self.scope.lit, lights))
        self.set(switch, closed)

    def _conclude(self) -> None:
        """Times the touches so far, once the board has no more to do about them."""
        scope, last = self.scope, self.touched_at
        if self.luck.random() < _HEAP_SHARE:
            self.wait(self.luck.uniform(25, 80))
            self.sample_heap()
        self.await_idle()
        for touch in self._waiting:
            ends = {touch.kind: answers.answered_at(scope, touch)}
            if touch.at == last:
                ends[SCREEN] = scope.written_at if scope.written_at > last else None
                if touch.kind != answers.PRESS:
                    ends[RIGHT_LIGHTS] = answers.right_from(scope, touch)
            for name, end in ends.items():
                if end:
                    self.spans[name].append((touch.at, end))
                    self.spans[f"{name} of a {touch.kind}"].append((touch.at, end))
        self._waiting.clear()

    def _rest(self) -> None:
        self._conclude()
        self.wait(max(0, self.touched_at + self.luck.uniform(*_GAP_MS) - self.board.now_ms))

    def _settle(self) -> None:
        self._rest()

    def _timed_press(self, side: int) -> None:
        self._touch(FIELDS + side, True, answers.PRESS)
        self._conclude()
        self.set(FIELDS + side, False)
        self.wait(self.luck.uniform(*_GAP_MS))

    def _move(self, action: Choice) -> None:
        match, landing = self.match, action.target
        assert isinstance(landing, int)
        kind = answers.HOMECOMING
        if isinstance(action, Move):
            self._lift(action.source)
            if landing == HOME:
                return
            there = match.cells[landing]
            kind = answers.TAP if there & PAWN else answers.CATCH if there else answers.SET_DOWN
        self._rest()
        if self.is_felt(landing):
            self._touch(landing, False)
            self._rest()
        self._touch(landing, True, kind)
        if isinstance(action, Stall) and self.plain:
            self._rest()
            self._touch(landing, False)
        self._is_quick = match.after(action).phase == "move"

    def _lift(self, source: int) -> None:
        is_quick = self._is_quick and self.luck.random() < 0.8
        self._is_quick = False
        if is_quick:
            self.wait(_QUICK_LIFT_MS)
        else:
            self._rest()
        kind = answers.QUICK_LIFT if is_quick else answers.LIFT
        self._touch(source, False, kind, targets_of(self.match, source))

    def check_record(self) -> None:
        self._conclude()
        super().check_record()
