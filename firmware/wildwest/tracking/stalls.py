"""Which stall a plain mustang is left in. No reed feels it, but one feels its rider rest there."""

from wildwest.rules.fields import COLUMNS, MUSTANG, NOWHERE
from wildwest.tracking.turn import Turn

# A pawn that slides on to its post is over each stall on the way for less than this.
BRUSH_MS = 250


class Stalls:
    """Pawns are masks, as in `Turn`."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        # The riders that may have left their mustang on each stall.
        self.chosen: dict[int, int] = {}
        # The stall that the piece in the hand has just come from.
        self._last = NOWHERE
        # Pawns that stood on their stall for longer than it takes to slide over one.
        self._rested = 0
        # Pawns that have reached a post, and those of them after which another went up.
        self._posted = self.done = 0
        self.on_posts = 0

    def pick(self, bit: int) -> int:
        """The nearest stall that is left. Each rider has its own, whichever comes home first."""
        base, bits = self._turn.base, self._turn.bits
        free = base.free(base.board.stalls[base.turn])
        picked = column = NOWHERE
        for source in sorted(bits):
            if free and base.cells[source] & MUSTANG:
                stall = nearest_stall(free, source % COLUMNS)
                free.remove(stall)
                if bits[source] == bit:
                    picked, column = stall, source % COLUMNS
        free = [stall for stall in free if stall not in self.chosen]
        return nearest_stall(free, column) if free and picked in self.chosen else picked

    def lift(self, pawns: int, in_camp: bool = False) -> None:
        if pawns:
            # A piece that may be either of two is surely the rider only if it alone is home.
            is_other = pawns & (pawns - 1) and not (in_camp and self.on_posts < 2)
            self.on_posts -= in_camp and bool(pawns & self._posted)
            self.done |= self._posted if is_other else self._posted & ~pawns

    def leave(self, stall: int, pawns: int, rested_ms: int) -> None:
        chosen, base = self.chosen, self._turn.base
        pawns &= self._turn.within_reach(stall)
        if base.cells[stall] or not pawns:
            return
        if rested_ms >= BRUSH_MS:
            self._rested |= pawns
        elif not pawns & ~self._rested:
            return
        if pawns & (pawns - 1):
            self._forget(0, self._last)
        elif not pawns & self.done:
            self._forget(pawns, NOWHERE)
        elif not pawns & self._choosers():
            # It may only have been knocked, so the board's pick stays, or stays as a rival.
            if stall == self.pick(pawns):
                return
            self._add_picks(pawns)
        chosen[stall] = chosen.get(stall, 0) | pawns
        self._last = stall

    def reach_post(self, pawns: int) -> None:
        self._posted |= pawns
        self.on_posts += 1
        self._last = NOWHERE

    def ride_out(self, pawns: int) -> None:
        """One of these pawns has been set down outside its camp."""
        if not pawns & (pawns - 1):
            self._posted &= ~pawns
            if not pawns & self.done:
                self._forget(pawns, NOWHERE)
                self._rested &= ~pawns
        elif self.chosen.get(self._last, 0) == pawns:
            # Whichever rider rested on that stall, it has not stayed at home.
            self._forget(0, self._last)
        self._last = NOWHERE

    def doubted(self, pawns: int) -> "Stalls":
        """Only these riders' choices, and each as a rival of the board's pick."""
        self._forget(~pawns, NOWHERE)
        self._add_picks(self._choosers())
        return self

    def _choosers(self) -> int:
        pawns = 0
        for mask in self.chosen.values():
            pawns |= mask
        return pawns

    def _add_picks(self, pawns: int) -> None:
        for bit in self._turn.bits.values():
            if pawns & bit:
                stall = self.pick(bit)
                self.chosen[stall] = self.chosen.get(stall, 0) | bit

    def _forget(self, pawns: int, stall: int) -> None:
        chosen = self.chosen
        for field in list(chosen):
            chosen[field] &= ~pawns
            if field == stall or not chosen[field]:
                del chosen[field]


def nearest_stall(stalls: list[int], column: int) -> int:
    return min(stalls, key=lambda stall: abs(stall % COLUMNS - column))
