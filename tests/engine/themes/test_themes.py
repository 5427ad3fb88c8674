from importlib.resources import files
from itertools import permutations

import pytest

from gridhunt.engine.errors import BadInput
from gridhunt.engine.lists import read_list
from gridhunt.engine.themes import theme, theme_names
from gridhunt.engine.words import obscenities_for

every_theme = pytest.mark.parametrize("name", theme_names())


def words_of(name):
    return [entry.word for entry in theme(name)]


def test_there_are_thirty_themes_with_names_fit_to_show():
    assert len(theme_names()) == 30
    assert {"Vegetables", "Fairy tales"} <= set(theme_names())


def test_a_theme_is_found_in_any_case():
    assert "LEEK" in words_of(" vegeTABLES")


@pytest.mark.parametrize("name", ["Nonsense", "../data/english", ""])
def test_an_unknown_theme_is_refused_with_the_choices(name):
    with pytest.raises(BadInput, match="Birds, Camping"):
        theme(name)


@every_theme
def test_every_line_of_a_theme_is_an_entry_under_a_heading_that_credits_it(name):
    file = files("gridhunt.engine") / "locales/en/themes" / f"{name.lower().replace(' ', '-')}.txt"
    heading, *lines = file.read_text(encoding="utf-8").splitlines()
    assert read_list(file.read_bytes()).title == heading[2:] == f"{name} (model-written)"
    assert [entry.text for entry in theme(name)] == lines


@every_theme
def test_a_theme_has_forty_words_that_fit_the_usual_grid(name):
    entries = theme(name)
    assert len(entries) >= 40
    assert [entry.word for entry in entries if not 3 <= len(entry.word) <= 10] == []
    assert sum(" " in entry.text for entry in entries) <= len(entries) // 10


@every_theme
def test_every_word_of_a_theme_can_be_hidden_in_exactly_one_place(name):
    words = words_of(name)
    assert [word for word in words if word == word[::-1]] == []
    assert [(a, b) for a, b in permutations(words, 2) if a in b or a[::-1] in b] == []


@every_theme
def test_no_word_of_a_theme_holds_an_obscenity_in_either_direction(name):
    obscenities = obscenities_for("", None)
    assert [word for word in words_of(name) if any(obscenities.spans(word))] == []
