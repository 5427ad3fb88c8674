"""Selects a round's worth of words from a list, and lays them out. Slow enough for a thread."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from gridhunt.bot.model.limits import LARGEST_SIDE, SMALLEST_SIDE, USUAL_SIDE
from gridhunt.bot.model.lists import WordList
from gridhunt.bot.model.refusals.lists import GridTooSmall
from gridhunt.engine import BadInput, DoesNotFit, Entry, Level, Puzzle, generate
from gridhunt.engine.puzzle import Key
from gridhunt.engine.words import spell

MOST_WORDS = 40
FEWEST_FROM_A_THEME = 3
# Letters per cell. A list may fill a grid a little fuller than usual to be played whole.
USUAL_FILL, FULLEST = 0.62, 0.8


@dataclass(frozen=True, slots=True)
class Selection:
    """`played` is every word played since the list was last used up, these included."""

    puzzle: Puzzle
    played: frozenset[str]


def smallest_side(entries: Sequence[Entry], secret_letters: int) -> int:
    longest = max(len(entry.word) for entry in entries)
    return max(SMALLEST_SIDE, longest, math.ceil(math.sqrt(2 * secret_letters)))


def check_size(word_list: WordList, size: int) -> None:
    """Refuse a size that could never show some of a server's own list."""
    needed = smallest_side(word_list.entries, _secret_letters(word_list))
    if not word_list.is_theme and size < needed:
        # Members may start rounds, so this must not name the words.
        raise BadInput(GridTooSmall(word_list.name, needed))


def select(
    word_list: WordList, played: frozenset[str], size: int | None, level: Level, seed: int
) -> Selection:
    """No word comes twice until the list is used up. The grid grows for words that need it."""
    side = size or USUAL_SIDE
    theme = word_list.is_theme
    pool = [entry for entry in word_list.entries if not theme or len(entry.word) <= side]
    pool = pool or list(word_list.entries)
    left = [entry for entry in pool if entry.word not in played]
    if len(left) < (FEWEST_FROM_A_THEME if theme else 1):
        left, played = pool, frozenset()
    secret_letters = _secret_letters(word_list)
    chosen = _share(left, max(side * side - secret_letters, side * side // 2), Random(seed))
    side = max(side, smallest_side(chosen, secret_letters))
    while True:
        try:
            puzzle = generate(
                chosen,
                side,
                seed=seed,
                level=level,
                secret=word_list.secret,
                language=word_list.language,
            )
            return Selection(puzzle, played | puzzle.key.keys())
        except DoesNotFit:
            if side < LARGEST_SIDE and (size is None or len(chosen) == 1):
                side += 1
            elif len(chosen) > 1:
                chosen.pop()  # It stays in the list for a later round.
            else:
                raise


def has_decoy(puzzle: Puzzle, bonus: Key) -> bool:
    """Whether a bonus covers a listed word. Whoever typed CARROTS would give CARROT away."""
    return any(
        set(place.cells(len(longer))).issuperset(inner.ends(len(word)))
        for longer, places in bonus.items()
        for word in puzzle.key
        if word in longer
        for place in places
        for inner in puzzle.key[word]
    )


def lay_out_again(puzzle: Puzzle, level: Level, language: str | None, seed: int) -> Puzzle:
    """The same words in a new layout, a little larger if they will not fit again."""
    try:
        return generate(
            puzzle.entries, puzzle.grid.width, seed=seed, level=level, language=language
        )
    except DoesNotFit as error:
        return generate(puzzle.entries, error.size, seed=seed, level=level, language=language)


def _share(left: list[Entry], cells: int, chance: Random) -> list[Entry]:
    """An even share of what is left, so that a list's last round is as full as its first."""
    letters = sum(len(entry.word) for entry in left)
    rounds = max(
        round(letters / (cells * USUAL_FILL)),
        math.ceil(letters / (cells * FULLEST)),
        math.ceil(len(left) / MOST_WORDS),
    )
    if rounds == 1:
        return list(left)
    chosen: list[Entry] = []
    room = letters / rounds
    for entry in chance.sample(left, len(left)):
        if not chosen or (len(entry.word) / 2 <= room and len(chosen) < MOST_WORDS):
            chosen.append(entry)
            room -= len(entry.word)
    return chosen


def _secret_letters(word_list: WordList) -> int:
    return len(spell(word_list.secret, word_list.language)) if word_list.secret else 0
