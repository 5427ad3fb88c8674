"""Sentences for the kinds in `problems.gridfiles`."""

from gridhunt.engine.limits import MOST_PIXELS, MOST_SIDE_TO_MAKE, MOST_SIDE_TO_SOLVE
from gridhunt.engine.problems import gridfiles as kinds
from gridhunt.engine.problems.base import worded
from gridhunt.engine.problems.quoting import code_point, quoted
from gridhunt.engine.translation import _, ngettext


@worded.register
def _grid_problem(problem: kinds.GridProblem) -> str:
    match problem:
        case kinds.GridTooLarge():
            limit = f"{MOST_SIDE_TO_SOLVE:,}×{MOST_SIDE_TO_SOLVE:,}"
            return _(
                "The grid is larger than the limit of {limit}. Solve it in parts.", limit=limit
            )
        case kinds.GridHasNoLetters():
            return _("The grid has no letters. Write one row of letters a line.")
        case kinds.NotACell(row, character):
            shown = quoted(character) if character.isprintable() else code_point(character)
            return _(
                "Row {row} has {character}. A cell is a letter, or . if it is empty.",
                row=row,
                character=shown,
            )
        case kinds.SeveralInOneCell(row, text):
            return _(
                "Row {row} has {text} in one cell. A cell is a letter, or . if it is empty.",
                row=row,
                text=quoted(text),
            )
        case kinds.UnevenRow(row, cells, width):
            return ngettext(
                "Row {row} has {count} cell, but the grid is {width} wide. Mend that row; write . "
                "for an empty cell.",
                "Row {row} has {count} cells, but the grid is {width} wide. Mend that row; write . "
                "for an empty cell.",
                cells,
                row=row,
                width=width,
            )
        case kinds.MissingRow(row):
            return _("Row {row} is missing from the numbered rows. Paste them all.", row=row)
        case kinds.TextBesideGrid(text):
            return _("Left out the text beside the grid, from {text}.", text=quoted(text))
        case kinds.TextAboveGrid(line, text):
            return _(
                "Left out the text above the grid, from line {line}: {text}.",
                line=line,
                text=quoted(text),
            )
        case kinds.TextBelowGrid(line, text):
            return _(
                "Left out the text below the grid, from line {line}: {text}.",
                line=line,
                text=quoted(text),
            )
        case kinds.GridOnOneLine(height, width):
            return _(
                "The grid is on one line; it was read as {height}×{width}.",
                height=height,
                width=width,
            )
        case kinds.GridAmongText(first_line, last_line):
            return _(
                "Read lines {first_line} to {last_line} as the grid.",
                first_line=first_line,
                last_line=last_line,
            )
        case kinds.RowOrWord(line, text):
            return _(
                "Line {line}, {text}, could be a row of the grid or a word of the list. "
                "Make the rows equally long, and put a blank line between the grid and the list.",
                line=line,
                text=quoted(text),
            )
        case kinds.TwoGrids(line, other_line):
            return _(
                "The grid could begin at line {line} or at line {other_line}. "
                "Put spaces between its letters, or write “Words:” above the list.",
                line=line,
                other_line=other_line,
            )
        case kinds.NoGridInJson():
            return _("The JSON has no grid. Put its rows in a field named “grid”.")
        case kinds.SeveralPuzzles():
            return _("The JSON holds several puzzles. Save one of them in a file of its own.")
        case kinds.EmptyDrawing():
            return _("The shape has no cells. Draw it with # for a cell and . or a space around.")
        case kinds.DrawingTooLarge():
            limit = f"{MOST_SIDE_TO_MAKE}×{MOST_SIDE_TO_MAKE}"
            return _("The shape is drawn larger than {limit}. Draw it smaller.", limit=limit)
        case kinds.NotAShapeFile():
            return _("The shape's file cannot be read. Save it as PNG or JPEG, or draw it in text.")
        case kinds.PictureTooLarge():
            return _(
                "The picture is larger than the limit of {most} megapixels. Scale it down.",
                most=MOST_PIXELS // 1_000_000,
            )
        case kinds.DamagedPicture():
            return _("The picture is damaged. Save it again as PNG or JPEG.")
        case kinds.BlankPicture():
            return _("No shape stands out in the picture. Use a solid one on a plain background.")
    raise NotImplementedError(problem.__class__)
