"""After a change of wording, `python -m tests.languages.catalogues` says what to translate."""

import asyncio

import pytest

from tests.languages.catalogues import TEMPLATE, TRANSLATED, extracted, path_of, read
from tests.languages.mistakes import mistakes_in, sentences_of


@pytest.fixture(scope="module")
def template():
    return asyncio.run(extracted())


def test_the_template_has_the_sentences_of_the_code(template):
    assert sentences_of(read(TEMPLATE)) == sentences_of(template)


def test_five_languages_are_translated():
    assert {"de", "es", "fr", "pt_BR", "ru"} <= set(TRANSLATED)


@pytest.mark.parametrize("locale", TRANSLATED)
def test_no_translation_is_missing_stale_fuzzy_or_mistaken(template, locale):
    assert sorted(mistakes_in(read(path_of(locale)), template)) == []
