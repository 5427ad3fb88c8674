"""Reads a grid as people save it."""

from collections.abc import Sequence

from gridhunt.engine.decoding import decode
from gridhunt.engine.grid import Grid


def read_grid(data: bytes | str, language: str | None = None) -> Grid:
    text = decode(data, language).text if isinstance(data, bytes) else data
    return grid_of([line.replace(" ", "") for line in text.splitlines() if line.strip()])


def grid_of(rows: Sequence[str], language: str | None = None) -> Grid:
    return Grid(tuple(row.upper() for row in rows))
