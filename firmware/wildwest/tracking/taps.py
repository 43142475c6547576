"""Which pawn has tapped which piece. A tap is how a move onto a piece shows on its reed."""

from wildwest.rules.actions import Move
from wildwest.tracking.turn import EACH_PAWN, Actions, Turn

# A tap takes 40 ms, and a reed may let go by itself for 30. Anything shorter than this never was.
TAP_MS = 33
# A second tap this soon corrects the first. A later one may be a jog, and is asked about.
SECOND_THOUGHT_MS = 1500
# The rank of a tap that neither overrules another nor gives way to it.
DOUBTFUL = 0
# More taps than this are someone tidying the herd.
_MOST_TAPS = 6


class Taps:
    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        # By (field, pawn's bit): a later tap has a higher rank.
        self.ranks: dict[tuple[int, int], int] = {}
        self._last_rank = 0
        # Until when the last tap may be corrected by another.
        self.open_until = 0
        self.is_tidying = False

    def add(self, field: int, pawns: int, overrules: bool) -> bool:
        """Says whether it is now some pawn's likeliest."""
        ranks, rank = self.ranks, self._last_rank + 1
        is_clear = overrules or not any(bit & pawns for _, bit in ranks)
        pawns &= self._turn.within_reach(field)
        for bit in EACH_PAWN:
            if pawns & bit:
                if is_clear:
                    ranks[field, bit] = self._last_rank = rank
                elif ranks.get((field, bit), DOUBTFUL) < self._best_rank(bit):
                    ranks[field, bit] = DOUBTFUL
        return self._last_rank == rank

    def notice_tidying(self) -> None:
        if len(self.ranks) > _MOST_TAPS:
            self.ranks.clear()
            self.is_tidying = True

    def forget(self, pawns: int) -> None:
        self.ranks = {tap: rank for tap, rank in self.ranks.items() if not tap[1] & pawns}

    def keep(self, actions: Actions, pawns: int = 0) -> None:
        """Forgets those that these actions do not rest on, unless these pawns made them."""
        for field, bit in list(self.ranks):
            if not (bit & pawns or any(field in action.values[1:] for action in actions)):
                del self.ranks[field, bit]

    def rests_on_a_jog(self, actions: Actions) -> bool:
        """Whether a move has only a late touch for it, and its pawn has tapped another piece."""
        ranks = self.ranks
        for action in actions if len(ranks) > 1 else ():
            if isinstance(action, Move):
                bit = self._turn.bits[action.source]
                if ranks.get((action.target, bit)) == DOUBTFUL:
                    return any(ranks[tap] for tap in ranks if tap[1] == bit)
        return False

    def _best_rank(self, bit: int) -> int:
        return max([DOUBTFUL + 1] + [self.ranks[tap] for tap in self.ranks if tap[1] == bit])
