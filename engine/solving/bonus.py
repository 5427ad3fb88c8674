"""Bonus words: dictionary words that happen to be in a puzzle's grid."""

from gridhunt.engine.grid import Cell, Place
from gridhunt.engine.puzzle import Puzzle
from gridhunt.engine.solving.bonus_dictionaries import FEWEST_LETTERS
from gridhunt.engine.solving.solver import solve
from gridhunt.engine.words import Dictionary, is_obscene


def bonus_words(
    puzzle: Puzzle, dictionary: Dictionary, language: str | None = None
) -> dict[str, tuple[Place, ...]]:
    """The words that earn a bonus, each with its places that are outside any one listed word."""
    listed = [set(place.cells(len(word))) for word in puzzle.key for place in puzzle.key[word]]
    language = language or dictionary.language
    bonuses = {}
    for word, places in solve(puzzle.grid, dictionary, min_length=FEWEST_LETTERS).items():
        if word in puzzle.key or is_obscene(word, language):
            continue
        outside = tuple(place for place in places if not _inside(place.ends(len(word)), listed))
        if outside:
            bonuses[word] = outside
    return bonuses


def _inside(ends: tuple[Cell, Cell], listed: list[set[Cell]]) -> bool:
    return any(cells.issuperset(ends) for cells in listed)
