"""Strips: a grid's diagonals, rows and columns, numbered so that a place can be told in words.

From 1: the rising diagonals from the top-left corner, the falling ones from the top-right corner,
the rows from the top, and the columns from the left. A diagonal counts if it has three cells.
"""

from dataclasses import dataclass

from gridhunt.engine.grid import Grid, Place

SHORTEST_DIAGONAL = 3


@dataclass(frozen=True, slots=True)
class OnStrip:
    """`position` counts from 1 in the word's direction. A corner's diagonal has no number."""

    strip: int | None
    position: int


def on_strip(grid: Grid, place: Place) -> OnStrip:
    return OnStrip(_strip_number(grid, place), _steps_to_edge(grid, place, -1) + 1)


def strip_text(grid: Grid, place: Place) -> str:
    """The whole strip that a place is on, read in its direction."""
    down, right = place.direction.step
    steps = range(-_steps_to_edge(grid, place, -1), _steps_to_edge(grid, place, 1) + 1)
    row, column = place.row - 1, place.column - 1
    return "".join(grid.rows[row + down * step][column + right * step] for step in steps)


def _strip_number(grid: Grid, place: Place) -> int | None:
    height, width = grid.height, grid.width
    too_short = SHORTEST_DIAGONAL - 1  # diagonals, at each of two corners
    diagonals = height + width - 1 - 2 * too_short if min(height, width) > too_short else 0
    down, right = place.direction.step
    if not down:
        return 2 * diagonals + place.row
    if not right:
        return 2 * diagonals + height + place.column
    rising = down != right
    from_the_side = place.column if rising else width + 1 - place.column
    number = place.row + from_the_side - 1 - too_short
    if not 1 <= number <= diagonals:
        return None
    return number if rising else diagonals + number


def _steps_to_edge(grid: Grid, place: Place, way: int) -> int:
    """How many cells lie beyond the place's first: ahead of it if `way` is 1, behind if -1."""
    down, right = place.direction.step
    axes = ((down * way, place.row, grid.height), (right * way, place.column, grid.width))
    return min(side - at if step > 0 else at - 1 for step, at, side in axes if step)
