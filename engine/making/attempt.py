"""One attempt at one size: place, fill, proofread, and again until the grid is clean."""

from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from gridhunt.engine.making.filling import fill, pool_for
from gridhunt.engine.making.options import Options
from gridhunt.engine.making.placing import Placing, Search
from gridhunt.engine.making.proofreading import Proofreader, words_to_move
from gridhunt.engine.puzzle import Puzzle


class Obstacle(Enum):
    TOO_LONG = auto()
    NO_ROOM = auto()  # for some words or, if none is named, for the secret
    STRAYS = auto()


@dataclass(frozen=True, slots=True)
class Shortfall:
    obstacle: Obstacle
    words: tuple[str, ...] = ()


class Maker:
    """Makes the puzzle that the options describe, at each size that is tried."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self._pool = pool_for(options)
        self._proofreader = Proofreader(options, self._pool)

    def attempt(self, height: int, width: int, *, insist: bool) -> Puzzle | Shortfall:
        """Insisting only carries on for longer, so it gives any puzzle that not insisting would."""
        seed = self.options.seed
        chance = Random(seed if seed >= 0 else str(seed))  # it ignores the sign of a number
        placing = Placing(self.options, height, width, chance)
        if too_long := placing.words_too_long():
            return Shortfall(Obstacle.TOO_LONG, too_long)
        for search in placing.searches(insist=insist):
            outcome = self._place_fill_proofread(search, placing, chance)
            if isinstance(outcome, Puzzle):
                return outcome
            shortfall = outcome
        # Last, and only ever adding a puzzle, so that a compiler changes no puzzle and no refusal.
        if insist and shortfall.obstacle is Obstacle.NO_ROOM and (ejector := placing.ejector()):
            outcome = self._place_fill_proofread(ejector, placing, chance)
            if isinstance(outcome, Puzzle):
                return outcome
        return shortfall

    def _place_fill_proofread(
        self, search: Search, placing: Placing, chance: Random
    ) -> Puzzle | Shortfall:
        options = self.options
        while search.place_all():
            filled = fill(search.arrangement, *placing.size, options, self._pool, chance)
            outcome = self._proofreader.proofread(filled, chance)
            if isinstance(outcome, Puzzle):
                return outcome
            if not search.budget.start_again(placing.steps_to_proofread + len(outcome)):
                return Shortfall(Obstacle.STRAYS)
            search.move(words_to_move(filled, outcome, options.words, chance))
        left_over = set(search.budget.left_over)
        return Shortfall(Obstacle.NO_ROOM, tuple(filter(left_over.__contains__, options.words)))
