"""Makes puzzles: checks what is asked, chooses a size, and explains what does not fit."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import SystemRandom

from gridhunt.engine.errors import BadInput, DoesNotFit
from gridhunt.engine.gridfiles import Drawing
from gridhunt.engine.limits import MOST_SIDE_TO_MAKE, MOST_WORDS_TO_MAKE
from gridhunt.engine.making.attempt import Obstacle, Recipe, Shortfall
from gridhunt.engine.making.shapes import area_of, outline_of
from gridhunt.engine.problems import excerpt, quoted
from gridhunt.engine.puzzle import Entry, Level, Puzzle
from gridhunt.engine.words import language_code, spell

USUAL_SIDE = 10  # fits a phone
LETTERS_PER_CELL = 0.85  # about as dense as words fit without a search
GROWTH = 1.06
GROWTH_FOR_STRAYS = 1.2

MOST_WORDS_NAMED = 12


def generate(
    words: Iterable[str | Entry],
    size: int | tuple[int, int] | None = None,
    *,
    seed: int | None = None,
    level: Level | str = "normal",
    secret: str = "",
    shape: str | Sequence[str] | None = None,
    language: str | None = None,
) -> Puzzle:
    """A puzzle that holds every word, or DoesNotFit with a size that would.

    `size` is a side, or rows and columns; with none, the grid grows to fit. `shape` is `circle`,
    `diamond`, `heart` or `star`, or the rows of a drawing. The leftover cells begin with `secret`.
    The same arguments and `seed` give the same puzzle.
    """
    language = language_code(language) if language else None
    sides = None if size is None else _checked_size(size)
    recipe = Recipe(
        _entries(words, language),
        fresh_seed() if seed is None else seed,
        _checked_level(level),
        _spelled_secret(secret, language) if secret else "",
        outline_of(shape),
        language,
    )
    if sides is None:
        outcome = _grow(recipe, _natural_sizes(recipe))
        sides = MOST_SIDE_TO_MAKE, MOST_SIDE_TO_MAKE
    else:
        outcome = recipe.attempt(*sides, insist=True)
    if isinstance(outcome, Shortfall):
        raise _does_not_fit(recipe, sides, outcome)
    return outcome


def fresh_seed() -> int:
    """Short enough to type again."""
    return SystemRandom().randrange(10**9)


def _entries(words: Iterable[str | Entry], language: str | None) -> tuple[Entry, ...]:
    if isinstance(words, str):
        raise BadInput("The words are one string. Give a list of words.")
    given = list(islice(words, MOST_WORDS_TO_MAKE + 1))
    if len(given) > MOST_WORDS_TO_MAKE:
        raise BadInput(f"A puzzle holds at most {MOST_WORDS_TO_MAKE:,} words. Split the list.")
    entries: dict[str, Entry] = {}
    for word in given:
        entry = word if isinstance(word, Entry) else Entry(spell(word.strip(), language), word)
        if not entry.word.isupper():
            entry = replace(entry, word=spell(entry.word, language))
        if not 2 <= len(entry.word) <= MOST_SIDE_TO_MAKE or not entry.word.isalpha():
            raise BadInput(
                f"{quoted(entry.text)} cannot be hidden: a word has 2 to {MOST_SIDE_TO_MAKE} "
                "letters. Leave it out."
            )
        entries.setdefault(entry.word, entry)
    if not entries:
        raise BadInput("There are no words to hide. Give at least one.")
    return tuple(entries.values())


def _checked_size(size: int | tuple[int, int]) -> tuple[int, int]:
    height, width = (size, size) if isinstance(size, int) else size
    if min(height, width) < 1 or max(height, width) > MOST_SIDE_TO_MAKE:
        raise BadInput(
            f"A grid cannot be {height}×{width}. Choose sides from 1 to {MOST_SIDE_TO_MAKE}."
        )
    return height, width


def _checked_level(level: Level | str) -> Level:
    try:
        return Level(level.lower())
    except ValueError:
        raise BadInput(f"There is no level {quoted(level)}. Choose easy, normal or hard.") from None


def _spelled_secret(secret: str, language: str | None) -> str:
    """A secret is a sentence, so unlike a word it sheds its punctuation."""
    if len(secret) > MOST_SIDE_TO_MAKE**2:
        raise BadInput("The secret is longer than the largest grid. Shorten it.")
    unpunctuated = " ".join(secret.translate(dict.fromkeys(map(ord, ',;:"“”„«»()…'))).split())
    try:
        letters = spell(unpunctuated, language)
    except BadInput as error:
        raise BadInput(f"The secret {error}") from None
    if secret.strip() and not letters:
        raise BadInput("The secret has no letters. Write it in words.")
    return letters


def _natural_sizes(recipe: Recipe) -> Iterator[tuple[int, int]]:
    """Squares, or a drawing's own size and then larger ones in the same proportion."""
    if recipe.outline is None:
        yield from _squares(recipe, USUAL_SIDE)
        return
    if not isinstance(recipe.outline, Drawing):
        # A point needs a middle column.
        odd = (min(side | 1, MOST_SIDE_TO_MAKE) for side, _ in _squares(recipe, USUAL_SIDE))
        yield from ((side, side) for side in dict.fromkeys(odd))
        return
    height, width = recipe.outline.size
    longer = max(height, width)
    for side in _sides_from(longer):
        yield round(height * side / longer), round(width * side / longer)


