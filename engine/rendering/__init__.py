"""Puzzles as text. `png` and `pdf` are imported by name, as their libraries are slow to load."""

from gridhunt.engine.rendering.lettering import lower_grid
from gridhunt.engine.rendering.spreadsheet import puzzle_csv
from gridhunt.engine.rendering.text import key_grid, labelled, places_in_words, puzzle_text

__all__ = ["key_grid", "labelled", "lower_grid", "places_in_words", "puzzle_csv", "puzzle_text"]
