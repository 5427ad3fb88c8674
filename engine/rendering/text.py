"""Grids and keys as plain text."""

from collections.abc import Collection, Iterable
from string import ascii_uppercase

from gridhunt.engine.grid import EMPTY, Cell, Grid, Place
from gridhunt.engine.puzzle import Entry, Puzzle
from gridhunt.engine.rendering import wording
from gridhunt.engine.rendering.lettering import (
    has_dotless_i,
    is_lower,
    lower_text,
    lowered,
)
from gridhunt.engine.translation import _

UNUSED = "*"


def labelled(grid: Grid, marked: Collection[Cell] = (), language: str | None = None) -> str:
    """The board: columns lettered, rows numbered, and the `marked` cells in lower case."""
    dotless_i = has_dotless_i(grid, language)
    cells = [list(row) for row in grid.rows]
    for row, column in marked:
        cells[row - 1][column - 1] = lower_text(grid.rows[row - 1][column - 1], dotless_i)
    margin = max(2, len(str(grid.height)))
    lines = [" " * (margin + 1) + heading for heading in _column_headings(grid.width)]
    lines.append(" " * margin + "┌" + "─" * (2 * grid.width - 1))
    lines += [f"{number:>{margin}}│{' '.join(row)}" for number, row in enumerate(cells, 1)]
    return "\n".join(lines)


def spaced(grid: Grid) -> str:
    """The bare grid, with a space between cells so that it looks square."""
    return "\n".join(" ".join(row) for row in grid.rows)


def key_grid(puzzle: Puzzle) -> Grid:
    """The grid with `*` in each cell that no word uses."""
    rows = puzzle.grid.rows
    cells = [[EMPTY if letter == EMPTY else UNUSED for letter in row] for row in rows]
    for word, places in puzzle.key.items():
        for place in places:
            for row, column in place.cells(len(word)):
                cells[row - 1][column - 1] = rows[row - 1][column - 1]
    return Grid(tuple("".join(row) for row in cells))


def places_in_words(places: Iterable[Place]) -> str:
    return "; ".join(map(wording.place, places))


def puzzle_text(puzzle: Puzzle, *, title: str = "", key: bool = False, lower: bool = False) -> str:
    """The grid and what to look for: a word, or its clue and length. With `key`, the answers."""
    puzzle = lowered(puzzle) if lower else puzzle
    parts = [title, spaced(puzzle.grid), "\n".join(map(_prompt, puzzle.entries))]
    parts.append(puzzle.secret and wording.secret_to_find_in_text(len(puzzle.secret)))
    if key:
        width = max(map(len, puzzle.key))
        answers = (
            f"{word_as_shown(word, puzzle):<{width}}  {places_in_words(places)}"
            for word, places in puzzle.key.items()
        )
        parts += [_(wording.KEY), spaced(key_grid(puzzle)), "\n".join(answers)]
        parts.append(puzzle.secret and wording.secret_found_in_text(puzzle.secret))
    return "\n\n".join(filter(None, parts))


def _prompt(entry: Entry) -> str:
    """One number even for a phrase, because programs read this."""
    return f"{entry.clue} ({len(entry.word)})" if entry.clue else entry.text


def word_as_shown(word: str, puzzle: Puzzle) -> str:
    """In the case of the puzzle's grid."""
    grid = puzzle.grid
    return lower_text(word, has_dotless_i(grid, puzzle.language)) if is_lower(grid) else word


def _column_headings(width: int) -> list[str]:
    """A to Z; then AA, AB and so on, written downwards so that columns stay narrow."""
    units = " ".join(ascii_uppercase[column % 26] for column in range(width))
    if width <= 26:
        return [units]
    tens = " ".join((" " + ascii_uppercase)[column // 26 % 27] for column in range(width))
    return [tens, units]
