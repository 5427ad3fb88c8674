"""Puzzles, keys and recaps as PNG pictures."""

from gridhunt.engine.rendering.png import puzzle_png, recap_png

__all__ = ["puzzle_png", "recap_png"]
