"""English for the kinds in `problems.making`."""

from collections.abc import Sequence

from gridhunt.engine.limits import FEWEST_LETTERS_TO_MAKE, MOST_SIDE_TO_MAKE, MOST_WORDS_TO_MAKE
from gridhunt.engine.problems import making as kinds
from gridhunt.engine.problems.base import english
from gridhunt.engine.problems.quoting import excerpt, quoted

_MOST_WORDS_NAMED = 12


@english.register
def _option_problem(problem: kinds.OptionProblem) -> str:
    match problem:
        case kinds.NoWords():
            return "There are no words to hide. Give at least one."
        case kinds.TooManyWordsToMake():
            return f"A puzzle holds at most {MOST_WORDS_TO_MAKE:,} words. Split the list."
        case kinds.CannotBeHidden(text):
            return (
                f"{quoted(text)} cannot be hidden: a word has {FEWEST_LETTERS_TO_MAKE} to "
                f"{MOST_SIDE_TO_MAKE} letters. Leave it out."
            )
        case kinds.ImpossibleSize(height, width):
            return f"A grid cannot be {height}×{width}. Choose sides from 1 to {MOST_SIDE_TO_MAKE}."
        case kinds.UnknownLevel(name):
            return f"There is no level {quoted(name)}. Choose easy, normal or hard."
        case kinds.UnknownShape(name, names):
            return f"There is no shape {quoted(name)}. Choose from: {', '.join(names)}."
        case kinds.SecretTooLong():
            return "The secret is longer than the largest grid. Shorten it."
        case kinds.SecretHasNoLetters():
            return "The secret has no letters. Write it in words."
        case kinds.UnspellableSecret(text, reason):
            return f"The secret {quoted(text)} {reason}."
    raise NotImplementedError(problem.__class__)


@english.register
def _misfit(misfit: kinds.Misfit) -> str:
    if misfit.larger_side:
        return f"{_cause(misfit)} Size {misfit.larger_side} holds everything."
    return f"{_cause(misfit)} No size holds it all; leave some out."


@english.register
def _gave_up(problem: kinds.GaveUp) -> str:
    match problem:
        case kinds.NoQuickFit(height, width):
            return f"The words do not fit a {height}×{width} grid. Use fewer, or a larger size."
        case kinds.NoOtherLayout(height, width):
            return (
                f"No other layout of these words was found for a {height}×{width} grid. "
                "Use fewer, or a larger size."
            )
    raise NotImplementedError(problem.__class__)


def _cause(misfit: kinds.Misfit) -> str:
    grid = f"{misfit.height}×{misfit.width} {'shape' if misfit.is_shaped else 'grid'}"
    match misfit:
        case kinds.WordsTooLong(words=[word]):
            return f"{excerpt(word)} is too long for the {grid}."
        case kinds.WordsTooLong(words=words):
            return f"{_named(words)} are too long for the {grid}."
        case kinds.NoRoom(words=words, letters=letters, cells=cells):
            crowding = f"{letters:,} letters for {cells:,} cells"
            if words:
                return f"The {grid} has no room for {_named(words)} ({crowding})."
            return f"The {grid} has no room for the secret ({crowding})."
        case kinds.StraysRemain(has_secret=True):
            return (
                f"In the {grid}, the words and the secret keep spelling an obscenity "
                "or a listed word by chance."
            )
        case kinds.StraysRemain():
            return (
                f"In the {grid}, the words keep spelling an obscenity or a listed word by chance."
            )
    raise NotImplementedError(misfit.__class__)


def _named(words: Sequence[str]) -> str:
    names = ", ".join(map(excerpt, words[:_MOST_WORDS_NAMED]))
    unnamed = len(words) - _MOST_WORDS_NAMED
    return f"{names} and {unnamed:,} more" if unnamed > 0 else names
