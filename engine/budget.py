"""When a search gives up. Work is counted in steps, never in time, so seeds are reproducible."""

import math
from collections.abc import Sequence

# For weighing a secret that lacks room against words that do.
CELLS_PER_WORD = 4


class Budget:
    """`left_over` is the words without a slot when the search came nearest to success."""

    def __init__(self, steps: int) -> None:
        self.spent = 0.0
        self.left_over: Sequence[str] = ()
        self._steps = steps
        self._nearest = math.inf
        self._spent_by_then = 0.0

    def allows_more(self, left_over: Sequence[str], cells_lacking: int) -> bool:
        """One word short is worth the whole budget; many short, and stuck there, is hopeless."""
        shortfall = len(left_over) + math.ceil(max(0, cells_lacking) / CELLS_PER_WORD)
        if shortfall < self._nearest:
            self._nearest, self._spent_by_then = shortfall, self.spent
            self.left_over = tuple(left_over)
        patience = self._steps / self._nearest**2
        return self.spent <= min(self._steps, self._spent_by_then + patience)

    def start_again(self, cost: int) -> bool:
        """Pays for a finished layout that was no good, and says whether any budget is left."""
        self.spent += cost
        self._nearest = math.inf
        return self.spent < self._steps
