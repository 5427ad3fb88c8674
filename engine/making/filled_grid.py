"""A filled grid that has yet to be checked, and which of its letters were meant."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from gridhunt.engine.grid import Place
from gridhunt.engine.making.search.arrangement import Arrangement
from gridhunt.engine.solving import EDGE, Lines, in_reading_order, place_at


class FilledGrid:
    """`filler` is the cells that may be drawn again.

    Proofreading notes in `forced` where, in `lines`, each word starts that the list makes readable
    twice.
    """

    def __init__(
        self, arrangement: Arrangement, cells: list[str], width: int, filler: set[int]
    ) -> None:
        self.arrangement = arrangement
        self.cells = cells
        self.filler = filler
        self._width = width
        self.lines = self.read_lines()
        self.forced: dict[str, list[int]] = {}

    def read_lines(self) -> Lines:
        """The lines as they are now. `lines` has them as they were filled."""
        return Lines("".join(self.cells), self._width)

    def forced_places(self) -> dict[str, tuple[Place, ...]]:
        place = self.lines.place
        return {word: in_reading_order(map(place, starts)) for word, starts in self.forced.items()}

    def owners(self, cell: int) -> Sequence[str]:
        """The words that use a cell, in the order in which they were placed."""
        return self._owners.get(cell, ())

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
        owners = self._owners
        for word in owners.get(cells.start, ()):
            if word in owners.get(cells[-1], ()) and self._step_of(word) == cells.step:
                return True
        return cells.step == 1 and all(self.arrangement.free >> cell & 1 for cell in cells)

    def _step_of(self, word: str) -> int:
        return self.arrangement.steps[self.arrangement.slots[word].bearing.axis]

    @cached_property
    def _owners(self) -> dict[int, list[str]]:
        owners, steps = defaultdict(list), self.arrangement.steps
        for word, (bearing, low) in self.arrangement.slots.items():
            step = steps[bearing.axis]
            for cell in range(low, low + step * len(word), step):
                owners[cell].append(word)
        return owners

    def lines_through(self, cell: int, reach: int) -> list[tuple[str, str]]:
        """The letters before the cell and after it, along each axis."""
        sides = []
        for step in self.arrangement.steps:
            before = self.cells[max(cell % step, cell - reach * step) : cell : step]
            after = self.cells[cell + step : cell + reach * step + 1 : step]
            sides.append(("".join(before).rpartition(EDGE)[2], "".join(after).partition(EDGE)[0]))
        return sides
