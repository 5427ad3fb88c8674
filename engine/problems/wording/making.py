"""Sentences for the kinds in `problems.making`."""

from collections.abc import Sequence

from gridhunt.engine.grid import Direction
from gridhunt.engine.limits import FEWEST_LETTERS_TO_MAKE, MOST_SIDE_TO_MAKE, MOST_WORDS_TO_MAKE
from gridhunt.engine.problems import making as kinds
from gridhunt.engine.problems.base import worded, worded_about
from gridhunt.engine.problems.quoting import excerpt, quoted
from gridhunt.engine.translation import _

_MOST_WORDS_NAMED = 12


@worded.register
def _option_problem(problem: kinds.OptionProblem) -> str:
    match problem:
        case kinds.NoWords():
            return _("There are no words to hide. Give at least one.")
        case kinds.TooManyWordsToMake():
            return _(
                "A puzzle holds at most {most:,} words. Split the list.", most=MOST_WORDS_TO_MAKE
            )
        case kinds.CannotBeHidden(text):
            return _(
                "{text} cannot be hidden: a word has {fewest} to {most} letters. Leave it out.",
                text=quoted(text),
                fewest=FEWEST_LETTERS_TO_MAKE,
                most=MOST_SIDE_TO_MAKE,
            )
        case kinds.ImpossibleSize(height, width):
            return _(
                "A grid cannot be {height}×{width}. Choose sides from 1 to {most}.",
                height=height,
                width=width,
                most=MOST_SIDE_TO_MAKE,
            )
        case kinds.UnknownLevel(name):
            # Translators: the levels are typed, and stay.
            return _("There is no level {name}. Choose easy, normal or hard.", name=quoted(name))
        case kinds.UnknownDirection(name):
            return _(
                "There is no direction {name}. Choose from: {names}.",
                name=quoted(name),
                names=", ".join(Direction),
            )
        case kinds.ImpossiblePick(wanted, words):
            return _(
                "The list cannot give a pick of {wanted:,}. Pick from 1 to {most:,}.",
                wanted=wanted,
                most=words,
            )
        case kinds.TakesTooLong():
            return _(
                "No grid was found quickly, since so many words keep spelling each other or an "
                "obscenity by chance. Use fewer or longer words, or a larger size; "
                "or add --patient to search on."
            )
        case kinds.UnknownShape(name, names):
            return _(
                "There is no shape {name}. Choose from: {names}.",
                name=quoted(name),
                names=", ".join(names),
            )
        case kinds.SecretTooLong():
            return _("The secret is longer than the largest grid. Shorten it.")
        case kinds.SecretHasNoLetters():
            return _("The secret has no letters. Write it in words.")
        case kinds.UnspellableSecret(text, reason):
            # Translators: {reason} is a whole sentence about the secret. Put it after a colon.
            return _("The secret {reason}", reason=worded_about(reason, quoted(text)))
    raise NotImplementedError(problem.__class__)


@worded.register
def _misfit(misfit: kinds.Misfit) -> str:
    if side := misfit.larger_side:
        remedy = _("Size {side} holds everything.", side=side)
    else:
        remedy = _("No size holds it all; leave some out.")
    cause = _cause_in_shape(misfit) if misfit.is_shaped else _cause_in_grid(misfit)
    return f"{cause} {remedy}"


@worded.register
def _gave_up(problem: kinds.GaveUp) -> str:
    match problem:
        case kinds.NoQuickFit(height, width):
            return _(
                "The words do not fit a {height}×{width} grid. Use fewer, or a larger size.",
                height=height,
                width=width,
            )
        case kinds.NoOtherLayout(height, width):
            return _(
                "No other layout of these words was found for a {height}×{width} grid. "
                "Use fewer, or a larger size.",
                height=height,
                width=width,
            )
    raise NotImplementedError(problem.__class__)


def _cause_in_grid(misfit: kinds.Misfit) -> str:
    size = f"{misfit.height}×{misfit.width}"
    match misfit:
        case kinds.WordsTooLong(words=[word]):
            return _("{word} is too long for the {size} grid.", word=excerpt(word), size=size)
        case kinds.WordsTooLong(words=words):
            return _("{words} are too long for the {size} grid.", words=_named(words), size=size)
        case kinds.NoRoom(words=[]):
            return _(
                "The {size} grid has no room for the secret ({crowding}).",
                size=size,
                crowding=_crowding(misfit),
            )
        case kinds.NoRoom(words=words):
            # Translators: {size} is like "10×10", and {crowding} like "120 letters for 100 cells".
            return _(
                "The {size} grid has no room for {words} ({crowding}).",
                size=size,
                words=_named(words),
                crowding=_crowding(misfit),
            )
        case kinds.StraysRemain(has_secret=True):
            return _(
                "In the {size} grid, the words and the secret keep spelling an obscenity or a "
                "listed word by chance.",
                size=size,
            )
        case kinds.StraysRemain():
            return _(
                "In the {size} grid, the words keep spelling an obscenity or a listed "
                "word by chance.",
                size=size,
            )
    raise NotImplementedError(misfit.__class__)


def _cause_in_shape(misfit: kinds.Misfit) -> str:
    size = f"{misfit.height}×{misfit.width}"
    match misfit:
        case kinds.WordsTooLong(words=[word]):
            return _("{word} is too long for the {size} shape.", word=excerpt(word), size=size)
        case kinds.WordsTooLong(words=words):
            return _("{words} are too long for the {size} shape.", words=_named(words), size=size)
        case kinds.NoRoom(words=[]):
            return _(
                "The {size} shape has no room for the secret ({crowding}).",
                size=size,
                crowding=_crowding(misfit),
            )
        case kinds.NoRoom(words=words):
            return _(
                "The {size} shape has no room for {words} ({crowding}).",
                size=size,
                words=_named(words),
                crowding=_crowding(misfit),
            )
        case kinds.StraysRemain(has_secret=True):
            return _(
                "In the {size} shape, the words and the secret keep spelling an obscenity or a "
                "listed word by chance.",
                size=size,
            )
        case kinds.StraysRemain():
            return _(
                "In the {size} shape, the words keep spelling an obscenity or a listed "
                "word by chance.",
                size=size,
            )
    raise NotImplementedError(misfit.__class__)


def _crowding(misfit: kinds.NoRoom) -> str:
    # Translators: where nouns decline, write it like "letters: 90, cells: 64".
    return _("{letters:,} letters for {cells:,} cells", letters=misfit.letters, cells=misfit.cells)


def _named(words: Sequence[str]) -> str:
    names = ", ".join(map(excerpt, words[:_MOST_WORDS_NAMED]))
    unnamed = len(words) - _MOST_WORDS_NAMED
    return _("{names} and {count:,} more", names=names, count=unnamed) if unnamed > 0 else names
