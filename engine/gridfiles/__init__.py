"""Reads a grid or a shape as people paste or save it."""

from gridhunt.engine.gridfiles.drawing import Drawing, Silhouette, read_drawing
from gridhunt.engine.gridfiles.reading import read_grid, read_grid_with_remarks
from gridhunt.engine.gridfiles.rows import grid_of
from gridhunt.engine.gridfiles.shape_files import read_shape

__all__ = [
    "Drawing",
    "Silhouette",
    "grid_of",
    "read_drawing",
    "read_grid",
    "read_grid_with_remarks",
    "read_shape",
]
