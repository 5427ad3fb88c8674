"""The engine's sentences: a module for the kinds of each room."""

from gridhunt.engine.problems.wording import gridfiles, lists, making, rendering, solving, words

__all__ = ["gridfiles", "lists", "making", "rendering", "solving", "words"]
