"""For a small, crowded grid: backtracking that looks ahead at every word.

`compiled/packing.h` makes the same choices faster. A change to either needs the same in the other.
"""

import math
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from gridhunt.engine.making.search.arrangement import Arrangement, Bearing
from gridhunt.engine.making.search.budget import Budget
from gridhunt.engine.making.search.placements import Placements

# Every step handles a bit for each word in each cell in each direction. Past this many, the
# plain backtracking of `placer` gets further in the same time.
MOST_PLACEMENTS = 30_000
USUAL_PLACEMENTS = 14_000

# All of these were tuned on 18 words in 10×10.
CANDIDATES = 5
FEWEST_LIFTED, MOST_LIFTED = 4, 11
USUAL_SETBACK = 2.2
COST_OF_A_WORD_LEFT_OVER = 3
NOISE = 3.0
WORTH_OF_A_SHARED_CELL = 2.0
WORTH_OF_A_LETTER_PLACED = 1.8
WORTH_OF_NO_ROOM = -6.0


class Packing(NamedTuple):
    chosen: list[int]
    left_over: list[str]
    cells_taken: int

    @property
    def cost(self) -> int:
        """The cells that it would take if the words left over crossed nothing, and a penalty."""
        return self.cells_taken + sum(
            len(word) + COST_OF_A_WORD_LEFT_OVER for word in self.left_over
        )


def placements_at_most(
    arrangement: Arrangement, words: Sequence[str], bearings: Sequence[Bearing]
) -> int:
    return arrangement.area.bit_count() * len(words) * len(bearings)


class Packer:
    """Used as a `Placer` is. It favours no direction, and lets words overlap along a line."""

    def __init__(
        self,
        empty: Arrangement,
        words: Sequence[str],
        bearings: Sequence[Bearing],
        spare: int,
        chance: Random,
        steps: int,
    ) -> None:
        self.arrangement = self._empty = empty
        self.budget = Budget(steps)
        self._placements = Placements(empty, words, bearings)
        self._allowed = self._placements.everything
        self._most_cells = empty.area.bit_count() - spare
        self._chance = chance
        self._chosen: list[int] = []
        self._step_cost = max(
            1, (placements_at_most(empty, words, bearings) / USUAL_PLACEMENTS) ** 2
        )
        # The first placements that a word loses matter little, and its last ones a great deal.
        most_placements = max(map(int.bit_count, self._placements.of_word.values()))
        self._worth_of_room = [WORTH_OF_NO_ROOM, *map(math.log, range(1, most_placements + 1))]

    def place_all(self) -> bool:
        """Whether every word found a slot before hope or the budget ran out."""
        packing = self._complete(self._chosen)
        while not self._is_done(packing):
            lacking = packing.cells_taken - self._most_cells
            if not self.budget.allows_more(packing.left_over, lacking):
                return False
            packing = self._improve(packing)
        self._chosen = packing.chosen
        self.arrangement = self._empty.copy()
        for number in packing.chosen:
            word, bearing, low, _ = self._placements.all[number]
            self.arrangement.put(word, bearing, low)
        return True

    def move(self, words: list[str]) -> None:
        """Takes words out, never to return to the slots that they had."""
        for number in [n for n in self._chosen if self._placements.all[n].word in words]:
            self._chosen.remove(number)
            self._allowed &= ~(1 << number)

    def _improve(self, packing: Packing) -> Packing:
        """Lifts some words and packs again, keeping what is better or only a little worse."""
        chance = self._chance
        staying = len(packing.chosen) - chance.randint(FEWEST_LIFTED, MOST_LIFTED)
        other = self._complete(chance.sample(packing.chosen, max(0, staying)))
        setback = other.cost - packing.cost
        if self._is_done(other) or setback <= chance.expovariate(1 / USUAL_SETBACK):
            return other
        return packing

    def _is_done(self, packing: Packing) -> bool:
        return not packing.left_over and packing.cells_taken <= self._most_cells

    def _complete(self, kept: list[int]) -> Packing:
        """Takes the kept placements, and then the best that remain until there are none."""
        placements, waiting = self._placements, self._placements.of_word.copy()
        chosen, pending = [], kept.copy()
        possible = self._allowed
        taken = once = twice = thrice = 0  # the last three: placements that cross so many words
        while pending or possible:
            if pending:
                number = pending.pop()
            else:
                urgent = possible
                if not possible & thrice:
                    urgent = possible & twice | _of_the_most_cramped(possible, waiting.values())
                candidates = self._candidates(urgent, (thrice, twice, once, urgent))
                number = self._best(candidates, possible, taken, waiting.values())
            spared, crossed = placements.effect(number)
            possible &= spared
            thrice |= twice & crossed
            twice |= once & crossed
            once |= crossed
            word, _, _, cells = placements.all[number]
            taken |= cells
            del waiting[word]
            chosen.append(number)
        self.budget.spent += round((len(chosen) - len(kept)) * self._step_cost) + 1
        return Packing(chosen, list(waiting), taken.bit_count())

    def _candidates(self, possible: int, tiers: Iterable[int]) -> list[int]:
        """A few placements at random, from the earliest tiers that have any."""
        random = self._chance.random
        candidates: list[int] = []
        for tier in tiers:
            tier &= possible
            possible ^= tier
            while tier:
                below_a_random_bit = tier & (2 << int(random() * tier.bit_length())) - 1
                number = (below_a_random_bit or tier).bit_length() - 1
                candidates.append(number)
                if len(candidates) == CANDIDATES:
                    return candidates
                tier ^= 1 << number
        return candidates

    def _best(
        self, candidates: list[int], possible: int, taken: int, waiting: Iterable[int]
    ) -> int:
        """The placement that shares most, places most, and leaves the other words most room."""
        if len(candidates) == 1:
            return candidates[0]
        placements, worth_of_room = self._placements, self._worth_of_room
        rooms = [room for placements_of_word in waiting if (room := possible & placements_of_word)]
        best, best_worth = 0, -math.inf
        for number in candidates:
            word, _, _, cells = placements.all[number]
            spared = placements.effect(number).spared
            worth = WORTH_OF_A_SHARED_CELL * (cells & taken).bit_count()
            worth += WORTH_OF_A_LETTER_PLACED * len(word) + NOISE * self._chance.random()
            for room in rooms:
                worth += worth_of_room[(room & spared).bit_count()]
            if worth > best_worth:
                best, best_worth = number, worth
        return best


def _of_the_most_cramped(possible: int, waiting: Iterable[int]) -> int:
    """The placements of the word with fewest left. Unless it goes next, it may soon have none."""
    return min(filter(None, map(possible.__and__, waiting)), key=int.bit_count)
