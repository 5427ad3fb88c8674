"""Sentences for the kinds in `problems.solving`."""

from gridhunt.engine.limits import MOST_PLACES, in_units
from gridhunt.engine.problems import solving as kinds
from gridhunt.engine.problems.base import worded
from gridhunt.engine.translation import _


@worded.register
def _solving_problem(problem: kinds.SolvingProblem) -> str:
    match problem:
        case kinds.TooManyPlaces():
            return _(
                "The words can be read in more than {most:,} places. "
                "Raise the minimum length, or use a shorter list.",
                most=MOST_PLACES,
            )
        case kinds.UnreadableDictionary(path, cause):
            return _("Cannot read the dictionary {path}: {cause}.", path=path, cause=cause)
        case kinds.DictionaryTooLarge(path, most_bytes):
            limit = in_units(most_bytes)
            return _(
                "The dictionary {path} is larger than {limit}. Use a smaller file.",
                path=path,
                limit=limit,
            )
        case kinds.EmptyDictionary(path):
            return _("The dictionary {path} has no usable words. Write one word a line.", path=path)
        case kinds.UnusableDictionary(path, refusal):
            return _(
                "Cannot use the dictionary {path}. {reason}", path=path, reason=worded(refusal)
            )
        case kinds.NoDictionaries(folder):
            return _(
                "The folder {folder} has no dictionary. "
                "Name each file for its language, as in fr.txt or pt.txt.",
                folder=folder,
            )
        case kinds.TwoDictionaries(first, second):
            return _(
                "The dictionaries {first} and {second} are for the same language. Keep one.",
                first=first,
                second=second,
            )
    raise NotImplementedError(problem.__class__)
