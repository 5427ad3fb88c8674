"""Cuts off a word list that stands beside a grid, as on a worksheet or in a spreadsheet."""

import re
from collections import Counter
from collections.abc import Sequence

from gridhunt.engine.gridfiles.rows import DELIMITERS, undelimited

# Fewer rows or cells than this could be a coincidence in a grid whose empty cells are spaces.
FEWEST_CELLS = 3

_TWO_LETTERS = re.compile(r"[^\W\d]{2}")
_EVENLY_SPACED = re.compile(r"\S(?: \S)++")


def beside_the_grid(lines: Sequence[str]) -> list[str]:
    """For each line, the text that follows its cells; none unless most lines agree on a width."""
    parts = [_parted(line) for line in lines]
    widths = Counter(width for width, _ in parts if width >= FEWEST_CELLS)
    usual, rows = max(widths.items(), key=lambda item: item[1], default=(0, 0))
    agreed = rows >= FEWEST_CELLS and 2 * rows > sum(map(bool, lines))
    return [rest if agreed and width == usual else "" for width, rest in parts]


def _parted(line: str) -> tuple[int, str]:
    """How many separated cells the line begins with, and its rest if that has a word."""
    could_have_a_word = line[1::2].strip(" " + DELIMITERS)
    word = _TWO_LETTERS.search(line) if could_have_a_word else None
    head = line[: word.start() if word else None].rstrip(' "' + DELIMITERS)
    cells = undelimited(head) or (head.split() if _EVENLY_SPACED.fullmatch(head.lstrip()) else "")
    return len(cells), line[len(head) :] if word else ""
