"""English for the kinds in `problems.solving`."""

from gridhunt.engine.limits import MOST_PLACES, in_units
from gridhunt.engine.problems import solving as kinds
from gridhunt.engine.problems.base import english


@english.register
def _solving_problem(problem: kinds.SolvingProblem) -> str:
    match problem:
        case kinds.TooManyPlaces():
            return (
                f"The words can be read in more than {MOST_PLACES:,} places. "
                "Raise the minimum length, or use a shorter list."
            )
        case kinds.UnreadableDictionary(path, cause):
            return f"Cannot read the dictionary {path}: {cause}."
        case kinds.DictionaryTooLarge(path, most_bytes):
            limit = in_units(most_bytes)
            return f"The dictionary {path} is larger than {limit}. Use a smaller file."
        case kinds.EmptyDictionary(path):
            return f"The dictionary {path} has no usable words. Write one word a line."
        case kinds.UnusableDictionary(path, refusal):
            return f"Cannot use the dictionary {path}. {refusal}"
        case kinds.NoDictionaries(folder):
            return (
                f"The folder {folder} has no dictionary. "
                "Name each file for its language, as in fr.txt or pt.txt."
            )
        case kinds.TwoDictionaries(first, second):
            return f"The dictionaries {first} and {second} are for the same language. Keep one."
    raise NotImplementedError(problem.__class__)
