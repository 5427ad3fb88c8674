"""Makes puzzles: options → place → fill → proofread."""

from gridhunt.engine.making.generator import fresh_seed, generate
from gridhunt.engine.making.shapes import OUTLINES

__all__ = ["OUTLINES", "fresh_seed", "generate"]
