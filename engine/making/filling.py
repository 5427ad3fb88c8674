"""Fills the cells that words leave over: the secret, false starts, and letters at random."""

from collections.abc import Sequence
from functools import lru_cache
from math import floor
from random import Random

from gridhunt.engine.grid import EMPTY
from gridhunt.engine.making.search.arrangement import Layout
from gridhunt.engine.solving import EDGE

BLANK = " "

_OFF_THE_AREA = str.maketrans({"0": EMPTY, "1": BLANK})

# Two letters of a word turn up by chance; three make a player look twice.
SHORTEST_FALSE_START = 3
TRIES_FOR_A_FALSE_START = 4


def diluted(pool: str) -> str:
    """The pool with more of its whole alphabet, if one letter is over a fifth of it.

    Filler that is nearly all A would spell the words of a list such as AA, AAA everywhere.
    """
    alphabet = "".join(sorted(set(pool)))
    excess = 5 * max(map(pool.count, alphabet)) - len(pool)
    return pool + alphabet * (excess // (len(alphabet) - 5) + 1) if excess > 0 else pool


def skeleton(layout: Layout, height: int, width: int) -> list[str]:
    """Every cell in order: a word's letter, BLANK for filler, EMPTY outside the shape, or EDGE."""
    cells = list(_without_words(layout.area, height, width))
    for word, (heading, low) in layout.slots.items():
        step = layout.steps[heading.axis]
        cells[low : low + step * len(word) : step] = word[::-1] if heading.backwards else word
    return cells


@lru_cache(maxsize=16)
def _without_words(area: int, height: int, width: int) -> tuple[str, ...]:
    cells = list(f"{area:0{height * (width + 1)}b}"[::-1].translate(_OFF_THE_AREA))
    cells[width :: width + 1] = EDGE * height
    return tuple(cells)


def blanks_of(cells: list[str]) -> list[int]:
    return [cell for cell, letter in enumerate(cells) if letter == BLANK]


def write(cells: list[str], where: Sequence[int], letters: Sequence[str]) -> None:
    for cell, letter in zip(where, letters, strict=True):
        cells[cell] = letter


def scatter(cells: list[str], blanks: Sequence[int], pool: str, chance: Random) -> None:
    """Fills the blanks with letters drawn from the pool."""
    random, size = chance.random, float(len(pool))
    for cell in blanks:
        cells[cell] = pool[floor(random() * size)]


def plant_false_starts(
    cells: list[str], words: Sequence[str], steps: Sequence[int], chance: Random
) -> None:
    """Writes the beginnings of words over the blanks, each breaking off before its end."""
    blanks = blanks_of(cells)
    chance.shuffle(blanks)
    for blank in blanks:
        for _ in range(TRIES_FOR_A_FALSE_START):
            if cells[blank] != BLANK:
                break
            word = chance.choice(words)
            shortest = min(SHORTEST_FALSE_START, len(word) - 1)
            start = word[: chance.randint(shortest, len(word) - 1)]
            step = chance.choice(steps) * chance.choice((1, -1))
            room = _room_for(start, cells, blank, step)
            if len(room) >= shortest:
                write(cells, room, start[: len(room)])


def _room_for(letters: str, cells: list[str], first: int, step: int) -> range:
    """The cells from `first` on that can hold as many of the letters as possible."""
    cell = first
    for letter in letters:
        if not 0 <= cell < len(cells) or cells[cell] not in (BLANK, letter):
            break
        cell += step
    return range(first, cell, step)
