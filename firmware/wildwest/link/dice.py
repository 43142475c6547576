"""Dice and draws that a script or a host dictates."""

from wildwest.game.dice import Chance
from wildwest.portable import Callable, Iterable
from wildwest.rules.board import Board


class RiggedChance(Chance):
    """Gives what was rigged, in order, and fair throws after that. Logs all that it gives."""

    def __init__(self, noise: Callable[[], bytes]) -> None:
        super().__init__(noise)
        self._dice: list[int] = []
        self._foals: list[tuple[int, ...]] = []
        self._forced: list[int] = []
        self.dice_drawn: list[int] = []
        self.foals_drawn: list[tuple[int, ...]] = []

    def rig(self, dice: Iterable[int], foals: Iterable[tuple[int, ...]]) -> None:
        # Kept last first, so that taking the next is quick however many there are.
        self._dice = list(dice)[::-1] + self._dice
        self._foals = list(foals)[::-1] + self._foals

    def count_rigged(self) -> int:
        return len(self._dice) + len(self._foals)

    def force(self, dice: list[int]) -> None:
        """The very next throw, ahead of any that are rigged. No dice withdraw it."""
        self._forced = dice[::-1]

    def dice(self) -> tuple[int, int]:
        dice = self._die(), self._die()
        self.dice_drawn.extend(dice)
        return dice

    def foals(self, board: Board) -> tuple[int, ...]:
        foals = self._foals.pop() if self._foals else None
        if foals is None or not set(foals) <= set(board.inner):
            foals = super().foals(board)
        self.foals_drawn.append(foals)
        return foals

    def _die(self) -> int:
        rigged = self._forced or self._dice
        return rigged.pop() if rigged else self.below(6) + 1
