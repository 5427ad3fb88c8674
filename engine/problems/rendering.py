"""Problems with drawing a puzzle as a picture or a PDF."""

from gridhunt.engine.problems.base import EngineProblem


class RenderingProblem(EngineProblem):
    """A refusal of `rendering`."""


class NoPuzzles(RenderingProblem):
    pass


class NoCells(RenderingProblem):
    pass


class UndrawableLetters(RenderingProblem):
    letters: tuple[str, ...]


class NotAColour(RenderingProblem):
    word: str
    colour: str


class PictureTooLarge(RenderingProblem):
    width: float
    height: float


class UnknownPaper(RenderingProblem):
    paper: str


class UnknownKeysPerPage(RenderingProblem):
    count: int


class FitsNoPaper(RenderingProblem):
    height: int
    width: int
