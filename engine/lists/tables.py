"""Cuts up a list that has columns: CSV, TSV, a sheet, or a Markdown table."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridhunt.engine.lists import markup
from gridhunt.engine.lists.freehand import freehand_pieces, has_clue
from gridhunt.engine.lists.headers import Header, header_in
from gridhunt.engine.lists.pieces import Heading, Item, Line, Piece
from gridhunt.engine.lists.splitting import split_outside_quotes
from gridhunt.engine.problems import lists as problems

_DELIMITERS = "\t;,|"
_LINES_SAMPLED = 30
_CHARACTERS_SAMPLED = 1_000
_MOST_LINES_IN_A_CELL = 10


class Row(NamedTuple):
    """`cells` keep their spaces, so that a clue split at its own commas can be put together."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]

    def cell(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.cells) else self.cells[column].strip()


def table_pieces(lines: Sequence[Line]) -> Iterator[Piece] | None:
    """The pieces of a table, or None if the lines are not one."""
    top = _top(lines)
    for delimiter in _DELIMITERS:
        if found := _find_header(top, delimiter):
            return _under_header(lines, delimiter, *found)
    body = [line for line in top if markup.heading_in(line.text) is None]
    for delimiter in _DELIMITERS:
        rows = [row.filled for row in _rows(markup.without_counting(body), delimiter)]
        if len(rows) < 2 or any(has_clue(row[0]) for row in rows):
            continue
        if _are_words_and_clues(rows, delimiter):
            return _without_header(markup.without_counting(lines), delimiter)
        if all(len(row) == 2 for row in rows):
            return _two_columns_of_words(lines)
    return None


def has_header(lines: Sequence[Line]) -> bool:
    return any(_find_header(_top(lines), delimiter) for delimiter in _DELIMITERS)


def _top(lines: Sequence[Line]) -> list[Line]:
    """As much of a list as it takes to see its shape."""
    return [Line(line.number, line.text[:_CHARACTERS_SAMPLED]) for line in lines[:_LINES_SAMPLED]]


def _find_header(lines: Sequence[Line], delimiter: str) -> tuple[int, Header] | None:
    """The header's line and columns. Titles and notes may stand above it."""
    rows = list(_rows(lines, delimiter))
    headers = [
        (index, header)
        for index, row in enumerate(rows)
        if markup.heading_in(row.cell(0)) is None or row.cell(0).endswith(":")
        if (header := header_in([cell.strip() for cell in row.cells]))
    ]
    for index, header in sorted(headers, key=lambda found: not found[1].certain):
        above, below = rows[:index], rows[index + 1 :]
        # Titles have one cell and notes two ("Author", "Ana"); anything wider is the list.
        widest_above = max((len(row.filled) for row in above), default=0)
        if header.certain:
            fits = widest_above <= 2 and (bool(below) or len(rows[index].filled) == 2)
        else:
            fits = widest_above <= 1 and bool(below) and not has_clue(rows[index].filled[0])
        if fits:
            return rows[index].line, header
    return None


def _under_header(
    lines: Sequence[Line], delimiter: str, header_line: int, header: Header
) -> Iterator[Piece]:
    yield _columns_read(header_line, header)
    # Clues with bare commas in them spill over into columns that have no name.
    spills = delimiter != "\t" and header.clue_column == len(header.names) - 1
    unread: set[int] = set()
    for row in _rows(lines, delimiter):
        if row.line == header_line:
            continue
        text, clue = row.cell(header.word_column), row.cell(header.clue_column)
        if spills:
            clue = delimiter.join(row.cells[header.clue_column :]).strip(delimiter + " ")
        if row.line < header_line or tuple(map(str.strip, row.cells)) == header.names:
            written = " ".join(row.filled)
            yield Heading(row.line, markup.heading_in(written) or markup.unwrapped(written))
        elif (heading := _heading(row)) is not None:
            yield Heading(row.line, heading)
        else:
            yield _item(row.line, text, clue)
            width = len(header.names) if spills else len(row.cells)
            unread.update(column for column in range(width) if row.cell(column))
    if unread := unread - {header.word_column, header.clue_column}:
        yield _columns_unread(sorted(unread), header)


def _columns_read(line: int, header: Header) -> problems.ColumnsRead:
    clues = None if header.clue_column is None else header.names[header.clue_column]
    return problems.ColumnsRead(line, header.names[header.word_column], clues)


def _columns_unread(columns: Sequence[int], header: Header) -> problems.ColumnsPassedOver:
    names = dict(enumerate(header.names))
    return problems.ColumnsPassedOver(tuple(names.get(column) or column + 1 for column in columns))


def _are_words_and_clues(rows: Sequence[Sequence[str]], delimiter: str) -> bool:
    """Whether most rows are a short entry and then something as long as a sentence."""
    pairs = [row for row in rows if len(row) > 1]
    if delimiter != "," and any(len(row) > 2 for row in pairs):
        return False
    sentences = sum(
        len(second.split()) >= 3 > len(markup.without_bullet(first).split())
        for first, second, *_ in pairs
    )
    return 2 * sentences >= len(pairs) > max(1, len(rows) // 2) and (
        2 * sum(len(row) == 2 for row in pairs) > len(pairs)
    )


def _without_header(lines: Sequence[Line], delimiter: str) -> Iterator[Piece]:
    yield problems.SecondColumnIsClues()
    title_line = lines[0].number if markup.first_stands_apart(lines) else None
    for row in _rows(lines, delimiter):
        text, *clue = row.filled
        if (heading := _heading(row)) is not None:
            yield Heading(row.line, heading)
        elif row.line == title_line and not clue:
            yield Heading(row.line, text)
        else:
            yield _item(row.line, text, f"{delimiter} ".join(clue))


def _two_columns_of_words(lines: Sequence[Line]) -> Iterator[Piece]:
    yield problems.BothColumnsAreWords()
    yield from freehand_pieces(lines)


def _heading(row: Row) -> str | None:
    first, *others = row.filled
    if others and first.endswith(":"):
        return None
    return markup.heading_in(" ".join(row.filled) if first.startswith("# ") else first)


def _item(line: int, text: str, clue: str) -> Item:
    return Item(line, markup.unwrapped(markup.without_bullet(text)), " ".join(clue.split()))


def _rows(lines: Sequence[Line], delimiter: str) -> Iterator[Row]:
    """The rows that have something in them."""
    start = 0
    while start < len(lines):
        cells, length = _record(lines[start : start + _MOST_LINES_IN_A_CELL], delimiter)
        if any(map(str.strip, cells)):
            yield Row(lines[start].number, cells)
        start += length


def _record(lines: Sequence[Line], delimiter: str) -> tuple[list[str], int]:
    """The cells of the first record, and how many lines it takes up."""
    if '"' in lines[0].text:
        texts = (line.text.rstrip(" ") + "\n" for line in lines)
        records = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            return next(records), records.line_num
        except csv.Error:
            # A stray quote is only text: it must not swallow the rows below it.
            cells = split_outside_quotes(lines[0].text, re.compile(re.escape(delimiter)))
            return [markup.unwrapped(cell) if '"' in cell else cell for cell in cells], 1
    return lines[0].text.split(delimiter), 1