def _squares(recipe: Recipe, smallest: int) -> Iterator[tuple[int, int]]:
    cells = recipe.letters / LETTERS_PER_CELL + len(recipe.secret)
    first = max(smallest, recipe.longest, math.ceil(math.sqrt(cells)))
    return ((side, side) for side in _sides_from(first))


def _sides_from(side: int) -> Iterator[int]:
    while side < MOST_SIDE_TO_MAKE:
        yield side
        side = max(side + 1, round(side * GROWTH))
    yield MOST_SIDE_TO_MAKE


def _grow(recipe: Recipe, sizes: Iterable[tuple[int, int]]) -> Puzzle | Shortfall:
    outcome: Puzzle | Shortfall = Shortfall(Obstacle.NO_ROOM)
    worth_trying = 0
    for height, width in sizes:
        if max(height, width) < min(worth_trying, MOST_SIDE_TO_MAKE):
            continue
        outcome = recipe.attempt(height, width, insist=False)
        if isinstance(outcome, Puzzle):
            break
        if outcome.obstacle is Obstacle.STRAYS:
            # Words that spell each other wherever they touch need much more room, not a little.
            worth_trying = round(max(height, width) * GROWTH_FOR_STRAYS)
    return outcome


def _does_not_fit(recipe: Recipe, sides: tuple[int, int], shortfall: Shortfall) -> DoesNotFit:
    """The size that it names is no estimate: a puzzle of that size has just been made."""
    larger = None
    if min(sides) < MOST_SIDE_TO_MAKE:
        larger = _grow(recipe, _squares(recipe, min(sides) + 1))
    side = larger.grid.height if isinstance(larger, Puzzle) else None
    remedy = f"Size {side} holds everything." if side else "No size holds it all; leave some out."
    return DoesNotFit(f"{_cause(recipe, sides, shortfall)} {remedy}", shortfall.words, side)


def _cause(recipe: Recipe, sides: tuple[int, int], shortfall: Shortfall) -> str:
    grid = f"{sides[0]}×{sides[1]} {'shape' if recipe.outline else 'grid'}"
    names = ", ".join(excerpt(word) for word in shortfall.words[:MOST_WORDS_NAMED])
    if (unnamed := len(shortfall.words) - MOST_WORDS_NAMED) > 0:
        names += f" and {unnamed:,} more"
    cells = area_of(recipe.outline, *sides).bit_count()
    crowding = f"{recipe.letters + len(recipe.secret):,} letters for {cells:,} cells"
    match shortfall.obstacle:
        case Obstacle.TOO_LONG:
            return (
                f"{names} {'is' if len(shortfall.words) == 1 else 'are'} too long for the {grid}."
            )
        case Obstacle.NO_ROOM:
            return f"The {grid} has no room for {names or 'the secret'} ({crowding})."
        case Obstacle.STRAYS:
            culprits = "the words and the secret" if recipe.secret else "the words"
            return (
                f"In the {grid}, {culprits} keep spelling an obscenity or a listed word by chance."
            )
