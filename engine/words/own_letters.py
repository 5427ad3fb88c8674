"""Matches words to a grid that has letters of its own, such as Ñ, which spelling would fold."""

import unicodedata
from collections.abc import Mapping

from gridhunt.engine.grid import Grid
from gridhunt.engine.words.alphabet import spell, spelling_of


def capital(letter: str) -> str:
    """A cell's capital, which is always one character: ß must not become SS."""
    upper = "ẞ" if letter == "ß" else letter.upper()
    return upper if len(upper) == 1 else upper[0]


def own_letters_of(grid: Grid, language: str | None) -> dict[str, str]:
    """The grid's letters that `language` would spell another way, and that way: Ñ gives N."""
    letters = "".join(grid.rows)
    if letters.isascii():
        return {}
    spellings = {letter: _spelled(letter, language) for letter in set(letters) if letter.isalpha()}
    return {letter: spelling for letter, spelling in spellings.items() if spelling != letter}


def spell_keeping(own_letters: Mapping[str, str], text: str, language: str | None) -> str:
    """As `spell`, but the grid's own letters stay as they are."""
    if not own_letters or text.isascii():
        return spell(text, language)
    spell(text, language)  # so that a refusal quotes the whole word
    return "".join(
        capital(character) if capital(character) in own_letters else spell(character, language)
        for character in unicodedata.normalize("NFC", text)
    )


def folded(grid: Grid, own_letters: Mapping[str, str]) -> Grid:
    """The grid without its accents. A letter such as Æ, which would need two cells, stays."""
    table = {ord(letter): bare for letter, bare in own_letters.items() if len(bare) == 1}
    return Grid(tuple(row.translate(table) for row in grid.rows)) if table else grid


def _spelled(letter: str, language: str | None) -> str:
    spelling = spelling_of(letter, language)
    return spelling if isinstance(spelling, str) else letter
