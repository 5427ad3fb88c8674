"""The last step: finds strays, and mends them or says which words must move.

A stray is an obscenity, or a second place for a word, that was spelled by accident.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from random import Random

from gridhunt.engine.grid import Grid, Place
from gridhunt.engine.making.filled_grid import FilledGrid
from gridhunt.engine.making.options import Options
from gridhunt.engine.puzzle import Puzzle
from gridhunt.engine.solving import (
    EDGE,
    FEW_WORDS,
    Lines,
    in_reading_order,
    key_of,
    occurrences,
    starts_of,
)
from gridhunt.engine.words import Dictionary, obscenities_for

# Once a list holds this share of all the words of some length that its alphabet can spell, most
# cells begin one in some direction whatever their letter: the list forces second places.
CROWDED = 1 / 12

DRAWS_FROM_THE_POOL = 4


class Proofreader:
    """Checks the filled grids of one puzzle."""

    def __init__(self, options: Options, pool: str) -> None:
        self._options, words = options, options.words
        self._words = frozenset(words)
        # Looking for reversed words saves reading every line a second time.
        either_way = self._words.union(word[::-1] for word in words)
        many = len(words) > FEW_WORDS
        self._either_way = Dictionary.of_spelled(either_way) if many else either_way
        self._obscenities = obscenities_for(pool, options.language)
        self._pool = pool
        lengths = list(map(len, words))
        self._longest = max(lengths)
        self._crowded_lengths = {
            length
            for length in (2, 3)
            if length in lengths and lengths.count(length) > CROWDED * len(set(pool)) ** length
        }

    def proofread(self, filled: FilledGrid, chance: Random) -> Puzzle | list[range]:
        """The finished puzzle, or the strays that no change of filler can break."""
        strays = self._obscene(filled)
        if stubborn := list(filter(filled.filler.isdisjoint, strays)):
            return stubborn
        forced, repeated = self._repeats(filled)
        stubborn = list(filter(filled.filler.isdisjoint, repeated)) or [
            stray for stray in strays + repeated if not self._mend(filled, stray, chance)
        ]
        if stubborn:
            return stubborn
        options, grid = self._options, Grid(tuple("".join(filled.cells).split(EDGE)[:-1]))
        if self._crowded_lengths:
            forced = key_of(grid, options.words)
        key = {word: forced.get(word) or (filled.place_of(word),) for word in options.words}
        return Puzzle(grid, options.entries, key, options.seed, options.secret)

    def _obscene(self, filled: FilledGrid) -> list[range]:
        spans = self._obscenities.spans(filled.lines.forwards)
        found = (filled.lines.cells(start, length) for start, length in spans)
        return [cells for cells in found if not filled.is_intended(cells)]

    def _repeats(self, filled: FilledGrid) -> tuple[dict[str, tuple[Place, ...]], list[range]]:
        """For the words that can be read twice: the places that the list forces, and the strays."""
        forced, strays = {}, []
        # Sorted, because a set's order would differ from one process to the next.
        for word, starts in sorted(self._read_twice(filled.lines)):
            if len(word) in self._crowded_lengths:
                continue
            places = []
            for start in starts:
                cells = filled.lines.cells(start, len(word))
                if filled.is_intended(cells):
                    places.append(filled.lines.place(start))
                else:
                    strays.append(cells)
            forced[word] = in_reading_order(places)
        return forced, strays

    def _read_twice(self, lines: Lines) -> list[tuple[str, list[int]]]:
        text, words = lines.text, self._words
        if not isinstance(self._either_way, Dictionary):
            twice = [word for word in words if text.find(word) != text.rfind(word)]
            return [(word, list(starts_of(word, text))) for word in twice]
        starts: defaultdict[str, list[int]] = defaultdict(list)
        for letters, start in self._either_way.occurrences(lines.forwards):
            if letters in words:
                starts[letters].append(start)
            if (word := letters[::-1]) in words:
                starts[word].append(len(text) - start - len(word))
        return [(word, sorted(found)) for word, found in starts.items() if len(found) > 1]

    def _mend(self, filled: FilledGrid, stray: Sequence[int], chance: Random) -> bool:
        """Breaks a stray by changing one of its filler letters, without spelling another."""
        for cell in stray:
            if cell not in filled.filler:
                continue
            near = filled.lines_through(cell, self._longest - 1)
            far = filled.lines_through(cell, self._obscenities.longest - 1)
            refused = set()
            for letter in self._letters_to_try(chance):
                if (
                    letter in refused
                    or _is_part_of(self._word_spans, letter, near)
                    or _is_part_of(self._obscenities.spans, letter, far)
                ):
                    refused.add(letter)
                else:
                    filled.cells[cell] = letter
                    return True
        return False

    def _letters_to_try(self, chance: Random) -> Iterator[str]:
        for _ in range(DRAWS_FROM_THE_POOL):
            yield chance.choice(self._pool)
        alphabet = sorted(set(self._pool))
        yield from chance.sample(alphabet, len(alphabet))

    def _word_spans(self, text: str) -> Iterator[tuple[int, int]]:
        """The start and length of each word, read either way, that should have just one place."""
        words: Collection[str] = self._either_way
        if not isinstance(words, Dictionary):
            # A short text holds hardly any of the words, and `in` is the quickest way to tell.
            words = [word for word in words if word in text]
        for word, start in occurrences(words, text):
            if len(word) not in self._crowded_lengths:
                yield start, len(word)


def words_to_move(
    filled: FilledGrid, strays: Sequence[range], words: Sequence[str], chance: Random
) -> list[str]:
    """A word for each stray; any of `words`, if the stray is all secret, which then shifts."""
    owners = ([word for cell in stray for word in filled.owners(cell)] for stray in strays)
    return list(dict.fromkeys(chance.choice(its_words or words) for its_words in owners))


def _is_part_of(
    spans_in: Callable[[str], Iterable[tuple[int, int]]], letter: str, sides: list[tuple[str, str]]
) -> bool:
    """Whether the letter, between any pair of sides, is inside one of the spans found there."""
    text, middles = "", []
    for before, after in sides:
        middles.append(len(text) + len(before))
        text += before + letter + after + EDGE
    spans = spans_in(text)
    return any(start <= middle < start + size for start, size in spans for middle in middles)
