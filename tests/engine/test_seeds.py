"""People print a puzzle and make its key later from the seed, so these digests never change."""

from hashlib import sha256

import pytest

from gridhunt.engine import attempt, generate
from gridhunt.engine.packing import Packer
from tests.engine.soundness import FRUIT, sample

ROOMY = [
    (FRUIT, {}, "dd7d5e2d5ba0"),
    (FRUIT, {"level": "easy", "size": (8, 13)}, "a4a2a2d6e503"),
    (FRUIT, {"level": "hard", "secret": "ripe", "shape": "star"}, "dffd6f10a761"),
    (["вишня", "арбуз", "ухо", "уйти"], {"size": 30}, "39ad9be8dc73"),
    (["ab", "abc", "cab", "bac", "level", "assist"], {"secret": "a cab"}, "b4eefa3f6cdb"),
    (sample(90, 1), {"level": "hard"}, "6efaf1b3ae56"),
    (sample(400, 1), {"size": 63}, "15597bf1ad5b"),
    (sample(1_500, 1), {}, "57a3931d46c2"),
]
CROWDED = [
    (sample(18, 55), {"size": 10}, "0d2dbb5193f7"),
    (sample(18, 24), {"size": 10}, "af3d72122c0b"),
    (FRUIT, {"size": 8, "secret": "meet me by the old mill at noon"}, "2f8c7df783ef"),
]


def digest(words, options):
    return sha256("\n".join(generate(words, seed=1, **options).grid.rows).encode()).hexdigest()[:12]


@pytest.mark.parametrize(("words", "options", "expected"), ROOMY + CROWDED)
def test_a_seed_gives_the_puzzle_that_it_always_gave(words, options, expected):
    assert digest(words, options) == expected


@pytest.mark.parametrize(("words", "options", "expected"), CROWDED)
def test_and_gives_it_without_the_compiled_search(words, options, expected, monkeypatch):
    monkeypatch.setattr(attempt, "FastestPacker", Packer)
    assert digest(words, options) == expected
