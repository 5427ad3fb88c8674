"""Bonus words: dictionary words that happen to be in a puzzle's grid."""

from collections.abc import Iterable
from functools import lru_cache
from importlib import resources
from pathlib import Path

from gridhunt.engine.errors import BadInput
from gridhunt.engine.grid import Cell, Place
from gridhunt.engine.lists import FOR_SOLVING, read_list
from gridhunt.engine.problems import solving as problems
from gridhunt.engine.puzzle import Puzzle
from gridhunt.engine.solving.solver import solve
from gridhunt.engine.words import Dictionary, english_words, is_obscene

FEWEST_LETTERS = 4


@lru_cache(maxsize=2)
def bonus_dictionary(path: Path | None = None) -> Dictionary:
    """The built-in words without names and abbreviations, or those of an operator's file."""
    words = _common_english() if path is None else _words_in(path)
    return Dictionary(word for word in words if len(word) >= FEWEST_LETTERS)


def bonus_words(puzzle: Puzzle, dictionary: Dictionary) -> dict[str, tuple[Place, ...]]:
    """The words that earn a bonus, each with its places that are outside any one listed word."""
    listed = [set(place.cells(len(word))) for word in puzzle.key for place in puzzle.key[word]]
    bonuses = {}
    for word, places in solve(puzzle.grid, dictionary, min_length=FEWEST_LETTERS).items():
        if word in puzzle.key or is_obscene(word):
            continue
        outside = tuple(place for place in places if not _inside(place.ends(len(word)), listed))
        if outside:
            bonuses[word] = outside
    return bonuses


def _inside(ends: tuple[Cell, Cell], listed: list[set[Cell]]) -> bool:
    return any(cells.issuperset(ends) for cells in listed)


def _common_english() -> Iterable[str]:
    file = resources.files("gridhunt.engine.words") / "data/abbreviations.txt"
    abbreviations = set(file.read_text(encoding="utf-8").split())
    return (word for word in english_words() if word.islower() and word not in abbreviations)


def _words_in(path: Path) -> Iterable[str]:
    try:
        with path.open("rb") as file:
            data = file.read(FOR_SOLVING.file_bytes + 1)
    except OSError as error:
        raise BadInput(problems.UnreadableDictionary(path, error.strerror)) from None
    if len(data) > FOR_SOLVING.file_bytes:
        raise BadInput(problems.DictionaryTooLarge(path, FOR_SOLVING.file_bytes))
    entries = read_list(data, limits=FOR_SOLVING).entries
    if not any(len(entry.word) >= FEWEST_LETTERS for entry in entries):
        raise BadInput(problems.EmptyDictionary(path))
    return (entry.word for entry in entries)
