"""Makes puzzles: `options` → `placing` → `filling` → `proofreading`.

`attempt` takes those steps at one size, and `generator` tries the sizes.
"""

from gridhunt.engine.making.generator import generate
from gridhunt.engine.making.options import fresh_seed
from gridhunt.engine.making.shapes import OUTLINES

__all__ = ["OUTLINES", "fresh_seed", "generate"]
