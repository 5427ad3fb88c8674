"""Makes and solves word searches. Pure and synchronous; all chance comes from a seed."""

from gridhunt.engine.errors import BadInput, DoesNotFit
from gridhunt.engine.grid import Direction, Grid, Place
from gridhunt.engine.puzzle import Entry, Level, Puzzle

__all__ = ["BadInput", "Direction", "DoesNotFit", "Entry", "Grid", "Level", "Place", "Puzzle"]
