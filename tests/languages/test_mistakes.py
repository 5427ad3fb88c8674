"""The check of the catalogues can fail, and their update loses nothing."""

import pytest
from babel.messages import Catalog

from tests.languages.catalogues import read, updated
from tests.languages.mistakes import mistakes_in
from tests.languages.sentences import marked_in

DAYS = "{count} day", "{count} days"


def holding(english, translation=None, **details):
    catalogue = Catalog("ru")
    catalogue.add(english, translation, **details)
    return catalogue


@pytest.mark.parametrize(
    ("english", "translation", "details", "kind"),
    [
        ("Row", "", {}, "missing"),
        (DAYS, ("{count} день", "{count} дня"), {}, "missing"),
        ("Row", "Ряд", {"flags": ["fuzzy"]}, "fuzzy"),
        ("Row {row}", "Ряд {ряд}", {}, "placeholders differ"),
        ("Rank {rank:,}", "Место {rank}", {}, "placeholders differ"),
        (DAYS, ("день", "{count} дня", "{count} дней"), {}, "placeholders differ"),
        ("Row {row}", "Ряд {row", {}, "a brace is not closed"),
        ("Use `/wordsearch top`.", "См. `/wordsearch топ`.", {}, "a command or a mark differs"),
        ("**Commands**", "**Команды", {}, "a command or a mark differs"),
        ("Guess", "Ответ" * 10, {"context": "form title"}, "too long for Discord"),
    ],
)
def test_a_mistake_is_noticed(english, translation, details, kind):
    catalogue = holding(english, translation, **details)
    assert [found for found, _ in mistakes_in(catalogue, holding(english, **details))] == [kind]


def test_a_reworded_sentence_is_stale_until_the_update_and_then_fuzzy(tmp_path):
    path, template = tmp_path / "messages.po", holding("No round is open here.")
    old = updated(path, holding("No round is open."), "ru")
    old.header, old[0].msgstr = "Translated by Ольга", "Раунда нет."
    old.save(path)
    assert [kind for kind, _ in mistakes_in(read(path), template)] == ["missing", "stale"]

    updated(path, template, "ru").save(path)
    assert list(mistakes_in(read(path), template)) == [("fuzzy", "No round is open here.")]
    assert read(path)["No round is open here."].string == "Раунда нет."
    assert "Ольга" in read(path).header_comment


def test_a_note_reaches_the_translator_of_each_sentence_under_it():
    source = """from gridhunt.engine.translation import N_
# Translators: these are
# directions.
WAYS = [N_("up"), pgettext("way", "down")]
OTHER = N_("left")
"""
    assert list(marked_in(source)) == [
        (None, ("up",), ["these are directions."]),
        ("way", ("down",), ["these are directions."]),
        (None, ("left",), []),
    ]
