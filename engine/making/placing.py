"""The second step: which searches look for the words' slots, and for how long."""

from collections.abc import Iterator
from random import Random
from typing import Protocol

from gridhunt.engine.making.options import Options
from gridhunt.engine.making.search.arrangement import BEARINGS, Arrangement
from gridhunt.engine.making.search.bitboard import ray_starts
from gridhunt.engine.making.search.budget import Budget
from gridhunt.engine.making.search.careful_placer import CarefulPlacer
from gridhunt.engine.making.search.compiled import CompiledEjector, FastestPacker
from gridhunt.engine.making.search.packer import MOST_PLACEMENTS, placements_at_most
from gridhunt.engine.making.search.placer import Placer
from gridhunt.engine.making.shapes import area_of

# A step is about the work of finding one word its best slot. A size that was asked for is worth
# a second or two; one that we chose ourselves is quicker to outgrow than to fight for.
QUICK_STEPS = 1_000
QUICK_STEPS_PER_WORD = 20
QUICK_PROOFREADINGS = 20
INSISTENT_STEPS = 90_000


class Search(Protocol):
    """A way of finding every word a slot. Each goes further than the last, and costs more."""

    arrangement: Arrangement
    budget: Budget

    def place_all(self) -> bool: ...

    def move(self, words: list[str]) -> None: ...


def steps_to_proofread(height: int, width: int) -> int:
    return 10 + height * width // 20


class Placing:
    """The task of laying a puzzle's words in an empty grid of one size."""

    def __init__(self, options: Options, height: int, width: int, chance: Random) -> None:
        self._options = options
        self._size = height, width
        self._words = words = options.words
        self._empty = Arrangement(area_of(options.outline, height, width), width, "".join(words))
        self._bearings = [BEARINGS[direction] for direction in options.directions]
        self._task = self._empty, words, self._bearings, len(options.secret), chance

    def words_too_long(self) -> tuple[str, ...]:
        empty, longest = self._empty, max(map(len, self._words))
        while longest and not any(
            ray_starts(empty.area, empty.steps[bearing.axis], longest) for bearing in self._bearings
        ):
            longest -= 1
        return tuple(word for word in self._words if len(word) > longest)

    def searches(self, *, insist: bool) -> Iterator[Search]:
        """The searches that every install has, in the order in which to try them."""
        small = placements_at_most(self._empty, self._words, self._bearings) <= MOST_PLACEMENTS
        steps = QUICK_STEPS + QUICK_STEPS_PER_WORD * len(self._words)
        steps += QUICK_PROOFREADINGS * steps_to_proofread(*self._size)
        if insist and not small:
            steps += INSISTENT_STEPS
        yield Placer(*self._task, steps)
        if insist and small:
            yield FastestPacker(*self._task, INSISTENT_STEPS)

    def careful_search(self, steps: int) -> Search:
        return CarefulPlacer(*self._task, steps, self._options.forbidden)

    def ejector(self) -> Search | None:
        """The search that goes furthest, if it was compiled and takes a task of this size."""
        if CompiledEjector and CompiledEjector.takes(self._empty, self._words):
            return CompiledEjector(*self._task, INSISTENT_STEPS)
        return None
