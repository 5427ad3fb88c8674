"""English for the kinds in `problems.rendering`."""

from gridhunt.engine.limits import MOST_SIDE_TO_MAKE
from gridhunt.engine.problems import rendering as kinds
from gridhunt.engine.problems.base import english
from gridhunt.engine.problems.quoting import quoted

_MOST_LETTERS_NAMED = 5


@english.register
def _rendering_problem(problem: kinds.RenderingProblem) -> str:
    match problem:
        case kinds.NoPuzzles():
            return "There are no puzzles to print. A book needs at least one."
        case kinds.NoCells():
            return "The grid has no cells, so there is nothing to draw. Give it some rows."
        case kinds.UndrawableLetters(letters):
            named = " ".join(letters[:_MOST_LETTERS_NAMED])
            return (
                f"Pictures and PDFs cannot show the letters {named}: their font covers "
                "Latin, Greek and Cyrillic. Use the puzzle as text instead."
            )
        case kinds.NotAColour(word, colour):
            return f"The colour of {word} is {colour!r}. Write it like '#2374c4'."
        case kinds.PictureTooLarge(width, height):
            return (
                f"This puzzle and its list need a picture of {width:,} × {height:,} pixels, "
                "which is too large. Make it a PDF, where the list runs on to more pages."
            )
        case kinds.UnknownPaper(paper):
            return f"There is no paper called {quoted(paper)}. Use a4 or letter."
        case kinds.UnknownKeysPerPage(count):
            return f"Keys cannot go {count} to a page. Use 1 or 4."
        case kinds.FitsNoPaper(height, width):
            limit = f"{MOST_SIDE_TO_MAKE}×{MOST_SIDE_TO_MAKE}"
            return f"A grid of {height}×{width} fits no paper. Use {limit} or less."
    raise NotImplementedError(problem.__class__)
