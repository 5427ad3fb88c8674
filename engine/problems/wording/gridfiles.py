"""English for the kinds in `problems.gridfiles`."""

from gridhunt.engine.limits import MOST_SIDE_TO_MAKE, MOST_SIDE_TO_SOLVE
from gridhunt.engine.problems import gridfiles as kinds
from gridhunt.engine.problems.base import english
from gridhunt.engine.problems.quoting import code_point, quoted

_WHAT_A_CELL_IS = "A cell is a letter, or . if it is empty."
_MEND_THE_ROW = "Mend that row; write . for an empty cell."


@english.register
def _grid_problem(problem: kinds.GridProblem) -> str:
    match problem:
        case kinds.GridTooLarge():
            limit = f"{MOST_SIDE_TO_SOLVE:,}×{MOST_SIDE_TO_SOLVE:,}"
            return f"The grid is larger than the limit of {limit}. Solve it in parts."
        case kinds.GridHasNoLetters():
            return "The grid has no letters. Write one row of letters a line."
        case kinds.NotACell(row, character):
            shown = quoted(character) if character.isprintable() else code_point(character)
            return f"Row {row} has {shown}. {_WHAT_A_CELL_IS}"
        case kinds.SeveralInOneCell(row, text):
            return f"Row {row} has {quoted(text)} in one cell. {_WHAT_A_CELL_IS}"
        case kinds.UnevenRow(row, 1, width):
            return f"Row {row} has 1 cell, but the grid is {width} wide. {_MEND_THE_ROW}"
        case kinds.UnevenRow(row, cells, width):
            return f"Row {row} has {cells} cells, but the grid is {width} wide. {_MEND_THE_ROW}"
        case kinds.MissingRow(row):
            return f"Row {row} is missing from the numbered rows. Paste them all."
        case kinds.TextBesideGrid(text):
            return f"Left out the text beside the grid, from {quoted(text)}."
        case kinds.TextAboveGrid(line, text):
            return f"Left out the text above the grid, from line {line}: {quoted(text)}."
        case kinds.TextBelowGrid(line, text):
            return f"Left out the text below the grid, from line {line}: {quoted(text)}."
        case kinds.GridOnOneLine(height, width):
            return f"The grid is on one line; it was read as {height}×{width}."
        case kinds.GridAmongText(first_line, last_line):
            return f"Read lines {first_line} to {last_line} as the grid."
        case kinds.RowOrWord(line, text):
            return (
                f"Line {line}, {quoted(text)}, could be a row of the grid or a word of the list. "
                "Make the rows equally long, and put a blank line between the grid and the list."
            )
        case kinds.TwoGrids(line, other_line):
            return (
                f"The grid could begin at line {line} or at line {other_line}. "
                "Put spaces between its letters, or write “Words:” above the list."
            )
        case kinds.NoGridInJson():
            return "The JSON has no grid. Put its rows in a field named “grid”."
        case kinds.EmptyDrawing():
            return "The shape has no cells. Draw it with # for a cell and . or a space around."
        case kinds.DrawingTooLarge():
            limit = f"{MOST_SIDE_TO_MAKE}×{MOST_SIDE_TO_MAKE}"
            return f"The shape is drawn larger than {limit}. Draw it smaller."
    raise NotImplementedError(problem.__class__)
