"""Grids and keys as plain text."""

from collections.abc import Collection, Iterable
from string import ascii_uppercase

from gridhunt.engine.grid import EMPTY, Cell, Grid, Place
from gridhunt.engine.puzzle import Entry, Puzzle

UNUSED = "*"


def labelled(grid: Grid, marked: Collection[Cell] = (), language: str | None = None) -> str:
    """The board: columns lettered, rows numbered, and the `marked` cells in lower case."""
    turkic = (language or "")[:2].lower() in ("tr", "az") or any("İ" in row for row in grid.rows)
    cells = [list(row) for row in grid.rows]
    for row, column in marked:
        cells[row - 1][column - 1] = _lower(grid.rows[row - 1][column - 1], turkic)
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
    return "; ".join(f"row {one.row}, column {one.column}, {one.direction}" for one in places)


def puzzle_text(puzzle: Puzzle, *, title: str = "", key: bool = False) -> str:
    """The grid and what to look for: a word, or its clue and length. With `key`, the answers."""
    parts = [title, spaced(puzzle.grid), "\n".join(map(_prompt, puzzle.entries))]
    if puzzle.secret:
        count = len(puzzle.secret)
        letters = "leftover letter" if count == 1 else f"{count} leftover letters"
        parts.append(f"Secret: read the first {letters}, row by row.")
    if key:
        width = max(map(len, puzzle.key))
        answers = (f"{word:<{width}}  {places_in_words(puzzle.key[word])}" for word in puzzle.key)
        parts += ["Key:", spaced(key_grid(puzzle)), "\n".join(answers)]
        parts.append(puzzle.secret and f"The secret is {puzzle.secret}.")
    return "\n\n".join(filter(None, parts))


def _prompt(entry: Entry) -> str:
    return f"{entry.clue} ({len(entry.word)})" if entry.clue else entry.text


def _lower(letter: str, turkic: bool) -> str:
    if turkic and letter == "I":
        return "ı"
    return letter.lower()[0]  # İ lowers to two characters: i and a second dot


def _column_headings(width: int) -> list[str]:
    """A to Z; then AA, AB and so on, written downwards so that columns stay narrow."""
    units = " ".join(ascii_uppercase[column % 26] for column in range(width))
    if width <= 26:
        return [units]
    tens = " ".join((" " + ascii_uppercase)[column // 26 % 27] for column in range(width))
    return [tens, units]
