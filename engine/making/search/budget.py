"""When a search gives up. Work is counted in steps, never in time, so seeds are reproducible."""

import math
from collections.abc import Sequence

# For weighing a secret that lacks room against words that do, as in `compiled/shortfall.h`.
CELLS_PER_WORD = 4
FAR = 10**9


class Budget:
    """`nearest` is the least shortfall so far, and `left_over` the words without a slot then."""

    def __init__(self, steps: int) -> None:
        self.spent = 0.0
        self.left_over: Sequence[str] = ()
        self._steps = steps
        self.nearest = FAR
        self._spent_by_then = 0.0

    def allows_more(self, left_over: Sequence[str], cells_lacking: int) -> bool:
        """One word short is worth the whole budget; many short, and stuck there, is hopeless."""
        shortfall = len(left_over) + math.ceil(max(0, cells_lacking) / CELLS_PER_WORD)
        if shortfall < self.nearest:
            self.nearest, self._spent_by_then = shortfall, self.spent
            self.left_over = tuple(left_over)
        return self.remaining >= 0

    @property
    def remaining(self) -> float:
        """The steps that are allowed unless the search comes nearer."""
        patience = self._steps / self.nearest**2
        return min(self._steps, self._spent_by_then + patience) - self.spent

    def start_again(self, cost: int) -> bool:
        """Pays for a finished arrangement that was no good, and says whether any budget is left."""
        self.spent += cost
        self.nearest = FAR
        return not self.is_spent

    @property
    def is_spent(self) -> bool:
        return self.spent >= self._steps
