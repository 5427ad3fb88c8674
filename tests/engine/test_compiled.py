"""The compiled search against the Python that it mirrors. Install again after changing the C."""

from random import Random

import pytest

from gridhunt.engine import DoesNotFit, attempt, generate
from gridhunt.engine.layout import HEADINGS, Layout
from gridhunt.engine.options import Options
from gridhunt.engine.packing import Packer
from gridhunt.engine.shapes import area_of, outline_of
from tests.engine.soundness import FRUIT, assert_sound, sample

compiled = pytest.importorskip("gridhunt.engine.compiled.packer", exc_type=ImportError)

EVERY_WAY = list(HEADINGS.values())
EASY = [HEADINGS[direction] for direction in attempt.EASY_DIRECTIONS]
NESTED = ["ring", "string", "rings", "star", "rats", "start", "tart", "art", "level", "stint"]
SHORT = sorted({"".join(Random(seed).choices("ABCDEFGHIJKLMNOP", k=3)) for seed in range(45)})

# None can be finished, so every round is played: words, rows, columns, shape, headings, spare.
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


def packer_for(kind, words, rows, columns, shape, headings, spare):
    words = [word.upper() for word in words]
    empty = Layout(area_of(outline_of(shape), rows, columns), columns, "".join(words))
    return kind(empty, words, headings, spare, Random(rows), steps=1)


@pytest.mark.parametrize("name", TASKS)
def test_both_searches_make_the_same_choices(name):
    slow, fast = (packer_for(kind, *TASKS[name]) for kind in (Packer, compiled.CompiledPacker))
    expected, packing = slow._complete([]), fast._complete([])
    slow.budget.spent = fast.budget.spent = 0
    for _ in range(2):
        for _ in range(compiled.ROUNDS_AT_A_TIME):
            expected = slow._improve(expected)
        packing = fast._improve(packing)
        assert packing == expected
        assert fast._chance.getstate() == slow._chance.getstate()
    assert 0 < fast.budget.spent < slow.budget.spent / 5


def test_both_keep_a_moved_word_out_of_its_old_slot():
    layouts = []
    for kind in (Packer, compiled.CompiledPacker):
        packer = packer_for(kind, FRUIT, 7, 7, None, EVERY_WAY, 0)
        packer.budget = type(packer.budget)(10**6)
        layouts.append(history := [])
        for word in FRUIT:
            assert packer.place_all()
            history.append(packer.layout.slots)
            packer.move([word.upper()])
    assert layouts[0] == layouts[1]


def test_a_list_that_python_gives_up_on_fits(monkeypatch):
    words = sample(18, 48)
    assert_sound(generate(words, 10, seed=1))
    monkeypatch.setattr(attempt, "FastestPacker", Packer)
    with pytest.raises(DoesNotFit):
        generate(words, 10, seed=1)


def test_an_interruption_comes_out_of_the_compiled_search(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    packer = packer_for(compiled.CompiledPacker, *TASKS["usual"])
    packing = packer._complete([])
    monkeypatch.setattr(Options, "work_out_effect", interrupt)
    with pytest.raises(KeyboardInterrupt):
        packer._improve(packing)
