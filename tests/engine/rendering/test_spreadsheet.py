import csv
from dataclasses import replace
from io import StringIO

import pytest

from gridhunt.engine import Direction, Entry, Grid, Place, Puzzle
from gridhunt.engine.rendering import puzzle_csv

BIRDS = Puzzle(
    Grid((".HI", "OWL")),
    (Entry("OWL", "owl", 'Says "hoo", at night'),),
    {"OWL": (Place(2, 1, Direction.E),)},
    secret="HI",
    directions=(Direction.E,),
)


def rows_of(text, delimiter=","):
    return list(csv.reader(StringIO(text, newline=""), delimiter=delimiter))


def test_each_letter_has_a_cell_and_nothing_is_given_away():
    assert rows_of(puzzle_csv(BIRDS, title="Birds")) == [
        ["Birds"],
        [],
        ["", "H", "I"],
        ["O", "W", "L"],
        [],
        ["Every word runs this way: right →"],
        ["Secret message: the first 2 letters left over, row by row."],
        [],
        ["Words to find:"],
        ['Says "hoo", at night (3)'],
    ]


def test_the_key_follows_the_puzzle():
    puzzle, both = (puzzle_csv(BIRDS, key=key, lower=True) for key in (False, True))
    assert [row for row in rows_of(both.removeprefix(puzzle)) if row] == [
        ["Key:"],
        ["Secret message: hi"],
        ["", "*", "*"],
        ["o", "w", "l"],
        ["Word", "Row", "Column", "Direction"],
        ["owl", "2", "1", "e"],
    ]


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    "text",
    ["=1+1", "+1", "-1", "@SUM(1)", " \t=1", "\0=1", "＝1", "a;=1", 'a";=1', "a\r=1", "a,=1"],
)
def test_no_text_becomes_a_formula_whatever_divides_the_cells(text, delimiter):
    puzzle = replace(BIRDS, entries=(Entry("OWL", "owl", text), Entry("HI", text)))
    rows = rows_of(puzzle_csv(puzzle, title=text, key=True), delimiter)
    assert "1" in rows[0][0]
    assert [cell for row in rows for cell in row if cell.strip().startswith(tuple("=+-@＝"))] == []
