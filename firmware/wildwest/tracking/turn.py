"""The match as it stood at the last roll, and what may be played from there.

A set of the turn's pawns is a mask, one bit a pawn.
"""

from wildwest.portable import Callable, TypeAlias
from wildwest.rules.actions import PASS, Choice
from wildwest.rules.fields import COLUMNS, HOME, MUSTANG, rank_of
from wildwest.rules.match import Match
from wildwest.rules.moves import LegalMove, reach_of

Actions: TypeAlias = "tuple[Choice, ...]"

EACH_PAWN = (1, 2, 4, 8)
ANY = sum(EACH_PAWN)


def touched_by(actions: Actions) -> list[int]:
    """The fields that they leave or land on."""
    return [field for action in actions for field in action.values if field != HOME]


class Turn:
    """A point in the turn is named by the actions that lead to it from `base`."""

    def __init__(self, base: Match, is_dictated: Callable[[Match], bool]) -> None:
        self.base = base
        self.is_dictated = is_dictated
        pawns = base.pawns[base.turn] if base.dice else []
        # Each pawn that may still move, by the field where it began.
        self.bits = {field: 1 << at for at, field in enumerate(pawns) if field != base.moved}
        self.riders = sum(bit for field, bit in self.bits.items() if base.cells[field] & MUSTANG)
        # The only action allowed at a dictated point; until there is one, none is.
        self.orders: dict[Actions, Choice] = {}
        self.passes: list[Actions] = []
        # The points on the way to the present one, each with the moves worked out for it so far.
        self._kept: dict[Actions, tuple[Match, dict[int, list[LegalMove]]]] = {(): (base, {})}

    def keep(self, actions: Actions, match: Match | None) -> Match:
        """Returns the position that the actions leave, and saves working it out again."""
        kept = self._kept
        for point in list(kept):
            if point != actions[: len(point)]:
                del kept[point]
        if actions not in kept:
            kept[actions] = (match or self.after(actions), {})
        return kept[actions][0]

    def known(self, actions: Actions) -> Match | None:
        return self._kept[actions][0] if actions in self._kept else None

    def has_passed(self, match: Match, actions: Actions) -> bool:
        if self.is_dictated(match):
            return self.orders.get(actions) == PASS
        return actions in self.passes

    def cancel_passes(self, played: Actions) -> None:
        """A move cancels a pass, unless the pass only handed over to the team's second player."""
        self.passes = [
            point
            for point in self.passes
            if played[: len(point) + 1] == point + (PASS,)
            or self.after(point + (PASS,)).phase == "move"
        ]

    def moves(self, match: Match, actions: Actions, source: int) -> list[LegalMove]:
        """The moves from `source` in `match`, which is what `actions` leave."""
        if match.phase != "move":
            return []
        kept = self._kept.get(actions)
        moves = kept[1].get(source) if kept else None
        if moves is None:
            moves = match.moves_from(source)
            if kept:
                kept[1][source] = moves
        if moves and self.is_dictated(match):
            order = self.orders.get(actions)
            return [move for move in moves if order and order.values == (source, move.target)]
        return moves

    def after(self, actions: Actions) -> Match:
        match = self.base.copy() if actions else self.base
        for action in actions:
            match.push(action)
        return match

    def in_own_camp(self, field: int) -> bool:
        return rank_of(field, self.base.turn) == 0

    def lands_on(self, move: LegalMove, field: int) -> bool:
        return move.target == field or (move.target == HOME and self.in_own_camp(field))

    def reaching(self, field: int) -> int:
        """The pawns that have a first move to that field."""
        return sum(
            bit
            for source, bit in self.bits.items()
            if any(self.lands_on(move, field) for move in self.moves(self.base, (), source))
        )

    def within_reach(self, field: int) -> int:
        """The pawns that a die could bring there, were nothing in their way."""
        return sum(bit for source, bit in self.bits.items() if self._in_reach(source, field))

    def _in_reach(self, source: int, field: int) -> bool:
        across = abs(field % COLUMNS - source % COLUMNS)
        along = abs(field // COLUMNS - source // COLUMNS)
        is_home = self.in_own_camp(field)
        for die in self.base.dice:
            reach = reach_of(self.base, source, die)
            if self.base.options.open_start and self.in_own_camp(source):
                # The other die may first bring the last pawn home.
                reach = die
            if is_home and reach >= along > 0:
                return True
            if not is_home and reach and across in (0, reach) and along in (0, reach):
                return True
        return False
