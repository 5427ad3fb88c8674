"""Everything that a printed puzzle says besides its own words."""

from collections.abc import Collection

from gridhunt.engine.grid import Direction, Place
from gridhunt.engine.translation import ENGLISH, N_, _, ngettext, pgettext, spoken_locale

UNTITLED = N_("Word search")
NAME = N_("Name:")
DATE = N_("Date:")
UNFOUND = N_("Not found")
# Translators: the answers follow.
KEY = N_("Key:")
WORD_LIST = N_("Words to find:")
# Translators: the headings of the answers' columns.
KEY_COLUMNS = (N_("Word"), N_("Row"), N_("Column"), N_("Direction"))

# A no-break space keeps each arrow on the line of its name.
_WAYS = {
    Direction.E: N_("right\xa0→"),
    Direction.S: N_("down\xa0↓"),
    Direction.W: N_("left\xa0←"),
    Direction.N: N_("up\xa0↑"),
    Direction.SE: N_("down-right\xa0↘"),
    Direction.NE: N_("up-right\xa0↗"),
    Direction.SW: N_("down-left\xa0↙"),
    Direction.NW: N_("up-left\xa0↖"),
}


def ways(directions: Collection[Direction]) -> str:
    """Nothing, if nobody knows them."""
    named = [_(name) for direction, name in _WAYS.items() if direction in directions]
    if len(named) == len(Direction):
        return _("Words can run in any direction, including diagonally and backwards.")
    if len(named) == 1:
        return _("Every word runs this way: {way}", way=named[0])
    return _("Words can run these ways: {ways}", ways=", ".join(named)) if named else ""


def puzzle_caption(number: int) -> str:
    return _("Puzzle {number}", number=number)


def key_caption(number: int) -> str:
    # Translators: its answers.
    return _("Key to puzzle {number}", number=number)


def continued(caption: str) -> str:
    # Translators: {caption} is like "Puzzle 3".
    return _("{caption}, continued", caption=caption)


def letters(lengths: str) -> str:
    """In place of a clue that cannot be drawn."""
    # Translators: {lengths} is like "5" or "3, 4". Where nouns decline: "letters: {lengths}".
    return pgettext("in place of a clue", "{lengths} letters", lengths=lengths)


def _way_in_key(direction: Direction) -> str:
    """The letters of compass points differ by language, but arrows do not."""
    return str(direction) if spoken_locale() == ENGLISH else _WAYS[direction][-1]


def place(at: Place) -> str:
    direction = _way_in_key(at.direction)
    return _(
        "row {row}, column {column}, {direction}", row=at.row, column=at.column, direction=direction
    )


def place_in_columns(at: Place) -> list[str]:
    return [str(at.row), str(at.column), _way_in_key(at.direction)]


def secret_to_find(count: int) -> str:
    if count == 1:
        return _("Secret message: the first letter left over, row by row.")
    return ngettext(
        "Secret message: the first {count} letter left over, row by row.",
        "Secret message: the first {count} letters left over, row by row.",
        count,
    )


def secret_found(secret: str) -> str:
    return _("Secret message: {secret}", secret=secret)


def secret_to_find_in_text(count: int) -> str:
    if count == 1:
        return _("Secret: read the first leftover letter, row by row.")
    return ngettext(
        "Secret: read the first {count} leftover letter, row by row.",
        "Secret: read the first {count} leftover letters, row by row.",
        count,
    )


def secret_found_in_text(secret: str) -> str:
    return _("The secret is {secret}.", secret=secret)
