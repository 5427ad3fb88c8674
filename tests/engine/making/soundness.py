"""Lists to make puzzles of, and the check that a puzzle's key is true."""

from itertools import product
from random import Random

from tests.engine.brute_force import LIST_WORDS, plain, readings

FRUIT = ["apricot", "banana", "cherry", "damson", "guava", "lemon", "mango", "quince"]


def sample(count, seed):
    return Random(seed).sample(LIST_WORDS, count)


def forced_places(word, words):
    """How often the word can be read, either way, inside the list's own words."""
    texts = [*words, *(other[::-1] for other in words)]
    return sum(text.startswith(word, start) for text in texts for start in range(len(text)))


def assert_sound(puzzle):
    words = [entry.word for entry in puzzle.entries]
    assert plain(puzzle.key) == readings(puzzle.grid.rows, words)
    assert {word: len(puzzle.key[word]) for word in words} == {
        word: forced_places(word, words) for word in words
    }


def outline(puzzle):
    return ["".join("#" if cell != "." else "." for cell in row) for row in puzzle.grid.rows]


def every_word(letters, length):
    return ["".join(word) for word in product(letters, repeat=length)]


_UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
_NUMERALS = ["X" * (number // 10) + _UNITS[number % 10] for number in range(3, 36)]

# Lists whose words spell each other nearly wherever they touch.
TANGLED = {
    "codons": every_word("ACGT", 3),
    "numerals": [numeral for numeral in _NUMERALS if len(numeral) > 2],
    "two letters": every_word("AB", 5),
}
