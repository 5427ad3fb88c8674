"""Deals a round's worth of words from a list, and lays them out. Slow enough for a thread."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from gridhunt.bot.store.lists import WordList
from gridhunt.engine import BadInput, DoesNotFit, Entry, Level, Puzzle, generate
from gridhunt.engine.puzzle import Key
from gridhunt.engine.words import spell

SMALLEST, USUAL, LARGEST = 6, 10, 20  # sides of a grid; ten fits a phone
MOST_WORDS = 40
FEWEST_FROM_A_THEME = 3
# Letters per cell. A list may fill a grid a little fuller than usual to be played whole.
USUAL_FILL, FULLEST = 0.62, 0.8


@dataclass(frozen=True, slots=True)
class Deal:
    """`dealt` is every word played since the list was last used up, these included."""

    puzzle: Puzzle
    dealt: frozenset[str]


def is_theme(word_list: WordList) -> bool:
    return word_list.key.startswith("/")


def smallest_side(entries: Sequence[Entry], secret_letters: int) -> int:
    longest = max(len(entry.word) for entry in entries)
    return max(SMALLEST, longest, math.ceil(math.sqrt(2 * secret_letters)))


def check_size(word_list: WordList, size: int) -> None:
    """Refuse a size that could never show some of a server's own list."""
    needed = smallest_side(word_list.entries, _secret_letters(word_list))
    if not is_theme(word_list) and size < needed:
        # Members may start rounds, so this must not name the words.
        raise BadInput(
            f"“{word_list.name}” needs a grid of at least {needed}×{needed}. "
            "Choose that size, or leave size out."
        )


def deal(
    word_list: WordList, dealt: frozenset[str], size: int | None, level: Level, seed: int
) -> Deal:
    """No word comes twice until the list is used up. The grid grows for words that need it."""
    side = size or USUAL
    theme = is_theme(word_list)
    pool = [entry for entry in word_list.entries if not theme or len(entry.word) <= side]
    pool = pool or list(word_list.entries)
    left = [entry for entry in pool if entry.word not in dealt]
    if len(left) < (FEWEST_FROM_A_THEME if theme else 1):
        left, dealt = pool, frozenset()
    secret_letters = _secret_letters(word_list)
    hand = _share(left, max(side * side - secret_letters, side * side // 2), Random(seed))
    side = max(side, smallest_side(hand, secret_letters))
    while True:
        try:
            puzzle = generate(
                hand,
                side,
                seed=seed,
                level=level,
                secret=word_list.secret,
                language=word_list.language,
            )
            return Deal(puzzle, dealt | puzzle.key.keys())
        except DoesNotFit:
            if side < LARGEST and (size is None or len(hand) == 1):
                side += 1
            elif len(hand) > 1:
                hand.pop()  # It stays in the list for a later round.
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
    hand: list[Entry] = []
    room = letters / rounds
    for entry in chance.sample(left, len(left)):
        if not hand or (len(entry.word) / 2 <= room and len(hand) < MOST_WORDS):
            hand.append(entry)
            room -= len(entry.word)
    return hand


def _secret_letters(word_list: WordList) -> int:
    return len(spell(word_list.secret, word_list.language)) if word_list.secret else 0
