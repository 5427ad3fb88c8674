"""Problems with searching a grid, and with an operator's dictionary."""

from pathlib import Path

from gridhunt.engine.errors import Problem
from gridhunt.engine.problems.base import EngineProblem


class SolvingProblem(EngineProblem):
    """A refusal of `solving`."""


class TooManyPlaces(SolvingProblem):
    pass


class UnreadableDictionary(SolvingProblem):
    path: Path
    cause: str | None


class DictionaryTooLarge(SolvingProblem):
    path: Path
    most_bytes: int


class EmptyDictionary(SolvingProblem):
    path: Path


class UnusableDictionary(SolvingProblem):
    """`refusal` is what reading the file as a list came to."""

    path: Path
    refusal: Problem


class NoDictionaries(SolvingProblem):
    folder: Path


class TwoDictionaries(SolvingProblem):
    first: Path
    second: Path
