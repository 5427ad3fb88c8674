"""Finds and mends strays: an obscenity, or a second place for a word, spelled by accident."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import chain
from random import Random

from gridhunt.engine.grid import Place
from gridhunt.engine.layout import Layout
from gridhunt.engine.lines import EDGE, Lines
from gridhunt.engine.obscenities import Obscenities
from gridhunt.engine.solver import in_reading_order, occurrences

# Once a list holds this share of all the words of some length that its alphabet can spell, most
# cells begin one in some direction whatever their letter: the list forces second places.
CROWDED = 1 / 12

DRAWS_FROM_THE_POOL = 4


class Draft:
    """A filled grid that has yet to be checked. `filler` is the cells that may be drawn again."""

    def __init__(
        self, layout: Layout, cells: list[str], width: int, filler: Collection[int]
    ) -> None:
        self.layout = layout
        self.cells = cells
        self.filler = filler
        self.lines = Lines("".join(cells), width)

    @cached_property
    def owners(self) -> defaultdict[int, list[str]]:
        """The words that use each cell."""
        owners = defaultdict(list)
        for word, (heading, low, _) in self.layout.slots.items():
            step = self.layout.steps[heading.axis]
            for cell in range(low, low + step * len(word), step):
                owners[cell].append(word)
        return owners

    def is_intended(self, cells: range) -> bool:
        """Whether the author spelled this: it is inside one word, or a stretch of the secret."""
        if any(cell in self.filler for cell in cells):
            return False
        if not set(self.owners[cells[0]]).isdisjoint(self.owners[cells[-1]]):
            return True
        return cells.step == 1 and not any(self.owners[cell] for cell in cells)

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
        self._alphabet = sorted(set(pool))
        lengths = Counter(map(len, words))
        self._reach = max(*lengths, obscenities.longest) - 1
        self.crowded_lengths = {
            length
            for length, count in lengths.items()
            if length <= 3 and count > CROWDED * len(self._alphabet) ** length
        }

    def obscene(self, draft: Draft) -> list[range]:
        spans = self._obscenities.spans(draft.lines.forwards)
        found = (draft.lines.cells(start, length) for start, length in spans)
        return [cells for cells in found if not draft.is_intended(cells)]

    def read(self, draft: Draft) -> tuple[dict[str, tuple[Place, ...]], list[range]]:
        """The places that words should have, and the strays: those that they should not."""
        starts: defaultdict[str, list[int]] = defaultdict(list)
        for word, start in occurrences(self._words, draft.lines.text):
            starts[word].append(start)
        key, strays = {}, []
        # In the layout's order, because a set's would differ from one process to the next.
        for word in draft.layout.slots:
            if len(starts[word]) == 1 or len(word) in self.crowded_lengths:
                key[word] = (draft.lines.place(starts[word][0]),)
                continue
            places = []
            for start in starts[word]:
                cells = draft.lines.cells(start, len(word))
                if draft.is_intended(cells):
                    places.append(draft.lines.place(start))
                else:
                    strays.append(cells)
            key[word] = in_reading_order(places)
        return key, strays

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
        yield from chance.sample(self._alphabet, len(self._alphabet))

    def _spells_something(self, letter: str, sides: list[tuple[str, str]]) -> bool:
        """Whether the letter, between each pair of sides, is part of a word or an obscenity."""
        forwards, middles = "", []
        for before, after in sides:
            middles.append(len(forwards) + len(before))
            forwards += before + letter + after + EDGE
        text = forwards + forwards[::-1]
        middles += [len(text) - 1 - middle for middle in middles]
        words = (
            (start, len(word))
            for word, start in occurrences(self._words, text)
            if len(word) not in self.crowded_lengths
        )
        return any(
            start <= middle < start + length
            for start, length in chain(self._obscenities.spans(forwards), words)
            for middle in middles
        )
