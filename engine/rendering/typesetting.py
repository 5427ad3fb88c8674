"""Gives everything on a sheet its position. Pictures and books differ only in their paper."""

import sys
from dataclasses import dataclass, replace
from textwrap import wrap

from gridhunt.engine.grid import EMPTY, Direction
from gridhunt.engine.rendering.columns import Columns, Line
from gridhunt.engine.rendering.marks import GREY, INK, Frame, Mark, Page, Ring, Text
from gridhunt.engine.rendering.sheet import UNFOUND, Label, Sheet
from gridhunt.engine.rendering.typeface import ADVANCE, Weight

LINE_SPACING = 1.4
TITLE_SCALE = 1.6
LETTER_SCALE = 0.58  # a letter's size in its cell
FRAME_PADDING = 4


@dataclass(frozen=True, slots=True)
class Paper:
    """In pixels or points. Paper with no `height` is a roll, cut where the sheet ends."""

    width: int
    height: int | None
    margin: int
    text_size: int
    largest_cell: int
    snug_cell: int = 0  # A grid shrinks as far as this to keep its list on the same page.


def typeset(sheet: Sheet, paper: Paper, caption: str = "") -> list[Page]:
    """The title and grid on one page, and the list running on to as many as it needs."""
    flow = _Flow(paper, caption)
    flow.heading(sheet.title)
    note = Columns([Label(sheet.note)] if sheet.note else [], flow.characters)
    labels = Columns(sheet.labels, flow.characters)
    lists = [columns for columns in (note, labels) if columns]
    below = sum(flow.gap + columns.even_height() * flow.leading for columns in lists)
    flow.grid(sheet, below)
    for columns in lists:
        flow.columns(columns)
    return flow.finish()


class _Flow:
    """Fills pages from the top down; `y` is where the next thing goes."""

    def __init__(self, paper: Paper, caption: str) -> None:
        self.paper, self.caption = paper, caption
        self.width = paper.width - 2 * paper.margin
        self.bottom = paper.height - paper.margin if paper.height else sys.maxsize
        self.pitch = paper.text_size * ADVANCE
        self.characters = int(self.width / self.pitch)
        self.leading = round(paper.text_size * LINE_SPACING)
        self.gap = self.leading * 2 // 3
        self.pages: list[list[Mark]] = [[]]
        self.y = paper.margin

    def heading(self, title: str) -> None:
        size = round(self.paper.text_size * TITLE_SCALE)
        if len(title) * size * ADVANCE > 2 * self.width:  # It would take more than two lines.
            size = self.paper.text_size
        for line in wrap(title, int(self.width / (size * ADVANCE))):
            self._centred(line, size, Weight.BOLD, INK)
        if self.caption:
            self._centred(self.caption, self.paper.text_size, Weight.REGULAR, GREY)
        if title or self.caption:
            self.y += self.gap

    def grid(self, sheet: Sheet, wanted_below: int) -> None:
        grid, marks = sheet.grid, self.pages[-1]
        cell = self._cell_size(grid.height, grid.width, wanted_below)
        width, height, padding = cell * grid.width, cell * grid.height, FRAME_PADDING
        left, top = (self.paper.width - width) // 2, self.y + padding
        if not any(EMPTY in row for row in grid.rows):  # A shape is its own outline.
            marks.append(Frame(left - padding, self.y, width + 2 * padding, height + 2 * padding))
        for ring in sheet.circled:
            x, y = left + (ring.place.column - 1) * cell, top + (ring.place.row - 1) * cell
            marks.append(Ring(x, y, cell, ring.place.direction, ring.length, ring.pen))
        for index, row in enumerate(grid.rows):
            middle, letters = top + (index + 0.5) * cell, row.replace(EMPTY, " ")
            marks.append(Text(left, middle, letters, cell * LETTER_SCALE, cell, Weight.BOLD))
        self.y = top + height + padding

    def columns(self, columns: Columns) -> None:
        self.y += self.gap
        while True:
            taken = columns.take((self.bottom - self.y) // self.leading)
            for across, column in enumerate(taken):
                x = self.paper.margin + across * columns.stride * self.pitch
                for down, line in enumerate(column):
                    self._line(line, x, self.y + (down + 0.5) * self.leading)
            self.y += max(map(len, taken)) * self.leading
            if not columns:
                return
            self._turn_page()

    def finish(self) -> list[Page]:
        height = self.paper.height or self.y + self.paper.margin
        return [Page(self.paper.width, height, marks) for marks in self.pages]

    def _cell_size(self, rows: int, columns: int, wanted_below: int) -> int:
        """A whole number, so that in a picture every cell meets the pixels alike."""
        across, down = self.width - 2 * FRAME_PADDING, self.bottom - self.y - 2 * FRAME_PADDING
        alone = min(self.paper.largest_cell, across // columns, down // rows)
        with_list = min(alone, (down - wanted_below) // rows)
        return with_list if with_list >= self.paper.snug_cell else alone

    def _turn_page(self) -> None:
        self.pages.append([])
        self.y = self.paper.margin
        self._centred(f"{self.caption}, continued", self.paper.text_size, Weight.REGULAR, GREY)
        self.y += self.gap

    def _centred(self, text: str, size: int, weight: Weight, colour: str) -> None:
        pitch, height = size * ADVANCE, round(size * LINE_SPACING)
        x = (self.paper.width - len(text) * pitch) / 2
        self.pages[-1].append(Text(x, self.y + height / 2, text, size, pitch, weight, colour))
        self.y += height

    def _line(self, line: Line, x: float, y: float) -> None:
        size, unfound = self.paper.text_size, line.pen == UNFOUND
        if line.pen and line.has_swatch:
            pen = replace(line.pen, width=0.08, tint=0 if unfound else 1)
            side = round(size * 0.9)
            self.pages[-1].append(Ring(x, y - side / 2, side, Direction.E, 1, pen))
        colour = GREY if unfound else INK
        self.pages[-1].append(Text(x, y, line.text, size, self.pitch, colour=colour))
