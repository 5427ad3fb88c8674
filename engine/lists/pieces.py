"""What a list is cut into on its way from lines to entries."""

from typing import NamedTuple

from gridhunt.engine.errors import Problem


class Line(NamedTuple):
    """A line of text, or a sheet's row with tabs between its cells. Blank ones are left out."""

    number: int
    text: str


class Item(NamedTuple):
    """Something meant as an entry, before anybody has checked that a grid can hold it."""

    line: int
    text: str
    clue: str = ""


class Heading(NamedTuple):
    """A title, a comment or the name of a section."""

    line: int
    text: str


# A problem here is a remark on a choice that the reader made.
Piece = Item | Heading | Problem
