"""The third step: fills the cells left over with the secret, false starts and random letters."""

from collections.abc import Sequence
from functools import lru_cache
from math import floor
from random import Random

from gridhunt.engine.grid import EMPTY
from gridhunt.engine.making.filled_grid import FilledGrid
from gridhunt.engine.making.options import Options
from gridhunt.engine.making.search.arrangement import BEARINGS, Arrangement
from gridhunt.engine.puzzle import Level
from gridhunt.engine.solving import EDGE
from gridhunt.engine.words import filler_letters

BLANK = " "

_OFF_THE_AREA = str.maketrans({"0": EMPTY, "1": BLANK})

# Two letters of a word turn up by chance; three make a player look twice.
SHORTEST_FALSE_START = 3
TRIES_FOR_A_FALSE_START = 4


def fill(
    arrangement: Arrangement, height: int, width: int, options: Options, pool: str, chance: Random
) -> FilledGrid:
    cells = _cells_with_words(arrangement, height, width)
    blanks, secret = _blanks_of(cells), options.secret
    _write(cells, blanks[: len(secret)], secret)
    filler = blanks = blanks[len(secret) :]
    if options.level is Level.HARD:
        _plant_false_starts(cells, options, arrangement.steps, chance)
        blanks = _blanks_of(cells)
    _scatter(cells, blanks, pool, chance)
    return FilledGrid(arrangement, cells, width, set(filler))


def pool_for(options: Options) -> str:
    """The letters to draw filler from, with more of the alphabet if one is over a fifth of them.

    Filler that is nearly all A would spell the words of a list such as AA, AAA everywhere.
    """
    pool = filler_letters([*options.words, options.secret], options.language)
    alphabet = "".join(sorted(set(pool)))
    excess = 5 * max(map(pool.count, alphabet)) - len(pool)
    return pool + alphabet * (excess // (len(alphabet) - 5) + 1) if excess > 0 else pool


def _cells_with_words(arrangement: Arrangement, height: int, width: int) -> list[str]:
    """Every cell in order: a word's letter, BLANK for filler, EMPTY outside the shape, or EDGE."""
    cells = list(_without_words(arrangement.area, height, width))
    for word, (bearing, low) in arrangement.slots.items():
        step = arrangement.steps[bearing.axis]
        cells[low : low + step * len(word) : step] = word[::-1] if bearing.backwards else word
    return cells


@lru_cache(maxsize=16)
def _without_words(area: int, height: int, width: int) -> tuple[str, ...]:
    cells = list(f"{area:0{height * (width + 1)}b}"[::-1].translate(_OFF_THE_AREA))
    cells[width :: width + 1] = EDGE * height
    return tuple(cells)


def _blanks_of(cells: list[str]) -> list[int]:
    return [cell for cell, letter in enumerate(cells) if letter == BLANK]


def _write(cells: list[str], where: Sequence[int], letters: Sequence[str]) -> None:
    for cell, letter in zip(where, letters, strict=True):
        cells[cell] = letter


def _scatter(cells: list[str], blanks: Sequence[int], pool: str, chance: Random) -> None:
    """Fills the blanks with letters drawn from the pool."""
    random, size = chance.random, float(len(pool))
    for cell in blanks:
        cells[cell] = pool[floor(random() * size)]


def _plant_false_starts(
    cells: list[str], options: Options, steps: Sequence[int], chance: Random
) -> None:
    """Writes the beginnings of words over the blanks, each breaking off before its end."""
    bearings = map(BEARINGS.__getitem__, options.directions)
    allowed = {steps[way.axis] * (-1 if way.backwards else 1) for way in bearings}
    blanks = _blanks_of(cells)
    chance.shuffle(blanks)
    for blank in blanks:
        for _ in range(TRIES_FOR_A_FALSE_START):
            if cells[blank] != BLANK:
                break
            word = chance.choice(options.words)
            shortest = min(SHORTEST_FALSE_START, len(word) - 1)
            start = word[: chance.randint(shortest, len(word) - 1)]
            while (step := chance.choice(steps) * chance.choice((1, -1))) not in allowed:
                pass
            room = _room_for(start, cells, blank, step)
            if len(room) >= shortest:
                _write(cells, room, start[: len(room)])


def _room_for(letters: str, cells: list[str], first: int, step: int) -> range:
    """The cells from `first` on that can hold as many of the letters as possible."""
    cell = first
    for letter in letters:
        if not 0 <= cell < len(cells) or cells[cell] not in (BLANK, letter):
            break
        cell += step
    return range(first, cell, step)
