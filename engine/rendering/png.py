"""Puzzles, keys and recaps as PNG pictures. Safe to call from several threads at once."""

from collections.abc import Mapping
from dataclasses import replace

from gridhunt.engine.errors import BadInput
from gridhunt.engine.grid import Grid
from gridhunt.engine.problems.rendering import PictureTooLarge
from gridhunt.engine.puzzle import Puzzle
from gridhunt.engine.rendering.raster import png_of
from gridhunt.engine.rendering.sheet import Sheet, key_sheet, puzzle_sheet, recap_sheet
from gridhunt.engine.rendering.typesetting import FRAME_PADDING, Paper, typeset

MOST_PIXELS = 30_000_000  # Drawing and encoding take about ten bytes for each.
SMALLEST_CELL = 18
SMALL_TEXT = 15

# A wide grid widens its paper. A recap is about as wide as Discord shows a picture.
_PRINT = Paper(width=1000, height=None, margin=40, text_size=25, largest_cell=80)
_PHONE = Paper(width=540, height=None, margin=16, text_size=20, largest_cell=64)


def puzzle_png(puzzle: Puzzle, *, title: str = "", key: bool = False) -> bytes:
    """The title, the grid, and its words or clues; with `key`, each word circled."""
    return _picture(key_sheet(puzzle, title) if key else puzzle_sheet(puzzle, title), _PRINT)


def recap_png(puzzle: Puzzle, *, title: str, colours: Mapping[str, str]) -> bytes:
    """Each word circled in `colours[word]`, a "#rrggbb", or in thin grey if nobody found it."""
    return _picture(recap_sheet(puzzle, title, colours), _PHONE)


def _picture(sheet: Sheet, paper: Paper) -> bytes:
    [page] = typeset(sheet, _widened(paper, sheet.grid))
    if page.width * page.height > MOST_PIXELS:
        raise BadInput(PictureTooLarge(page.width, page.height))
    return png_of(page)


def _widened(paper: Paper, grid: Grid) -> Paper:
    needed = grid.width * SMALLEST_CELL + 2 * (paper.margin + FRAME_PADDING)
    # Cells as large as a narrow grid has room for would make a tall one endless.
    cell = max(SMALLEST_CELL, min(paper.largest_cell, 2 * paper.width // grid.height))
    if needed <= paper.width:
        return replace(paper, largest_cell=cell)
    return replace(paper, width=needed, largest_cell=cell, text_size=SMALL_TEXT)
