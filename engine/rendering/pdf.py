"""Puzzles as a PDF: a page for each, and their keys at the back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from io import BytesIO
from math import atan2, degrees, hypot
from typing import assert_never

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from gridhunt.engine.errors import BadInput
from gridhunt.engine.grid import Grid
from gridhunt.engine.problems.rendering import FitsNoPaper, NoPuzzles
from gridhunt.engine.puzzle import Puzzle
from gridhunt.engine.rendering.grid_marks import FRAME_PADDING
from gridhunt.engine.rendering.marks import (
    FRAME,
    GREY,
    RING_RADIUS,
    WASH_OPACITY,
    Dot,
    Frame,
    Page,
    Ring,
    Text,
    Wash,
)
from gridhunt.engine.rendering.sheet import Sheet, key_sheet, puzzle_sheet
from gridhunt.engine.rendering.typeface import ADVANCE, CAPITAL_HEIGHT, Weight, drawable, font_file
from gridhunt.engine.rendering.typesetting import Paper, typeset

# In points. Each size of paper is the one before it, doubled in area.
_A4_TO_A0 = ((595, 842), (842, 1191), (1191, 1684), (1684, 2384), (2384, 3370))
_A4 = Paper(*_A4_TO_A0[0], margin=48, text_size=11, largest_cell=49, snug_cell=14)
_HEADING_ROOM = 100
SMALLEST_CELL = 11


def book_pdf(
    puzzles: Sequence[Puzzle],
    *,
    title: str = "",
    keys: bool = True,
    on_page: Callable[[], None] | None = None,
) -> bytes:
    """`on_page` is called once for each puzzle. The same input always gives the same bytes."""
    if not puzzles:
        raise BadInput(NoPuzzles())
    _register_fonts()
    file = BytesIO()
    # `invariant` keeps the date and a random id out of the file.
    canvas = Canvas(file, invariant=True, pageCompression=True)
    canvas.setTitle(drawable(title) or "Word search")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("gridhunt")
    for number, puzzle in enumerate(puzzles, 1):
        _add_sheet(canvas, puzzle_sheet(puzzle, title), f"Puzzle {number}")
        if on_page:
            on_page()
    if keys:
        for number, puzzle in enumerate(puzzles, 1):
            _add_sheet(canvas, key_sheet(puzzle, title), f"Key to puzzle {number}")
    canvas.save()
    return file.getvalue()


@cache
def _register_fonts() -> None:
    for weight in Weight:
        registerFont(TTFont(weight, BytesIO(font_file(weight))))


def _paper_for(grid: Grid) -> Paper:
    """A4, or the first larger size on which the letters can still be read."""
    across = grid.width * SMALLEST_CELL + 2 * (_A4.margin + FRAME_PADDING)
    down = grid.height * SMALLEST_CELL + 2 * (_A4.margin + FRAME_PADDING) + _HEADING_ROOM
    for width, height in _A4_TO_A0:
        if across <= width and down <= height:
            return replace(_A4, width=width, height=height)
    raise BadInput(FitsNoPaper(grid.height, grid.width))


def _add_sheet(canvas: Canvas, sheet: Sheet, caption: str) -> None:
    canvas.bookmarkPage(caption)
    canvas.addOutlineEntry(caption, caption)
    for page in typeset(sheet, _paper_for(sheet.grid), caption):
        _add_page(canvas, page)


def _add_page(canvas: Canvas, page: Page) -> None:
    canvas.setPageSize((page.width, page.height))
    # A PDF's y runs upwards, so with its origin at the top every mark is drawn at -y.
    canvas.translate(0, page.height)
    for mark in [*page.marks, _folio(page, canvas.getPageNumber())]:
        canvas.saveState()
        match mark:
            case Text():
                _draw_text(canvas, mark)
            case Ring():
                canvas.setStrokeColor(mark.pen.colour)
                canvas.setLineWidth(mark.pen.width * mark.cell)
                canvas.drawPath(_outline(canvas, mark, inset=mark.pen.width / 2))
            case Wash(ring):
                canvas.setFillColor(ring.pen.fill, alpha=WASH_OPACITY)
                canvas.drawPath(_outline(canvas, ring, inset=ring.pen.width), stroke=0, fill=1)
            case Dot(x, y, radius, colour):
                canvas.setFillColor(colour)
                canvas.circle(x, -y, radius, stroke=0, fill=1)
            case Frame(x, y, width, height):
                canvas.setStrokeColor(FRAME)
                canvas.rect(x, -y - height, width, height)
            case _:
                assert_never(mark)
        canvas.restoreState()
    canvas.showPage()


def _folio(page: Page, number: int) -> Text:
    digits, size = str(number), 9
    x = (page.width - len(digits) * size * ADVANCE) / 2
    return Text(x, page.height - _A4.margin * 0.65, digits, size, size * ADVANCE, colour=GREY)


def _draw_text(canvas: Canvas, text: Text) -> None:
    spacing = text.pitch - text.size * ADVANCE
    baseline = text.y + text.size * CAPITAL_HEIGHT / 2
    canvas.setFont(text.weight, text.size)
    canvas.setFillColor(text.colour)
    canvas.drawString(text.x + spacing / 2, -baseline, text.text, charSpace=spacing)


def _outline(canvas: Canvas, ring: Ring, inset: float) -> PDFPathObject:
    """A rounded bar along the x axis, with the canvas turned to lie along the word."""
    down, right = ring.direction.step
    reach = (ring.length - 1) * ring.cell * hypot(down, right)
    radius = (RING_RADIUS - inset) * ring.cell
    canvas.translate(ring.x + ring.cell / 2, -ring.y - ring.cell / 2)
    canvas.rotate(degrees(atan2(-down, right)))
    outline = canvas.beginPath()
    outline.arc(-radius, -radius, radius, radius, startAng=90, extent=180)
    outline.arcTo(reach - radius, -radius, reach + radius, radius, startAng=270, extent=180)
    outline.close()
    return outline
