"""What players and moderators do, and what they see."""

from ..world import MODERATOR
from .actions import People
from .forms import fields_of
from .reading import DIRECTIONS, buttons_of, grid_in, lines_of, links_of, text_of

__all__ = [
    "DIRECTIONS",
    "MODERATOR",
    "People",
    "buttons_of",
    "fields_of",
    "grid_in",
    "lines_of",
    "links_of",
    "text_of",
]
