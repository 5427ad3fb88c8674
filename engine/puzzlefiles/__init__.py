"""Reads a file that holds a grid and its list: in either order, side by side, or as JSON."""

from gridhunt.engine.puzzlefiles.reading import PuzzleFile, read_puzzle

__all__ = ["PuzzleFile", "read_puzzle"]
