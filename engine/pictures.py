"""Puzzles, keys and recaps as PNG pictures."""

from gridhunt.engine.rendering.png import puzzle_png, recap_png
from gridhunt.engine.rendering.recap import Finder

__all__ = ["Finder", "puzzle_png", "recap_png"]
