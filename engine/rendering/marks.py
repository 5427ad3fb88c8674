"""The few things that a page is drawn from. `x` runs right and `y` down from the top left."""

from dataclasses import dataclass, field

from gridhunt.engine.grid import Direction
from gridhunt.engine.rendering.typeface import Weight

INK = "#1f2430"
GREY = "#757b85"
FRAME = "#c9cdd4"

# As a fraction of a cell: wide enough for a letter, and clear of its neighbours on a diagonal.
RING_RADIUS = 0.39


@dataclass(frozen=True, slots=True)
class Text:
    """A line from `x`, centred on `y`, with each character in the middle of `pitch` of width."""

    x: float
    y: float
    text: str
    size: float
    pitch: float
    weight: Weight = Weight.REGULAR
    colour: str = INK


@dataclass(frozen=True, slots=True)
class Pen:
    """`width` is a fraction of a cell; `tint` is the opacity of the inside of a ring."""

    colour: str
    width: float
    tint: float


@dataclass(frozen=True, slots=True)
class Ring:
    """A loop around `length` cells of side `cell`. `x`, `y` is the first one's top left."""

    x: float
    y: float
    cell: float
    direction: Direction
    length: int
    pen: Pen


@dataclass(frozen=True, slots=True)
class Frame:
    x: float
    y: float
    width: float
    height: float


Mark = Text | Ring | Frame


@dataclass(frozen=True, slots=True)
class Page:
    """Later marks lie on top of earlier ones."""

    width: float
    height: float
    marks: list[Mark] = field(default_factory=list)
