"""Finds room for every word: one quick pass, then backtracking for those left over."""

import math
from collections.abc import Sequence
from random import Random

from gridhunt.engine.making.search.arrangement import Arrangement, Bearing
from gridhunt.engine.making.search.bitboard import any_cell, cells_of, ray
from gridhunt.engine.making.search.budget import Budget

# How far the quick pass strays from the least used direction to find a crossing.
BEARINGS_TRIED_FOR_A_CROSSING = 2

# Past so many letters a cell, diagonals run out of room first, so they win every tie,
# and a crossing is worth looking further for.
CROWDED = 0.65
DIAGONAL_HEAD_START = 0.5
BEARINGS_TRIED_WHEN_CROWDED = 3

# When a quick pass nearly succeeds, another is cheaper than backtracking and likelier to finish.
FRESH_STARTS = 8
NEARLY = 2

# Backtracking weighs everything in cells saved.
COST_OF_REUSING_A_DIRECTION = 0.5
USUAL_SETBACK = 1.0
MOST_LIFTED = 6
MOST_RETRIED = 3

# A step handles whole bitboards and every word's slot, so it counts for more in a large grid.
CELLS_PER_EXTRA_STEP = 1_000


class Placer:
    """Lays `words` in an empty arrangement, leaving `spare` cells free, within so many `steps`."""

    def __init__(
        self,
        empty: Arrangement,
        words: Sequence[str],
        bearings: Sequence[Bearing],
        spare: int,
        chance: Random,
        steps: int,
    ) -> None:
        self._empty = empty.copy()
        self._fresh_starts = FRESH_STARTS
        self.budget = Budget(steps)
        self._waiting = list(words)
        self._bearings = sorted(bearings, key=lambda _: chance.random())
        self._bearings_tried = BEARINGS_TRIED_FOR_A_CROSSING
        if sum(map(len, words)) > CROWDED * empty.area.bit_count():
            self._bearings_tried = BEARINGS_TRIED_WHEN_CROWDED
            for bearing in bearings:
                self._empty.uses[bearing] -= DIAGONAL_HEAD_START * bearing.is_diagonal
        self.arrangement = self._empty.copy()
        self._spare = spare
        self._chance = chance
        self._step_cost = 1 + empty.area.bit_length() // CELLS_PER_EXTRA_STEP
        self._barred: dict[str, dict[Bearing, int]] = {}

    def place_all(self) -> bool:
        """Whether every waiting word found a slot before hope or the budget ran out."""
        self._quick_pass()
        while 0 < len(self._waiting) <= NEARLY and self._fresh_starts:
            self._fresh_starts -= 1
            self._waiting += self.arrangement.slots
            self.arrangement = self._empty.copy()
            self._quick_pass()
        while (lacking := self._spare - self.arrangement.free.bit_count()) > 0 or self._waiting:
            if not self.budget.allows_more(self._waiting, lacking):
                return False
            self._backtrack()
        return True

    def move(self, words: list[str]) -> None:
        """Takes words out, never to return to the slots that they had."""
        for word in words:
            bearing, low = self.arrangement.slots[word]
            barred = self._barred.setdefault(word, {})
            barred[bearing] = barred.get(bearing, 0) | 1 << low
        self.arrangement.lift(words)
        self._waiting += words

    def _quick_pass(self) -> None:
        self._waiting.sort(key=len, reverse=True)
        self._waiting = [word for word in self._waiting if not self._place_evenly(word)]

    def _place_evenly(self, word: str) -> bool:
        """Puts the word in the least used direction, across another word if it can."""
        arrangement = self.arrangement
        moved = word in self._barred
        fits = self._fits if moved else arrangement.fits
        choice = None
        for tried, bearing in enumerate(self._least_used_first(word), 1):
            fitting, crossing = fits(word, bearing)
            # A word that was moved for what it spelled with its neighbours needs no new ones.
            if crossing and not moved:
                choice = bearing, crossing
                break
            if fitting and not choice:
                choice = bearing, fitting
            if choice and tried >= self._bearings_tried:
                break
        if choice:
            arrangement.put(word, choice[0], any_cell(choice[1], self._chance))
        return bool(choice)

    def _bearings_for(self, word: str) -> list[Bearing]:
        """The bearings that the word may take now."""
        return self._bearings

    def _least_used_first(self, word: str) -> list[Bearing]:
        self._bearings.sort(key=self.arrangement.uses.__getitem__)
        return self._bearings

    def _place_tightly(self, word: str) -> bool:
        """Puts the word where it shares the most cells."""
        arrangement, chance = self.arrangement, self._chance
        self.budget.spent += self._step_cost
        taken = arrangement.area ^ arrangement.free
        best, best_worth = None, -math.inf
        for bearing in self._bearings_for(word):
            fitting, crossing = self._fits(word, bearing)
            if not fitting:
                continue
            cells = ray(arrangement.steps[bearing.axis], len(word))
            reuse = COST_OF_REUSING_A_DIRECTION * arrangement.uses[bearing]
            for low in cells_of(crossing) if crossing else (any_cell(fitting, chance),):
                worth = (cells << low & taken).bit_count() - reuse + chance.random() / 2
                if worth > best_worth:
                    best, best_worth = (bearing, low), worth
        if best:
            arrangement.put(word, *best)
        return bool(best)

    def _backtrack(self) -> None:
        """Lifts a few words and places again, keeping what is better or only a little worse."""
        before, chance = self.arrangement, self._chance
        self.arrangement = arrangement = before.copy()
        how_many = min(len(arrangement.slots), chance.randint(1, MOST_LIFTED))
        lifted = chance.sample(list(arrangement.slots), how_many)
        arrangement.lift(lifted)
        chance.shuffle(self._waiting)
        retried, left_over = self._waiting[:MOST_RETRIED], self._waiting[MOST_RETRIED:]
        in_order = sorted(retried + lifted, key=len, reverse=True)
        left_over += [word for word in in_order if not self._place_tightly(word)]
        setback = _cost(arrangement, left_over) - _cost(before, self._waiting)
        if (self._waiting and not left_over) or setback <= chance.expovariate(1 / USUAL_SETBACK):
            self._waiting = left_over
        else:
            self.arrangement = before

    def _fits(self, word: str, bearing: Bearing) -> tuple[int, int]:
        fitting, crossing = self.arrangement.fits(word, bearing)
        if word in self._barred and (barred := self._barred[word].get(bearing)):
            return fitting & ~barred, crossing & ~barred
        return fitting, crossing


def _cost(arrangement: Arrangement, left_over: list[str]) -> int:
    return sum(map(len, left_over)) - arrangement.free.bit_count()
