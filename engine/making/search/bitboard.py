"""Sets of cells held as the bits of one integer, numbered as in `lines`."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random


@lru_cache(maxsize=4096)
def ray(step: int, length: int) -> int:
    """`length` cells in a line from cell 0. Shifting it left moves it to any other cell."""
    return sum(1 << step * index for index in range(length))


def ray_starts(board: int, step: int, length: int) -> int:
    """The cells from which a ray stays on `board`."""
    starts = board
    for _ in range(length - 1):
        starts = starts >> step & board
    return starts


def cells_of(board: int) -> Iterator[int]:
    while board:
        cell = board.bit_length() - 1
        yield cell
        board ^= 1 << cell


def any_cell(board: int, chance: Random) -> int:
    """One cell, all equally likely: toss a coin for each until only one is left."""
    while board & (board - 1):
        board = board & chance.getrandbits(board.bit_length()) or board
    return board.bit_length() - 1
