"""What one player has of a round in private: their own layout, and their hints."""

from dataclasses import dataclass
from enum import StrEnum

from gridhunt.engine import Puzzle


@dataclass(frozen=True, slots=True)
class Layout:
    puzzle: Puzzle
    opened_at: float


class HintStep(StrEnum):
    LETTER = "letter"
    ROW = "row"
    COLUMN = "column"
    DIRECTION = "direction"


@dataclass(frozen=True, slots=True)
class GivenHint:
    word: str
    step: HintStep
    own_grid: bool
