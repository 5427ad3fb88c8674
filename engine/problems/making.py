"""Problems with what a puzzle was asked to be."""

from gridhunt.engine.problems.base import EngineProblem
from gridhunt.engine.problems.words import CharacterReason


class OptionProblem(EngineProblem):
    """An option that no puzzle could have."""


class NoWords(OptionProblem):
    pass


class TooManyWordsToMake(OptionProblem):
    pass


class CannotBeHidden(OptionProblem):
    text: str


class ImpossibleSize(OptionProblem):
    height: int
    width: int


class UnknownLevel(OptionProblem):
    name: str


class UnknownDirection(OptionProblem):
    name: str


class ImpossiblePick(OptionProblem):
    wanted: int
    words: int


class TakesTooLong(OptionProblem):
    """Only for a caller who asked not to wait."""


class UnknownShape(OptionProblem):
    name: str
    names: tuple[str, ...]


class SecretTooLong(OptionProblem):
    pass


class SecretHasNoLetters(OptionProblem):
    pass


class UnspellableSecret(OptionProblem):
    text: str
    reason: CharacterReason


class Misfit(EngineProblem):
    """Why a size is too small. A square of `larger_side` holds everything, if any does."""

    height: int
    width: int
    is_shaped: bool
    larger_side: int | None


class WordsTooLong(Misfit):
    words: tuple[str, ...]


class NoRoom(Misfit):
    """For these words or, if there are none, for the secret."""

    words: tuple[str, ...]
    letters: int
    cells: int


class StraysRemain(Misfit):
    """Every arrangement spelled an obscenity, or a second place for a word."""

    has_secret: bool


class GaveUp(EngineProblem):
    """A search that was allowed little work ended without a puzzle."""

    height: int
    width: int


class NoQuickFit(GaveUp):
    pass


class NoOtherLayout(GaveUp):
    pass
