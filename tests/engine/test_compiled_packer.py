"""The compiled packer against the Python that it mirrors. Install again after changing the C."""

from random import Random

import pytest

from gridhunt.engine.making.search.choices import Options
from gridhunt.engine.making.search.packer import Packer
from tests.engine.searches import EASY, EVERY_WAY, search_for
from tests.engine.soundness import FRUIT, sample

compiled = pytest.importorskip(
    "gridhunt.engine.making.search.compiled.packer", exc_type=ImportError
)

NESTED = ["ring", "string", "rings", "star", "rats", "start", "tart", "art", "level", "stint"]
SHORT = sorted({"".join(Random(seed).choices("ABCDEFGHIJKLMNOP", k=3)) for seed in range(45)})

# None can be finished: words, rows, columns, shape, headings, spare.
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


def packer_for(kind, words, rows, *rest, steps=20_000):
    return search_for(kind, words, rows, *rest, seed=rows, steps=steps)


@pytest.mark.parametrize("name", TASKS)
def test_both_make_the_same_choices_and_give_up_at_the_same_step(name):
    slow, fast = (packer_for(kind, *TASKS[name]) for kind in (Packer, compiled.CompiledPacker))
    assert not slow.place_all()
    assert not fast.place_all()
    assert vars(fast.budget) == vars(slow.budget)
    assert fast._chance.getstate() == slow._chance.getstate()


def test_both_keep_a_moved_word_out_of_its_old_slot():
    layouts = []
    for kind in (Packer, compiled.CompiledPacker):
        packer = packer_for(kind, FRUIT, 7, 7, None, EVERY_WAY, 0, steps=10**6)
        layouts.append(history := [])
        for word in FRUIT:
            assert packer.place_all()
            history.append(packer.layout.slots)
            packer.move([word.upper()])
    assert layouts[0] == layouts[1]


def test_an_interruption_comes_out_of_the_compiled_search(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    packer = packer_for(compiled.CompiledPacker, *TASKS["usual"])
    packing = packer._complete([])
    packer.budget.allows_more(packing.left_over, 0)
    monkeypatch.setattr(Options, "work_out_effect", interrupt)
    with pytest.raises(KeyboardInterrupt):
        packer._improve(packing)
