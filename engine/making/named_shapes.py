"""The shapes that have names. In each, x runs right and y up, both from -1 to 1."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

Covers = Callable[[float, float], bool]


@dataclass(frozen=True, slots=True)
class Figure:
    """A shape that has no size of its own, but can be recognised from `smallest_side` up.

    With `proportions`, as height and width, it keeps them. Without, it is stretched to the grid.
    """

    covers: Covers
    smallest_side: int = 10
    proportions: tuple[int, int] | None = None


def _mirrored(*corners: tuple[float, float]) -> Covers:
    """The polygon whose right half has these corners, from its top to its bottom."""

    def covers(x: float, y: float) -> bool:
        edges_to_the_right = sum(
            (y1 > y) != (y2 > y) and abs(x) < x1 + (y - y1) / (y2 - y1) * (x2 - x1)
            for (x1, y1), (x2, y2) in pairwise(corners)
        )
        return edges_to_the_right % 2 == 1

    return covers


def _turned_to_a_point(x: float, y: float, points: int) -> tuple[float, float]:
    """How far the spot is along the nearest of so many rays, the first upwards, and across it."""
    between = math.tau / points
    angle = abs((math.atan2(x, y) + between / 2) % between - between / 2)
    return math.hypot(x, y) * math.cos(angle), math.hypot(x, y) * math.sin(angle)


def _circle(x: float, y: float) -> bool:
    return math.hypot(x, y) <= 1


def _donut(x: float, y: float) -> bool:
    return 0.4 < math.hypot(x, y) <= 1


def _diamond(x: float, y: float) -> bool:
    return abs(x) + abs(y) <= 1.001  # on an even side, the outline runs through cell centres


def _heart(x: float, y: float) -> bool:
    """Two round lobes on top of a triangle."""
    lobe = math.hypot(abs(x) - 0.48, y - 0.46) <= 0.54
    return lobe or (y <= 0.3 and abs(x) <= min(0.95, (y + 1.05) * 0.8))


def _star(x: float, y: float) -> bool:
    """Five points, fat enough to hold words."""
    along, across = _turned_to_a_point(x * 0.9, y * 0.88 + 0.08, 5)
    return across <= (1.04 - along) * 0.46


def _star6(x: float, y: float) -> bool:
    """A triangle, and the same upside down."""
    return any(way >= -0.52 and abs(x) <= (1.03 - way) * 0.68 for way in (y, -y))


def _star8(x: float, y: float) -> bool:
    """A square, and the same on its corner."""
    return max(abs(x), abs(y)) <= 0.69 or abs(x) + abs(y) <= 0.97


def _stalk(x: float, y: float) -> bool:
    """What a club or a spade stands on."""
    return y < 0 and abs(x) <= max(0.1, -0.52 - y)


def _club(x: float, y: float) -> bool:
    leaves = math.hypot(x, y - 0.56), math.hypot(abs(x) - 0.57, y + 0.17)
    return min(leaves) <= 0.44 or math.hypot(x, y) <= 0.28 or _stalk(x, y)


def _spade(x: float, y: float) -> bool:
    lobe = math.hypot(abs(x) - 0.53, y + 0.2) <= 0.47
    return lobe or (y >= -0.1 and abs(x) <= min(0.9, 1 - y)) or _stalk(x, y)


def _flower(x: float, y: float) -> bool:
    """Five round petals, and an empty eye."""
    x, y = x * 0.96, y * 0.93 + 0.06
    along, across = _turned_to_a_point(x, y, 5)
    return math.hypot(along - 0.66, across) <= 0.33 or 0.13 < math.hypot(x, y) <= 0.5


def _fish(x: float, y: float) -> bool:
    """It swims to the left."""
    body = math.hypot((x + 0.27) / 0.73, y) <= 1
    tail = x > 0.3 and abs(y) <= (x - 0.3) * 1.4
    eye = math.hypot((x + 0.64) * 1.7, y - 0.28) <= 0.11
    return (body or tail) and not eye


_tree = _mirrored(
    *((0, 1.02), (0.46, 0.46), (0.18, 0.46), (0.76, -0.1), (0.38, -0.1)),
    *((1.06, -0.72), (0.17, -0.72), (0.17, -1)),
)

FIGURES = {
    "circle": Figure(_circle),
    "club": Figure(_club, 21),
    "diamond": Figure(_diamond),
    "donut": Figure(_donut, 15),
    "fish": Figure(_fish, 25, (3, 5)),
    "flower": Figure(_flower, 25),
    "heart": Figure(_heart),
    "hexagon": Figure(_mirrored((0.5, 1), (1.03, 0), (0.5, -1)), 15, (13, 15)),
    "octagon": Figure(_mirrored((0.45, 1), (1, 0.45), (1, -0.45), (0.45, -1)), 15),
    "oval": Figure(_circle, 17, (3, 5)),
    "pentagon": Figure(_mirrored((0, 1.02), (1.04, 0.2), (0.62, -1)), 15),
    "spade": Figure(_spade, 19),
    "square": Figure(lambda x, y: True, 11, (1, 1)),
    "star": Figure(_star),
    "star5": Figure(_star, 19),
    "star6": Figure(_star6, 19, (21, 19)),
    "star8": Figure(_star8, 21),
    "tree": Figure(_tree, 21),
    "triangle": Figure(_mirrored((0, 1), (1.01, -1)), 15),
}
