"""Everything that a printed puzzle says besides its own words."""

from collections.abc import Collection

from gridhunt.engine.grid import Direction, Place

UNTITLED = "Word search"
NAME = "Name:"
DATE = "Date:"
UNFOUND = "Not found"
KEY = "Key:"
WORD_LIST = "Words to find:"
KEY_COLUMNS = ("Word", "Row", "Column", "Direction")

# A no-break space keeps each arrow on the line of its name.
_WAYS = {
    Direction.E: "right\xa0→",
    Direction.S: "down\xa0↓",
    Direction.W: "left\xa0←",
    Direction.N: "up\xa0↑",
    Direction.SE: "down-right\xa0↘",
    Direction.NE: "up-right\xa0↗",
    Direction.SW: "down-left\xa0↙",
    Direction.NW: "up-left\xa0↖",
}


def ways(directions: Collection[Direction]) -> str:
    """Nothing, if nobody knows them."""
    named = [name for direction, name in _WAYS.items() if direction in directions]
    if len(named) == len(Direction):
        return "Words can run in any direction, including diagonally and backwards."
    if len(named) == 1:
        return f"Every word runs this way: {named[0]}"
    return f"Words can run these ways: {', '.join(named)}" if named else ""


def puzzle_caption(number: int) -> str:
    return f"Puzzle {number}"


def key_caption(number: int) -> str:
    return f"Key to puzzle {number}"


def continued(caption: str) -> str:
    return f"{caption}, continued"


def letters(lengths: str) -> str:
    """In place of a clue that cannot be drawn."""
    return f"{lengths} letters"


def place(at: Place) -> str:
    return f"row {at.row}, column {at.column}, {at.direction}"


def secret_to_find(count: int) -> str:
    if count == 1:
        return "Secret message: the first letter left over, row by row."
    return f"Secret message: the first {count} letters left over, row by row."


def secret_found(secret: str) -> str:
    return f"Secret message: {secret}"


def secret_to_find_in_text(count: int) -> str:
    if count == 1:
        return "Secret: read the first leftover letter, row by row."
    return f"Secret: read the first {count} leftover letters, row by row."


def secret_found_in_text(secret: str) -> str:
    return f"The secret is {secret}."
