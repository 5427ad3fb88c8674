"""A puzzle as CSV, with a cell of the spreadsheet for each cell of the grid."""

import csv
import unicodedata
from io import StringIO

from gridhunt.engine.grid import EMPTY, Grid
from gridhunt.engine.puzzle import Entry, Puzzle
from gridhunt.engine.rendering import wording
from gridhunt.engine.rendering.lettering import in_worksheet_order, lengths, lowered
from gridhunt.engine.rendering.text import key_grid, word_as_shown
from gridhunt.engine.translation import _

_FORMULA_STARTS = ("=", "+", "-", "@")


def puzzle_csv(puzzle: Puzzle, *, title: str = "", key: bool = False, lower: bool = False) -> str:
    """The grid and what to look for. With `key`, the solved grid and each word's place follow."""
    puzzle = lowered(puzzle) if lower else puzzle
    entries, table = in_worksheet_order(puzzle), _Table()
    table.texts(title)
    table.grid(puzzle.grid)
    secret = puzzle.secret and wording.secret_to_find(len(puzzle.secret))
    table.texts(wording.ways(puzzle.directions), secret)
    table.texts(_(wording.WORD_LIST), *(_prompt(entry, puzzle.language) for entry in entries))
    if key:
        table.texts(_(wording.KEY), puzzle.secret and wording.secret_found(puzzle.secret))
        table.grid(key_grid(puzzle))
        places = [
            [word_as_shown(entry.word, puzzle), *wording.place_in_columns(place)]
            for entry in entries
            for place in puzzle.key.get(entry.word, ())
        ]
        table.rows([list(map(_, wording.KEY_COLUMNS)), *places])
    return "\r\n".join(table.blocks)


def _prompt(entry: Entry, language: str | None) -> str:
    return f"{entry.clue} ({lengths(entry, language)})" if entry.clue else entry.text


class _Table:
    """Blocks of rows, none of which a spreadsheet would run as a formula."""

    def __init__(self) -> None:
        self.blocks: list[str] = []

    def texts(self, *texts: str) -> None:
        """Each quoted and alone in its row, so it stays one cell where `;` divides cells too."""
        self.rows([[text] for text in texts if text.strip()], always_quoted=True)

    def grid(self, grid: Grid) -> None:
        self.rows([[cell.replace(EMPTY, "") for cell in row] for row in grid.rows])

    def rows(self, rows: list[list[str]], always_quoted: bool = False) -> None:
        if rows:
            file = StringIO()
            writer = csv.writer(file, quoting=csv.QUOTE_ALL if always_quoted else csv.QUOTE_MINIMAL)
            writer.writerows(map(_as_text, row) for row in rows)
            self.blocks.append(file.getvalue())


def _as_text(cell: str) -> str:
    line = "".join(filter(str.isprintable, " ".join(cell.split()))).strip()
    is_formula = unicodedata.normalize("NFKC", line).startswith(_FORMULA_STARTS)
    return "'" + line if is_formula else line
