"""Finds and mends strays: an obscenity, or a second place for a word, spelled by accident."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from random import Random

from gridhunt.engine.dictionary import Dictionary
from gridhunt.engine.grid import Place
from gridhunt.engine.layout import Layout
from gridhunt.engine.lines import EDGE, Lines, place_at, starts_of
from gridhunt.engine.obscenities import Obscenities
from gridhunt.engine.solver import in_reading_order, occurrences

# Once a list holds this share of all the words of some length that its alphabet can spell, most
# cells begin one in some direction whatever their letter: the list forces second places.
CROWDED = 1 / 12

DRAWS_FROM_THE_POOL = 4


class Draft:
    """A filled grid that has yet to be checked. `filler` is the cells that may be drawn again."""

    def __init__(self, layout: Layout, cells: list[str], width: int, filler: set[int]) -> None:
        self.layout = layout
        self.cells = cells
        self.filler = filler
        self._width = width
        self.lines = Lines("".join(cells), width)

    def owners(self, cell: int) -> list[str]:
        """The words that use a cell."""
        return self._owners[cell]

    @cached_property
    def _owners(self) -> defaultdict[int, list[str]]:
        owners = defaultdict(list)
        for word, (heading, low, _) in self.layout.slots.items():
            step = self.layout.steps[heading.axis]
            for cell in range(low, low + step * len(word), step):
                owners[cell].append(word)
        return owners

    def place_of(self, word: str) -> Place:
        """The place that the word was given."""
        heading, low, cells = self.layout.slots[word]
        first = cells.bit_length() - 1 if heading.backwards else low
        return place_at(first, self._width, heading.direction)

    def is_intended(self, cells: range) -> bool:
        """Whether the author spelled this: it is inside one word, or a stretch of the secret."""
        if not self.filler.isdisjoint(cells):
            return False
        for low in range(cells.start, -1, -cells.step):
            if self._word_ends.get((low, cells.step), -1) >= cells[-1]:
                return True
            if low in self.filler or self.cells[low] == EDGE:
                break
        return cells.step == 1 and all(self.layout.free >> cell & 1 for cell in cells)

    @cached_property
    def _word_ends(self) -> dict[tuple[int, int], int]:
        """The highest cell of the word that lies from each low cell with each step."""
        steps, slots = self.layout.steps, self.layout.slots.values()
        return {(low, steps[heading.axis]): cells.bit_length() - 1 for heading, low, cells in slots}

    def lines_through(self, cell: int, reach: int) -> list[tuple[str, str]]:
        """The letters before the cell and after it, along each axis."""
        sides = []
        for step in self.layout.steps:
            before = self.cells[max(cell % step, cell - reach * step) : cell : step]
            after = self.cells[cell + step : cell + reach * step + 1 : step]
            sides.append(("".join(before).rpartition(EDGE)[2], "".join(after).partition(EDGE)[0]))
        return sides


class Proofreader:
    """Checks the drafts of one puzzle. `words` are its words, `prepared` for searching."""

    def __init__(self, words: Collection[str], obscenities: Obscenities, pool: str) -> None:
        self._words = words
        self._obscenities = obscenities
        self._pool = pool
        lengths = list(map(len, words))
        self._reach = max(*lengths, obscenities.longest) - 1
        self.crowded_lengths = {
            length
            for length in (2, 3)
            if length in lengths and lengths.count(length) > CROWDED * len(set(pool)) ** length
        }

    def obscene(self, draft: Draft) -> list[range]:
        spans = self._obscenities.spans(draft.lines.forwards)
        found = (draft.lines.cells(start, length) for start, length in spans)
        return [cells for cells in found if not draft.is_intended(cells)]

    def repeats(self, draft: Draft) -> tuple[dict[str, tuple[Place, ...]], list[range]]:
        """For the words that can be read twice: the places that the list forces, and the strays."""
        forced, strays = {}, []
        # Sorted, because a set's order would differ from one process to the next.
        for word, starts in sorted(self._read_twice(draft.lines.text)):
            if len(word) in self.crowded_lengths:
                continue
            places = []
            for start in starts:
                cells = draft.lines.cells(start, len(word))
                if draft.is_intended(cells):
                    places.append(draft.lines.place(start))
                else:
                    strays.append(cells)
            forced[word] = in_reading_order(places)
        return forced, strays

    def _read_twice(self, text: str) -> list[tuple[str, list[int]]]:
        if not isinstance(self._words, Dictionary):
            twice = [word for word in self._words if text.find(word) != text.rfind(word)]
            return [(word, list(starts_of(word, text))) for word in twice]
        starts: defaultdict[str, list[int]] = defaultdict(list)
        for word, start in self._words.occurrences(text):
            starts[word].append(start)
        return [(word, its_starts) for word, its_starts in starts.items() if len(its_starts) > 1]

    def mend(self, draft: Draft, stray: Sequence[int], chance: Random) -> bool:
        """Breaks a stray by changing one of its filler letters, without spelling another."""
        for cell in stray:
            if cell not in draft.filler:
                continue
            sides = draft.lines_through(cell, self._reach)
            for letter in self._letters_to_try(chance):
                if not self._spells_something(letter, sides):
                    draft.cells[cell] = letter
                    return True
        return False

    def _letters_to_try(self, chance: Random) -> Iterator[str]:
        for _ in range(DRAWS_FROM_THE_POOL):
            yield chance.choice(self._pool)
        alphabet = sorted(set(self._pool))
        yield from chance.sample(alphabet, len(alphabet))

    def _spells_something(self, letter: str, sides: list[tuple[str, str]]) -> bool:
        """Whether the letter, between each pair of sides, is part of a word or an obscenity."""
        forwards, middles = "", []
        for before, after in sides:
            middles.append(len(forwards) + len(before))
            forwards += before + letter + after + EDGE
        text = forwards + forwards[::-1]
        middles += [len(text) - 1 - middle for middle in middles]
        spans = [*self._obscenities.spans(forwards)]
        spans += [
            (start, len(word))
            for word, start in occurrences(self._words_possibly_in(text), text)
            if len(word) not in self.crowded_lengths
        ]
        return any(start <= middle < start + size for start, size in spans for middle in middles)

    def _words_possibly_in(self, text: str) -> Collection[str]:
        """A short text holds hardly any of the words, and `in` is the quickest way to tell."""
        words = self._words
        return words if isinstance(words, Dictionary) else [word for word in words if word in text]
