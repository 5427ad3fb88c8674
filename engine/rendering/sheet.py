"""What a printed puzzle or key says and circles, before anything has a position."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import cycle

from gridhunt.engine.errors import BadInput
from gridhunt.engine.grid import Grid, Place
from gridhunt.engine.problems.rendering import NoCells, NotAColour, UndrawableLetters
from gridhunt.engine.puzzle import Entry, Puzzle
from gridhunt.engine.rendering.marks import GREY, Pen
from gridhunt.engine.rendering.typeface import can_draw, drawable

LONGEST_TITLE = 300
# Dark enough to survive a black-and-white printer.
KEY_COLOURS = ("#d1403f", "#2374c4", "#23914f", "#c9700a", "#8450c8", "#0b8b99", "#c93d8f")
UNFOUND = Pen(GREY, width=0.03, tint=0)


@dataclass(frozen=True, slots=True)
class Label:
    """A word or a clue under the grid. In a key it has the pen that circled its word."""

    text: str
    number: str = ""
    pen: Pen | None = None


@dataclass(frozen=True, slots=True)
class Circled:
    place: Place
    length: int
    pen: Pen


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    grid: Grid
    labels: list[Label]
    note: str = ""
    circled: list[Circled] = field(default_factory=list)


def puzzle_sheet(puzzle: Puzzle, title: str) -> Sheet:
    """Gives nothing away: no places, no secret, and a clue in place of a word that has one."""
    labels = [Label(_question(entry), number) for number, entry in _numbered(puzzle)]
    count = len(puzzle.secret)
    letters = "letter" if count == 1 else f"{count} letters"
    note = f"Secret message: the first {letters} left over, row by row." if count else ""
    return Sheet(_heading(title), _checked(puzzle.grid), labels, note)


def key_sheet(puzzle: Puzzle, title: str) -> Sheet:
    words = (entry.word for entry in puzzle.entries)
    return _answers(puzzle, title, dict(zip(words, cycle(KEY_COLOURS))))


def recap_sheet(puzzle: Puzzle, title: str, colours: Mapping[str, str]) -> Sheet:
    for word, colour in colours.items():
        if not re.fullmatch("#[0-9a-fA-F]{6}", colour):
            raise BadInput(NotAColour(word, colour))
    sheet = _answers(puzzle, title, colours)
    # The numbers stand for clues, which a recap does not show.
    return replace(sheet, labels=[replace(label, number="") for label in sheet.labels])


def _answers(puzzle: Puzzle, title: str, colours: Mapping[str, str]) -> Sheet:
    labels, circled = [], []
    for number, entry in _numbered(puzzle):
        pen = Pen(colours[entry.word], width=0.06, tint=0.2) if entry.word in colours else UNFOUND
        labels.append(Label(_answer(entry), number, pen))
        places = puzzle.key.get(entry.word, ())
        circled += [Circled(place, len(entry.word), pen) for place in places]
    circled.sort(key=lambda ring: ring.pen != UNFOUND)  # Finds lie on top.
    note = f"Secret message: {drawable(puzzle.secret)}" if puzzle.secret else ""
    return Sheet(_heading(title), _checked(puzzle.grid), labels, note, circled)


def _numbered(puzzle: Puzzle) -> list[tuple[str, Entry]]:
    """Only a list with clues is numbered, so that its key can be matched to it."""
    if not any(entry.clue for entry in puzzle.entries):
        return [("", entry) for entry in puzzle.entries]
    width = len(str(len(puzzle.entries)))
    return [(f"{n:>{width}}. ", entry) for n, entry in enumerate(puzzle.entries, 1)]


def _question(entry: Entry) -> str:
    if not entry.clue:
        return _answer(entry)
    clue = drawable(entry.clue)
    return f"{clue} ({len(entry.word)})" if clue else f"{len(entry.word)} letters"


def _answer(entry: Entry) -> str:
    return drawable(entry.text) or drawable(entry.word)


def _heading(title: str) -> str:
    title = drawable(title)
    return title if len(title) <= LONGEST_TITLE else title[: LONGEST_TITLE - 1] + "…"


def _checked(grid: Grid) -> Grid:
    """A title can spare a character, but a grid with letters left out cannot be solved."""
    if not grid.width:
        raise BadInput(NoCells())
    lacking = sorted(letter for letter in set("".join(grid.rows)) if not can_draw(letter))
    if lacking:
        raise BadInput(UndrawableLetters(tuple(lacking)))
    return grid
