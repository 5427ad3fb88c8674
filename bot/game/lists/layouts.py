"""A player's own layout of a round's words."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from random import Random

from gridhunt.bot.game.work.deadline import check_time
from gridhunt.bot.model.limits import LARGEST_SIDE
from gridhunt.engine import DoesNotFit, Grid, Level, Puzzle
from gridhunt.engine.making import lay_out_again
from gridhunt.engine.solving import key_of

MORE_ROOM = 2  # rows and columns


def private_layout(
    puzzle: Puzzle, level: Level, language: str | None, listed: Collection[str], seed: int
) -> Puzzle:
    """As many words run each way as in `puzzle`, so every player's is equally hard.

    Words that are hard to lay out get a larger grid, and failing that the round's own, turned.
    """
    width = puzzle.grid.width
    for extra, side in enumerate((width, width, min(width + MORE_ROOM, LARGEST_SIDE))):
        check_time()
        model = replace(puzzle, grid=Grid(("X" * side,) * side))  # Only its size matters.
        with suppress(DoesNotFit):
            return lay_out_again(
                model, seed=seed + extra, level=level, language=language, avoid=listed
            )
    return _turned(puzzle, level, Random(seed))


def _turned(puzzle: Puzzle, level: Level, chance: Random) -> Puzzle:
    rows = ["".join(column) for column in zip(*puzzle.grid.rows, strict=True)]
    if level is not Level.EASY:  # There, no word may run backwards.
        down, across = chance.choices((1, -1), k=2)
        rows = [row[::across] for row in rows[::down]]
    grid = Grid(tuple(rows))
    found = key_of(grid, list(puzzle.key))
    return Puzzle(grid, puzzle.entries, {word: found[word] for word in puzzle.key})
