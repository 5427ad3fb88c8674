"""Sets a list in columns, measured in characters and lines."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import wrap

from gridhunt.engine.rendering.sheet import Label

GUTTER = 2
SWATCH = 3  # the room before a label for a dot of its colour
NARROWEST = 12
WRAP_AT = 36  # A label longer than this wraps, rather than cost the list a column.
WRAP_FINDERS_AT = 21  # A phone shrinks a tall picture, so many finders get two columns.
FEW_FINDERS = 6
KEEP_TOGETHER = 8  # A label of more lines than this may break between columns.

_AFTER_A_NUMBER = re.compile(r"(?<=\d,) (?=\d)")  # No line ends in the middle of (5, 4).


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    label: Label
    is_first: bool


class Columns:
    """The labels not yet set. Each `take` removes a page's worth."""

    def __init__(self, labels: Sequence[Label], characters: int) -> None:
        longest = max((len(_lead(label)) + len(label.text) for label in labels), default=0)
        is_crowd = sum(bool(label.badge) for label in labels) > FEW_FINDERS
        wanted = min(max(longest, NARROWEST), WRAP_FINDERS_AT if is_crowd else WRAP_AT)
        self.count = max(1, min(len(labels), (characters + GUTTER) // (wanted + GUTTER)))
        self.stride = (characters + GUTTER) // self.count
        self._blocks = deque(
            block for label in labels for block in _blocks(label, self.stride - GUTTER)
        )

    def __bool__(self) -> bool:
        return bool(self._blocks)

    def even_height(self) -> int:
        """The fewest lines in which all that is left fits side by side."""
        heights = [len(block) for block in self._blocks]
        lines = max([sum(heights) // self.count, *heights])
        while _columns_needed(heights, lines) > self.count:
            lines += 1
        return lines

    def take(self, most_lines: int) -> list[list[Line]]:
        lines = min(most_lines, self.even_height())
        columns: list[list[Line]] = [[] for _ in range(self.count)]
        for column in columns:
            while self._blocks and len(column) + len(self._blocks[0]) <= lines:
                column += self._blocks.popleft()
        return columns


def _lead(label: Label) -> str:
    return (" " * SWATCH if label.pen else "") + label.number


def _blocks(label: Label, width: int) -> list[list[Line]]:
    """The label's lines, in runs that stay in one column."""
    lead = _lead(label)
    hanging = " " * (len(lead) if label.number else len(lead) + 1)
    whole = _AFTER_A_NUMBER.sub("\0", label.text)
    texts = wrap(
        whole, width, initial_indent=lead, subsequent_indent=hanging, break_on_hyphens=False
    )
    lines = [Line(text.replace("\0", " "), label, is_first=i == 0) for i, text in enumerate(texts)]
    return [lines[i : i + KEEP_TOGETHER] for i in range(0, len(lines), KEEP_TOGETHER)]


def _columns_needed(heights: Sequence[int], lines: int) -> int:
    columns, used = 1, 0
    for height in heights:
        if used + height > lines:
            columns, used = columns + 1, 0
        used += height
    return columns
