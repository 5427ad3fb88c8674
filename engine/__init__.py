"""Makes and solves word searches. Pure and synchronous; all chance comes from a seed."""

from gridhunt.engine.dictionary import Dictionary
from gridhunt.engine.errors import BadInput, DoesNotFit
from gridhunt.engine.generator import generate
from gridhunt.engine.grid import Direction, Grid, Place
from gridhunt.engine.puzzle import Entry, Level, Puzzle
from gridhunt.engine.solver import solve

__all__ = [
    "BadInput",
    "Dictionary",
    "Direction",
    "DoesNotFit",
    "Entry",
    "Grid",
    "Level",
    "Place",
    "Puzzle",
    "generate",
    "solve",
]
