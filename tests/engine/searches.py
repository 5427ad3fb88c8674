"""A search set up on an empty grid, for tests that drive one directly."""

from random import Random

from gridhunt.engine.making.attempt import EASY_DIRECTIONS
from gridhunt.engine.making.search.arrangement import HEADINGS, Layout
from gridhunt.engine.making.shapes import area_of, outline_of

EVERY_WAY = list(HEADINGS.values())
EASY = [HEADINGS[direction] for direction in EASY_DIRECTIONS]


def search_for(kind, words, rows, columns, shape=None, headings=EVERY_WAY, spare=0, *, seed, steps):
    words = [word.upper() for word in words]
    empty = Layout(area_of(outline_of(shape), rows, columns), columns, "".join(words))
    return kind(empty, words, headings, spare, Random(seed), steps)
