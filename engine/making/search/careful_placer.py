"""A `Placer` that reads what a word would spell with its neighbours before it puts it there.

It is slower than placing first and proofreading after, except for a list whose words spell each
other nearly wherever they touch.
"""

from collections.abc import Collection, Iterator, Sequence
from random import Random

from gridhunt.engine.making.search.arrangement import Arrangement, Bearing
from gridhunt.engine.making.search.bitboard import any_cell
from gridhunt.engine.making.search.placer import Placer

CROSSINGS_READ = 2
SLOTS_READ = 6

# What reading costs, in a budget's steps.
STEPS_TO_LAY_A_WORD = 0.05
STEPS_TO_READ_A_STRETCH = 0.02


class CarefulPlacer(Placer):
    """`forbidden` holds words and their reverses, which only a word's own letters may spell."""

    def __init__(
        self,
        empty: Arrangement,
        words: Sequence[str],
        bearings: Sequence[Bearing],
        spare: int,
        chance: Random,
        steps: int,
        forbidden: Collection[str],
    ) -> None:
        super().__init__(empty, words, bearings, spare, chance, steps)
        self._forbidden = forbidden

    def _fits(self, word: str, bearing: Bearing) -> tuple[int, int]:
        """One slot at most, drawn from those that fit."""
        fitting, crossing = super()._fits(word, bearing)
        if not fitting or not self._forbidden:
            return fitting, crossing
        if self.budget.is_spent:
            return 0, 0
        letters = self._letters_laid()
        for slots, tries in ((crossing, CROSSINGS_READ), (fitting ^ crossing, SLOTS_READ)):
            for low in self._some_of(slots, tries):
                if not self._spells_a_stray(letters, word, bearing, low):
                    return 1 << low, 1 << low & crossing
        return 0, 0

    def _some_of(self, slots: int, count: int) -> Iterator[int]:
        for _ in range(min(count, slots.bit_count())):
            low = any_cell(slots, self._chance)
            slots ^= 1 << low
            yield low

    def _letters_laid(self) -> dict[int, str]:
        self.budget.spent += STEPS_TO_LAY_A_WORD * len(self.arrangement.slots)
        letters: dict[int, str] = {}
        for word, (bearing, low) in self.arrangement.slots.items():
            letters.update(self._letters_of(word, bearing, low))
        return letters

    def _letters_of(self, word: str, bearing: Bearing, low: int) -> Iterator[tuple[int, str]]:
        step = self.arrangement.steps[bearing.axis]
        cells = range(low, low + step * len(word), step)
        return zip(cells, word[::-1] if bearing.backwards else word, strict=True)

    def _spells_a_stray(self, laid: dict[int, str], word: str, bearing: Bearing, low: int) -> bool:
        own = dict(self._letters_of(word, bearing, low))
        letters = laid | own
        for cell in own:
            if cell in laid:
                continue
            for step in self.arrangement.steps:
                for first, last, text in _stretches_over(cell, step, letters):
                    self.budget.spent += STEPS_TO_READ_A_STRETCH
                    if text in self._forbidden and not (first in own and last in own):
                        return True
        return False


def _stretches_over(
    cell: int, step: int, letters: dict[int, str]
) -> Iterator[tuple[int, int, str]]:
    """The first cell, last cell and text of each unbroken line of letters that includes `cell`."""
    first, head = cell, ""
    while first in letters:
        last, text = cell, (head := letters[first] + head)
        while last in letters:
            yield first, last, text
            last += step
            text += letters.get(last, "")
        first -= step
