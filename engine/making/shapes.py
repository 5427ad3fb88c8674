"""The outlines that a grid can be cut to."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

from gridhunt.engine.errors import BadInput
from gridhunt.engine.gridfiles import read_drawing
from gridhunt.engine.problems.making import UnknownShape


def _in_circle(x: float, y: float) -> bool:
    return math.hypot(x, y) <= 1


def _in_diamond(x: float, y: float) -> bool:
    return abs(x) + abs(y) <= 1.001  # on an even side, the outline runs through cell centres


def _in_heart(x: float, y: float) -> bool:
    """Two round lobes on top of a triangle."""
    lobe = math.hypot(abs(x) - 0.48, y - 0.46) <= 0.54
    return lobe or (y <= 0.3 and abs(x) <= min(0.95, (y + 1.05) * 0.8))


def _in_star(x: float, y: float) -> bool:
    """Five points, fat enough to hold words."""
    x, y = x * 0.9, y * 0.88 + 0.08
    fifth = math.tau / 5
    from_point = abs((math.atan2(x, y) + fifth / 2) % fifth - fifth / 2)
    along, across = math.hypot(x, y) * math.cos(from_point), math.hypot(x, y) * math.sin(from_point)
    return across <= (1.04 - along) * 0.46


# Each says whether a point is inside; x runs right and y up, both from -1 to 1.
OUTLINES: dict[str, Callable[[float, float], bool]] = {
    "circle": _in_circle,
    "diamond": _in_diamond,
    "heart": _in_heart,
    "star": _in_star,
}


Outline = Callable[[float, float], bool]


def outline_of(shape: str | Sequence[str] | None) -> Outline | None:
    """The outline that has this name, or that these rows draw."""
    if shape is None:
        return None
    if not isinstance(shape, str):
        return read_drawing(shape)
    if outline := OUTLINES.get(shape.strip().lower()):
        return outline
    raise BadInput(UnknownShape(shape, tuple(OUTLINES)))


@lru_cache(maxsize=64)
def area_of(outline: Outline | None, height: int, width: int) -> int:
    """The bitboard of the cells whose centres are inside the outline, stretched to the grid."""
    area = 0
    for row in range(height):
        y = 1 - (2 * row + 1) / height
        inside = (
            column
            for column in range(width)
            if outline is None or outline((2 * column + 1) / width - 1, y)
        )
        area |= sum(1 << column for column in inside) << row * (width + 1)
    return area
