"""Finds and mends strays: an obscenity, or a second place for a word, spelled by accident."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from random import Random

from gridhunt.engine.grid import Place
from gridhunt.engine.making.filled_grid import Draft
from gridhunt.engine.solving import EDGE, FEW_WORDS, Lines, in_reading_order, occurrences, starts_of
from gridhunt.engine.words import Dictionary, Obscenities

# Once a list holds this share of all the words of some length that its alphabet can spell, most
# cells begin one in some direction whatever their letter: the list forces second places.
CROWDED = 1 / 12

DRAWS_FROM_THE_POOL = 4


class Proofreader:
    """Checks the drafts of one puzzle."""

    def __init__(self, words: Collection[str], obscenities: Obscenities, pool: str) -> None:
        self._words = frozenset(words)
        # Looking for reversed words saves reading every line a second time.
        either_way = self._words.union(word[::-1] for word in words)
        many = len(words) > FEW_WORDS
        self._either_way = Dictionary.of_spelled(either_way) if many else either_way
        self._obscenities = obscenities
        self._pool = pool
        lengths = list(map(len, words))
        self._longest = max(lengths)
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
        for word, starts in sorted(self._read_twice(draft.lines)):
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

    def mend(self, draft: Draft, stray: Sequence[int], chance: Random) -> bool:
        """Breaks a stray by changing one of its filler letters, without spelling another."""
        for cell in stray:
            if cell not in draft.filler:
                continue
            near = draft.lines_through(cell, self._longest - 1)
            far = draft.lines_through(cell, self._obscenities.longest - 1)
            refused = set()
            for letter in self._letters_to_try(chance):
                if (
                    letter in refused
                    or _is_part_of(self._word_spans, letter, near)
                    or _is_part_of(self._obscenities.spans, letter, far)
                ):
                    refused.add(letter)
                else:
                    draft.cells[cell] = letter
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
            if len(word) not in self.crowded_lengths:
                yield start, len(word)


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
