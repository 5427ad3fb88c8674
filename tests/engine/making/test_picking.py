from collections import Counter
from itertools import islice

import pytest

from gridhunt.engine import BadInput, picks
from tests.engine.making.soundness import FRUIT, sample


def book(words, count, puzzles, seed=1):
    picked = islice(picks(words, count, seed=seed), puzzles)
    return [tuple(entry.text for entry in pick) for pick in picked]


@pytest.mark.parametrize("count", [1, 7, 10, 23, 39, 40])
def test_no_word_comes_again_until_all_have_been_picked(count):
    words = sample(40, 1)
    uses = Counter(dict.fromkeys(words, 0))
    for pick in book(words, count, 60):
        assert len(set(pick)) == count
        uses.update(pick)
        assert max(uses.values()) - min(uses.values()) <= 1


def test_puzzles_differ_even_after_the_list_is_used_up():
    assert len(set(book(FRUIT, 3, 15))) == 15


def test_a_seed_gives_the_picks_that_it_always_gave_in_the_lists_order():
    assert book(FRUIT, 3, 2) == [("cherry", "lemon", "quince"), ("banana", "damson", "guava")]
    assert book(FRUIT, 3, 2, seed=-1) != book(FRUIT, 3, 2)


def test_a_list_to_pick_from_can_be_longer_than_any_puzzle():
    assert len(book(sample(6_000, 1), 5, 1)[0]) == 5


@pytest.mark.parametrize("count", [0, 3])
def test_a_pick_that_the_list_cannot_give_is_refused_at_once(count):
    with pytest.raises(BadInput, match="Pick from 1 to 2"):
        picks(["fig", "FIG", "plum"], count)
