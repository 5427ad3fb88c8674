"""Every slot that any word could take, numbered so that a set of them is one integer.

Here a bit stands for an option rather than a cell. One AND then strikes out all the options that
a new word spoils, and counting the bits that remain tells how much room another word still has.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridhunt.engine.making.search.arrangement import Heading, Layout
from gridhunt.engine.making.search.bitboard import cells_of, ray, ray_starts


class Option(NamedTuple):
    word: str
    heading: Heading
    low: int
    cells: int


class Effect(NamedTuple):
    """The options that are still possible once one is taken, and those that share a letter."""

    spared: int
    crossed: int


class Options:
    """`all[n]` is the option of bit n; `of_word` has the bits of each word."""

    def __init__(self, layout: Layout, words: Sequence[str], headings: Sequence[Heading]) -> None:
        self.all: list[Option] = []
        self.of_word: dict[str, int] = {}
        self._steps = layout.steps
        self._putting: defaultdict[tuple[int, str], int] = defaultdict(int)
        self._covering: defaultdict[int, int] = defaultdict(int)
        self._effects: dict[int, Effect] = {}
        for word in sorted(words, key=len):
            first = len(self.all)
            for heading in headings:
                step = layout.steps[heading.axis]
                for low in cells_of(ray_starts(layout.area, step, len(word))):
                    self._add(Option(word, heading, low, ray(step, len(word)) << low))
            self.of_word[word] = (1 << len(self.all)) - (1 << first)
        for (cell, _), options in self._putting.items():
            self._covering[cell] |= options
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
        option = self.all[number]
        spoiled, crossed = self.of_word[option.word], 0
        for cell, letter in self._letters(option):
            agreeing = self._putting[cell, letter]
            spoiled |= self._covering[cell] ^ agreeing
            crossed |= agreeing
        # RED keeps clear of REDWOOD, so that it has a place of its own.
        spoiled |= crossed & self._nesting[option.word]
        return Effect(self.everything ^ spoiled, crossed)

    def _add(self, option: Option) -> None:
        bit = 1 << len(self.all)
        self.all.append(option)
        for letter_in_cell in self._letters(option):
            self._putting[letter_in_cell] |= bit

    def _letters(self, option: Option) -> Iterator[tuple[int, str]]:
        word, heading, low, _ = option
        step = self._steps[heading.axis]
        cells = range(low, low + step * len(word), step)
        return zip(cells, word[::-1] if heading.backwards else word, strict=True)


def _could_nest(word: str, other: str) -> bool:
    shorter, longer = sorted((word, other), key=len)
    return shorter in longer or shorter[::-1] in longer
