"""Sentences for the kinds in `problems.rendering`."""

from gridhunt.engine.limits import MOST_SIDE_TO_MAKE
from gridhunt.engine.problems import rendering as kinds
from gridhunt.engine.problems.base import worded
from gridhunt.engine.problems.quoting import quoted
from gridhunt.engine.translation import _

_MOST_LETTERS_NAMED = 5


@worded.register
def _rendering_problem(problem: kinds.RenderingProblem) -> str:
    match problem:
        case kinds.NoPuzzles():
            return _("There are no puzzles to print. A book needs at least one.")
        case kinds.NoCells():
            return _("The grid has no cells, so there is nothing to draw. Give it some rows.")
        case kinds.UndrawableLetters(letters):
            named = " ".join(letters[:_MOST_LETTERS_NAMED])
            return _(
                "Pictures and PDFs cannot show the letters {named}: their font covers Latin, Greek "
                "and Cyrillic. Use the puzzle as text instead.",
                named=named,
            )
        case kinds.NotAColour(word, colour):
            return _(
                "The colour of {word} is {colour}. Write it like '#2374c4'.",
                word=word,
                colour=repr(colour),
            )
        case kinds.PictureTooLarge(width, height):
            return _(
                "This puzzle and its list need a picture of {width:,} × {height:,} pixels, which "
                "is too large. Make it a PDF, where the list runs on to more pages.",
                width=width,
                height=height,
            )
        case kinds.UnknownPaper(paper):
            return _("There is no paper called {paper}. Use a4 or letter.", paper=quoted(paper))
        case kinds.UnknownKeysPerPage(count):
            return _("Keys cannot go {count} to a page. Use 1 or 4.", count=count)
        case kinds.FitsNoPaper(height, width):
            limit = f"{MOST_SIDE_TO_MAKE}×{MOST_SIDE_TO_MAKE}"
            return _(
                "A grid of {height}×{width} fits no paper. Use {limit} or less.",
                height=height,
                width=width,
                limit=limit,
            )
    raise NotImplementedError(problem.__class__)
