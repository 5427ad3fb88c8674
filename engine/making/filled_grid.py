"""A filled grid that has yet to be checked, and which of its letters were meant."""

from functools import cached_property

from gridhunt.engine.grid import Place
from gridhunt.engine.making.search.arrangement import Arrangement
from gridhunt.engine.solving import EDGE, Lines, place_at


class FilledGrid:
    """`filler` is the cells that may be drawn again.

    Proofreading notes in `forced` the places of each word that the list makes readable twice.
    """

    def __init__(
        self, arrangement: Arrangement, cells: list[str], width: int, filler: set[int]
    ) -> None:
        self.arrangement = arrangement
        self.cells = cells
        self.filler = filler
        self._width = width
        self.lines = self.read_lines()
        self.forced: dict[str, tuple[Place, ...]] = {}

    def read_lines(self) -> Lines:
        """The lines as they are now. `lines` has them as they were filled."""
        return Lines("".join(self.cells), self._width)

    def owners(self, cell: int) -> list[str]:
        """The words that use a cell, in the order in which they were placed."""
        steps = set(self.arrangement.steps)
        owners = [owner for step in steps for owner in self._words_over(cell, cell, step)]
        return [word for _, word in sorted(owners)]

    def place_of(self, word: str) -> Place:
        """The place that the word was given."""
        bearing, first = self.arrangement.slots[word]
        if bearing.backwards:
            first += self.arrangement.steps[bearing.axis] * (len(word) - 1)
        return place_at(first, self._width, bearing.direction)

    def is_intended(self, cells: range) -> bool:
        """Whether the author spelled this: it is inside one word, or a stretch of the secret."""
        if not self.filler.isdisjoint(cells):
            return False
        if self._words_over(cells.start, cells[-1], cells.step):
            return True
        return cells.step == 1 and all(self.arrangement.free >> cell & 1 for cell in cells)

    def _words_over(self, first: int, last: int, step: int) -> list[tuple[int, str]]:
        """The words that cover a stretch of cells, each after its number in the arrangement."""
        words = []
        for low in range(first, -1, -step):
            if low in self.filler or self.cells[low] == EDGE:
                break
            numbered = self._word_from.get((low, step))
            if numbered and low + step * len(numbered[1]) > last:
                words.append(numbered)
        return words

    @cached_property
    def _word_from(self) -> dict[tuple[int, int], tuple[int, str]]:
        """The numbered word that lies from each low cell with each step."""
        steps, slots = self.arrangement.steps, enumerate(self.arrangement.slots.items())
        return {(low, steps[way.axis]): (number, word) for number, (word, (way, low)) in slots}

    def lines_through(self, cell: int, reach: int) -> list[tuple[str, str]]:
        """The letters before the cell and after it, along each axis."""
        sides = []
        for step in self.arrangement.steps:
            before = self.cells[max(cell % step, cell - reach * step) : cell : step]
            after = self.cells[cell + step : cell + reach * step + 1 : step]
            sides.append(("".join(before).rpartition(EDGE)[2], "".join(after).partition(EDGE)[0]))
        return sides
