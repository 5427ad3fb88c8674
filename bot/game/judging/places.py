"""Questions about where a puzzle's words lie."""

from collections.abc import Iterator

from gridhunt.bot.model.guesses import Cells
from gridhunt.engine import Place, Puzzle
from gridhunt.engine.grid import Cell
from gridhunt.engine.puzzle import Key


def text_of(puzzle: Puzzle, word: str) -> str:
    """A word as its list writes it. A bonus word has no list."""
    return next((entry.text for entry in puzzle.entries if entry.word == word), word.lower())


def clearest_place(puzzle: Puzzle, word: str) -> int:
    """Which place stands for a word: RED's own, rather than the start of REDWOOD."""
    places = puzzle.key[word]
    if len(places) == 1:
        return 0
    # Two ends fix a line, and a word can lie inside a longer one only where that spells it.
    covered = {
        frozenset((cells[start], cells[start + len(word) - 1]))
        for other, its_places in puzzle.key.items()
        if len(other) > len(word) and (starts := _starts_in(other, word))
        for cells in (place.cells(len(other)) for place in its_places)
        for start in starts
    }
    free = (i for i, place in enumerate(places) if frozenset(place.ends(len(word))) not in covered)
    return next(free, 0)


def _starts_in(longer: str, word: str) -> list[int]:
    return [start for start in range(len(longer)) if longer.startswith((word, word[::-1]), start)]


def words_between(cells: Cells, puzzle: Puzzle, key: Key) -> Iterator[tuple[str, int]]:
    """The words that have these end cells, with the index of that place. As typed comes first."""
    letters = _letters_between(puzzle, cells.start, cells.end)
    for word, ends in (
        (letters, (cells.start, cells.end)),
        (letters[::-1], (cells.end, cells.start)),
    ):
        places: tuple[Place, ...] = key.get(word, ())
        for index, place in enumerate(places):
            if place.ends(len(word)) == ends:
                yield word, index


def _letters_between(puzzle: Puzzle, start: Cell, end: Cell) -> str:
    """Empty unless both cells are in the grid and on one line."""
    grid = puzzle.grid
    down, right = end.row - start.row, end.column - start.column
    steps = max(abs(down), abs(right))
    if not steps or abs(down) not in (0, steps) or abs(right) not in (0, steps):
        return ""
    if not all(0 < row <= grid.height and 0 < column <= grid.width for row, column in (start, end)):
        return ""
    return "".join(
        grid.rows[start.row - 1 + down // steps * i][start.column - 1 + right // steps * i]
        for i in range(steps + 1)
    )
