"""Problems with the text of a grid or a shape."""

from gridhunt.engine.problems.base import EngineProblem


class GridProblem(EngineProblem):
    """A refusal or a remark of `gridfiles`."""


class GridTooLarge(GridProblem):
    pass


class GridHasNoLetters(GridProblem):
    pass


class NotACell(GridProblem):
    row: int
    character: str


class SeveralInOneCell(GridProblem):
    row: int
    text: str


class UnevenRow(GridProblem):
    row: int
    cells: int
    width: int


class MissingRow(GridProblem):
    row: int


class TextBesideGrid(GridProblem):
    text: str


class TextAboveGrid(GridProblem):
    line: int
    text: str


class TextBelowGrid(GridProblem):
    line: int
    text: str


class GridOnOneLine(GridProblem):
    height: int
    width: int


class GridAmongText(GridProblem):
    """Where a puzzle's file was split."""

    first_line: int
    last_line: int


class RowOrWord(GridProblem):
    line: int
    text: str


class TwoGrids(GridProblem):
    """Either block of lines could be the grid, and the other its list."""

    line: int
    other_line: int


class NoGridInJson(GridProblem):
    pass


class SeveralPuzzles(GridProblem):
    pass


class EmptyDrawing(GridProblem):
    pass


class DrawingTooLarge(GridProblem):
    pass


class NotAShapeFile(GridProblem):
    pass


class PictureTooLarge(GridProblem):
    pass


class DamagedPicture(GridProblem):
    pass


class BlankPicture(GridProblem):
    pass
