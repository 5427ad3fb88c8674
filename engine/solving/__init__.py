"""Finds words in a grid: listed ones, a dictionary's, and bonus words."""

from gridhunt.engine.solving.bonus import bonus_words
from gridhunt.engine.solving.bonus_dictionaries import bonus_dictionary, check_dictionaries
from gridhunt.engine.solving.lines import (
    BACKWARDS,
    EDGE,
    FORWARDS,
    Lines,
    forward_steps,
    place_at,
    starts_of,
)
from gridhunt.engine.solving.solver import (
    DEFAULT_MIN_LENGTH,
    FEW_WORDS,
    Solution,
    in_reading_order,
    key_of,
    occurrences,
    solution,
    solve,
)
from gridhunt.engine.solving.strips import on_strip, strip_text

__all__ = [
    "BACKWARDS",
    "DEFAULT_MIN_LENGTH",
    "EDGE",
    "FEW_WORDS",
    "FORWARDS",
    "Lines",
    "Solution",
    "bonus_dictionary",
    "bonus_words",
    "check_dictionaries",
    "forward_steps",
    "in_reading_order",
    "key_of",
    "occurrences",
    "on_strip",
    "place_at",
    "solution",
    "solve",
    "starts_of",
    "strip_text",
]
