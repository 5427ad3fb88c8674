"""A search set up on an empty grid, for tests that drive one directly."""

from gridhunt.engine.making.directions import EASY_DIRECTIONS
from gridhunt.engine.making.search.arrangement import BEARINGS, Arrangement
from gridhunt.engine.making.shapes import area_of, outline_of

EVERY_WAY = list(BEARINGS.values())
EASY = [BEARINGS[direction] for direction in EASY_DIRECTIONS]


def search_for(
    kind, words, rows, columns, shape=None, bearings=EVERY_WAY, spare=0, *, chance, steps
):
    words = [word.upper() for word in words]
    empty = Arrangement(area_of(outline_of(shape), rows, columns), columns, "".join(words))
    return kind(empty, words, bearings, spare, chance, steps)
