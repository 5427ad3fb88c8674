"""What a channel or a player may know of a round now. No view of an open round holds its key."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gridhunt.bot.model.deliveries import Delivery
from gridhunt.bot.model.rounds import Round
from gridhunt.bot.model.standings import Standing
from gridhunt.engine import Grid, Place, Puzzle
from gridhunt.engine.grid import Cell


class Player(NamedTuple):
    """A player who asked to be forgotten has neither."""

    id: int | None
    name: str


@dataclass(frozen=True, slots=True)
class HiddenWord:
    """`text` and `clue` are empty unless whoever looks may know them."""

    length: int
    text: str = ""
    clue: str = ""


@dataclass(frozen=True, slots=True)
class FoundWord:
    """`place` is on the grid of the view that holds it. Only a channel's grid has a `finder`."""

    word: str
    text: str
    place: Place
    finder: Player = Player(None, "")  # noqa: RUF009
    first: bool = False
    hinted: bool = False

    @property
    def cells(self) -> list[Cell]:
        return self.place.cells(len(self.word))


@dataclass(frozen=True, slots=True)
class Board:
    """`found` and `bonuses` are in the order of finding."""

    round: Round
    delivery: Delivery
    grid: Grid
    found: tuple[FoundWord, ...]
    bonuses: tuple[FoundWord, ...]
    hidden: tuple[HiddenWord, ...]

    @property
    def marked(self) -> set[Cell]:
        return {cell for word in self.found for cell in word.cells}


@dataclass(frozen=True, slots=True)
class OwnGrid:
    """`found` is in the order of finding. `seconds` is set once every word is found."""

    round: Round
    grid: Grid
    found: tuple[FoundWord, ...]
    hidden: tuple[HiddenWord, ...]
    hints_used: int
    seconds: float | None

    @property
    def marked(self) -> set[Cell]:
        return {cell for word in self.found for cell in word.cells}


@dataclass(frozen=True, slots=True)
class Hint:
    """All that the player has been told about one word; None stands for what they have not."""

    length: int
    name: str | None
    letter: str | None
    row: int | None
    column: int | None
    direction: str | None
    own_grid: bool
    left: int
    is_new: bool


@dataclass(frozen=True, slots=True)
class Recap:
    """All of a round that has ended."""

    board: Board
    puzzle: Puzzle
    secret: str
    podium: Sequence[Standing]
