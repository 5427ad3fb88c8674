"""Every slot that any word could take, numbered so that a set of them is one integer.

Here a bit stands for a placement rather than a cell. One AND then strikes out all those that a
new word spoils, and counting the bits that remain tells how much room another word still has.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridhunt.engine.making.search.arrangement import Arrangement, Bearing
from gridhunt.engine.making.search.bitboard import cells_of, ray, ray_starts


class Placement(NamedTuple):
    word: str
    bearing: Bearing
    low: int
    cells: int


class Effect(NamedTuple):
    """The placements that are still possible once one is taken, and those that share a letter."""

    spared: int
    crossed: int


class Placements:
    """`all[n]` is the placement of bit n; `of_word` has the bits of each word."""

    def __init__(
        self, arrangement: Arrangement, words: Sequence[str], bearings: Sequence[Bearing]
    ) -> None:
        self.all: list[Placement] = []
        self.of_word: dict[str, int] = {}
        self._steps = arrangement.steps
        self._putting: defaultdict[tuple[int, str], int] = defaultdict(int)
        self._covering: defaultdict[int, int] = defaultdict(int)
        self._effects: dict[int, Effect] = {}
        for word in sorted(words, key=len):
            first = len(self.all)
            for bearing in bearings:
                step = arrangement.steps[bearing.axis]
                for low in cells_of(ray_starts(arrangement.area, step, len(word))):
                    self._add(Placement(word, bearing, low, ray(step, len(word)) << low))
            self.of_word[word] = (1 << len(self.all)) - (1 << first)
        for (cell, _), placements in self._putting.items():
            self._covering[cell] |= placements
        self.everything = (1 << len(self.all)) - 1
        self._nesting = {
            word: sum(self.of_word[other] for other in words if _could_nest(word, other))
            for word in words
        }

    def effect(self, number: int) -> Effect:
        if not (effect := self._effects.get(number)):
            effect = self._effects[number] = self.work_out_effect(number)
        return effect

    def work_out_effect(self, number: int) -> Effect:
        placement = self.all[number]
        spoiled, crossed = self.of_word[placement.word], 0
        for cell, letter in self._letters(placement):
            agreeing = self._putting[cell, letter]
            spoiled |= self._covering[cell] ^ agreeing
            crossed |= agreeing
        # RED keeps clear of REDWOOD, so that it has a place of its own.
        spoiled |= crossed & self._nesting[placement.word]
        return Effect(self.everything ^ spoiled, crossed)

    def _add(self, placement: Placement) -> None:
        bit = 1 << len(self.all)
        self.all.append(placement)
        for letter_in_cell in self._letters(placement):
            self._putting[letter_in_cell] |= bit

    def _letters(self, placement: Placement) -> Iterator[tuple[int, str]]:
        word, bearing, low, _ = placement
        step = self._steps[bearing.axis]
        cells = range(low, low + step * len(word), step)
        return zip(cells, word[::-1] if bearing.backwards else word, strict=True)


def _could_nest(word: str, other: str) -> bool:
    shorter, longer = sorted((word, other), key=len)
    return shorter in longer or shorter[::-1] in longer
