"""Finds room for every word: one quick pass, then backtracking for those left over."""

import math
from collections.abc import Sequence
from random import Random

from gridhunt.engine.bitboard import any_cell, cells_of, ray, ray_starts
from gridhunt.engine.layout import Heading, Layout

# How far the quick pass strays from the least used direction to find a crossing.
HEADINGS_TRIED_FOR_A_CROSSING = 2

# Backtracking weighs everything in cells saved.
COST_OF_A_LETTER_LEFT_OVER = 1.0
COST_OF_REUSING_A_DIRECTION = 0.2
USUAL_SETBACK = 0.5
MOST_LIFTED = 3


class Placer:
    """Owns a layout, the words still waiting for a slot in it, and a budget of work.

    Work is counted in words tried, never in time, so a seed gives the same result on any machine.
    `spare` cells must stay free.
    """

    def __init__(
        self,
        layout: Layout,
        words: Sequence[str],
        headings: Sequence[Heading],
        spare: int,
        chance: Random,
        budget: int,
    ) -> None:
        self.layout = layout
        self.fewest_left_over: Sequence[str] = words
        self._waiting = list(words)
        self._headings = sorted(headings, key=lambda _: chance.random())
        self._spare = spare
        self._chance = chance
        self._budget = budget
        self._spent = 0
        self._barred: dict[tuple[str, Heading], int] = {}

    def place_all(self) -> bool:
        """Whether every waiting word found a slot before hope or the budget ran out."""
        self._waiting.sort(key=len, reverse=True)
        self._waiting = [word for word in self._waiting if not self._place_evenly(word)]
        nearest, spent_by_then = math.inf, self._spent
        while shortfall := self._shortfall():
            if shortfall < nearest:
                nearest, spent_by_then = shortfall, self._spent
                self.fewest_left_over = self._waiting
            # One word short is worth the whole budget; many short, and stuck, is hopeless.
            patience = self._budget / nearest**2
            if self._spent > min(self._budget, spent_by_then + patience):
                return False
            self._backtrack()
        self.fewest_left_over = ()
        return True

    def move(self, words: list[str]) -> None:
        """Sends words back to wait, never to return to the slots that they had."""
        for word in words:
            heading, low, _ = self.layout.slots[word]
            self._barred[word, heading] = self._barred.get((word, heading), 0) | 1 << low
        self.layout.lift(words)
        self._waiting += words

    def spend(self, work: int) -> bool:
        """Whether any budget is left afterwards."""
        self._spent += work + 1
        return self._spent < self._budget

    def _shortfall(self) -> int:
        """The words left over; the spare cells that are lacking count as a word for each four."""
        lacking = max(0, self._spare - self.layout.free.bit_count())
        return len(self._waiting) + math.ceil(lacking / 4)

    def _place_evenly(self, word: str) -> bool:
        """Puts the word in the least used direction, across another word if it can."""
        layout = self.layout
        self._headings.sort(key=layout.uses.__getitem__)
        choice = None
        for tried, heading in enumerate(self._headings, 1):
            fitting, crossing = self._fits(word, heading)
            if crossing:
                choice = heading, crossing
                break
            if fitting and not choice:
                choice = heading, fitting
            if choice and tried >= HEADINGS_TRIED_FOR_A_CROSSING:
                break
        if choice:
            layout.put(word, choice[0], any_cell(choice[1], self._chance))
        return bool(choice)

    def _place_tightly(self, word: str) -> bool:
        """Puts the word where it shares the most cells."""
        layout, chance = self.layout, self._chance
        self._spent += 1
        taken = layout.area ^ layout.free
        best, best_score = None, -math.inf
        for heading in self._headings:
            fitting, crossing = self._fits(word, heading)
            if not fitting:
                continue
            cells = ray(layout.steps[heading.axis], len(word))
            reuse = COST_OF_REUSING_A_DIRECTION * layout.uses[heading]
            for low in cells_of(crossing) if crossing else (any_cell(fitting, chance),):
                score = (cells << low & taken).bit_count() - reuse + chance.random() / 2
                if score > best_score:
                    best, best_score = (heading, low), score
        if best:
            layout.put(word, *best)
        return bool(best)

    def _backtrack(self) -> None:
        before, waiting, chance = self.layout, self._waiting, self._chance
        self.layout = layout = before.copy()
        lifted = chance.sample(
            list(layout.slots), min(len(layout.slots), chance.randint(1, MOST_LIFTED))
        )
        layout.lift(lifted)
        left = [word for word in (*waiting, *lifted) if not self._place_tightly(word)]
        setback = _cost(layout, left) - _cost(before, waiting)
        if setback <= chance.expovariate(1 / USUAL_SETBACK):
            self._waiting = left
        else:
            self.layout = before

    def _fits(self, word: str, heading: Heading) -> tuple[int, int]:
        fitting, crossing = self.layout.fits(word, heading)
        if self._barred and (barred := self._barred.get((word, heading))):
            return fitting & ~barred, crossing & ~barred
        return fitting, crossing


def _cost(layout: Layout, left_over: list[str]) -> float:
    return COST_OF_A_LETTER_LEFT_OVER * sum(map(len, left_over)) - layout.free.bit_count()
