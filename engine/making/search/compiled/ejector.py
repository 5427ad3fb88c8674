"""The search that goes furthest, by letting words push each other out. See `ejecting.h`."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from gridhunt.engine.making.search.arrangement import BEARINGS, Arrangement, Bearing
from gridhunt.engine.making.search.bitboard import cells_of, ray_starts
from gridhunt.engine.making.search.budget import Budget
from gridhunt.engine.making.search.compiled._ejecting import eject

# As in `ejecting.h`.
MOST_CELLS = 1024
MOST_LANES = 16
NOWHERE = -1
CLOSED = 0xFFFF
NUMBERED_BEARINGS = sorted(BEARINGS.values(), key=lambda bearing: (bearing.axis, bearing.backwards))

# A step's work is in proportion to the cells and the letters together. So much of it counts as one
# of a budget's steps, which gives 18 words in 10×10 1.4 million ejections: about two seconds.
WORK_FOR_THE_PRICE_OF_ONE = 3_600

# Far more than real words reach. A longer list is not worth its joins, which grow as its square.
MOST_LETTERS_TO_A_CELL = 2

# A few milliseconds, after which Ctrl-C gets its turn.
WORK_AT_A_TIME = 4_000_000


class Ejector:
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
        self._words, self._chance = words, chance
        self._cells = -(-empty.area.bit_length() // MOST_LANES) * MOST_LANES
        self._most_cells = empty.area.bit_count() - spare
        self._work_of_a_step = self._cells + sum(map(len, words))
        self._slots = array("i", [NOWHERE] * len(words))
        closed = {length: self._closed_slots(length, bearings) for length in set(map(len, words))}
        codes = {letter: code for code, letter in enumerate(dict.fromkeys("".join(words)))}
        self._records = [
            (array("H", map(codes.__getitem__, word + word[::-1])).tobytes(), closed[len(word)], js)
            for word, js in zip(words, _joins(words), strict=True)
        ]

    @staticmethod
    def takes(empty: Arrangement, words: Sequence[str]) -> bool:
        hopeful = sum(map(len, words)) <= MOST_LETTERS_TO_A_CELL * empty.area.bit_count()
        return hopeful and empty.area.bit_length() <= MOST_CELLS

    def place_all(self) -> bool:
        """Whether every word found a slot before hope or the budget ran out."""
        lacking = 0
        while (left_over := self._left_over()) or lacking > 0:
            if not self.budget.allows_more(left_over, lacking):
                return False
            steps, cells_taken = eject(
                (self._cells, self._most_cells, self._empty.steps),
                tuple(self._records),
                self._slots,
                self._chance.getrandbits(64),
                WORK_AT_A_TIME // self._work_of_a_step,
                self.budget.nearest,
            )
            self.budget.spent += steps * self._work_of_a_step / WORK_FOR_THE_PRICE_OF_ONE
            lacking = cells_taken - self._most_cells
        self.arrangement = self._empty.copy()
        for word, slot in zip(self._words, self._slots, strict=True):
            bearing, low = divmod(slot, self._cells)
            self.arrangement.put(word, NUMBERED_BEARINGS[bearing], low)
        return True

    def move(self, words: list[str]) -> None:
        """Takes words out, never to return to the slots that they had."""
        for index in map(self._words.index, words):
            spelling, closed_before, joins = self._records[index]
            closed = array("H", closed_before)
            closed[self._slots[index]] = CLOSED
            self._records[index] = spelling, closed.tobytes(), joins
            self._slots[index] = NOWHERE

    def _left_over(self) -> list[str]:
        return [word for word, at in zip(self._words, self._slots, strict=True) if at == NOWHERE]

    def _closed_slots(self, length: int, bearings: Sequence[Bearing]) -> bytes:
        closed = array("H", [CLOSED]) * (len(NUMBERED_BEARINGS) * self._cells)
        for bearing in bearings:
            first = NUMBERED_BEARINGS.index(bearing) * self._cells
            step = self._empty.steps[bearing.axis]
            for low in cells_of(ray_starts(self._empty.area, step, length)):
                closed[first + low] = 0
        return closed.tobytes()


def _joins(words: Sequence[str]) -> Iterator[bytes]:
    """For each word, the `Join`s by which it could run on from another word, or into one."""
    starting, ending = defaultdict(list), defaultdict(list)
    for index, word in enumerate(words):
        for overlap in range(1, len(word)):
            starting[word[:overlap]].append(index)
            ending[word[-overlap:]].append(index)
    for word in words:
        joins = array("i")
        for backwards, laid in enumerate((word, word[::-1])):
            for overlap in range(1, len(word)):
                for other in ending.get(laid[:overlap], ()):
                    joins.extend((other, backwards, len(words[other]) - overlap, overlap))
                for other in starting.get(laid[-overlap:], ()):
                    joins.extend((other, backwards, overlap - len(word), overlap))
        yield joins.tobytes()
