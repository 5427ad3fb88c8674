"""The compiled packer against the Python that it mirrors. Install again after changing the C."""

from random import Random

import pytest

from gridhunt.engine.making.search.packer import Packer
from tests.engine.making.search.searches import EASY, EVERY_WAY, search_for
from tests.engine.making.soundness import FRUIT, sample

compiled = pytest.importorskip(
    "gridhunt.engine.making.search.compiled.packer", exc_type=ImportError
)

NESTED = ["ring", "string", "rings", "star", "rats", "start", "tart", "art", "level", "stint"]
SHORT = sorted({"".join(Random(seed).choices("ABCDEFGHIJKLMNOP", k=3)) for seed in range(45)})

# None can be finished: words, rows, columns, shape, bearings, spare.
TASKS = {
    "usual": (sample(20, 1), 10, 10, None, EVERY_WAY, 0),
    "easy": (sample(20, 2), 10, 10, None, EASY, 0),
    "oblong": (sample(15, 3), 4, 17, None, EVERY_WAY, 0),
    "one row": (FRUIT, 1, 30, None, EVERY_WAY, 0),
    "heart": (sample(20, 4), 11, 11, "heart", EVERY_WAY, 0),
    "secret": (FRUIT, 9, 9, None, EVERY_WAY, 60),
    "nested": (NESTED, 6, 6, None, EVERY_WAY, 20),
    "many short words": (SHORT, 7, 7, None, EVERY_WAY, 10),
    "one word": (["fig"], 3, 3, None, EVERY_WAY, 8),
    "many cells": (["fig", "kiwi"], 40, 40, None, EVERY_WAY, 1_599),
}


@pytest.mark.parametrize("name", TASKS)
def test_both_make_the_same_choices_and_give_up_at_the_same_step(name):
    endings = []
    for kind in (Packer, compiled.CompiledPacker):
        chance = Random(1)
        packer = search_for(kind, *TASKS[name], chance=chance, steps=20_000)
        assert not packer.place_all()
        budget = packer.budget
        endings.append((budget.spent, budget.remaining, budget.left_over, chance.getstate()))
    assert endings[0] == endings[1]


def test_both_keep_a_moved_word_out_of_its_old_slot():
    arrangements = []
    for kind in (Packer, compiled.CompiledPacker):
        packer = search_for(kind, FRUIT, 7, 7, chance=Random(7), steps=10**6)
        arrangements.append(history := [])
        for word in FRUIT:
            assert packer.place_all()
            history.append(packer.arrangement.slots)
            packer.move([word.upper()])
    assert arrangements[0] == arrangements[1]


def test_an_interruption_comes_out_of_the_compiled_search(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(compiled.Tables, "record", interrupt)  # only the C asks for a record
    packer = search_for(compiled.CompiledPacker, *TASKS["usual"], chance=Random(1), steps=20_000)
    with pytest.raises(KeyboardInterrupt):
        packer.place_all()
