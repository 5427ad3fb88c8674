"""Makes puzzles: `options` → `placing` → `filling` → `proofreading`.

`attempt` takes those steps at one size, and `generator` tries the sizes.
"""

from gridhunt.engine.making.generator import also_readable, generate, generate_quickly
from gridhunt.engine.making.layouts import directions_of, lay_out_again, lays_out_quickly
from gridhunt.engine.making.options import fresh_seed
from gridhunt.engine.making.shapes import OUTLINES

__all__ = [
    "OUTLINES",
    "also_readable",
    "directions_of",
    "fresh_seed",
    "generate",
    "generate_quickly",
    "lay_out_again",
    "lays_out_quickly",
]
