import asyncio
from datetime import date
from typing import get_args

import pytest

from gridhunt.engine.translation import (
    DateStyle,
    _,
    dated,
    either,
    listed,
    locales,
    number,
    speaking,
    spoken_locale,
)

SATURDAY = date(2026, 3, 7)


@pytest.mark.parametrize(
    ("tags", "locale"),
    [
        (["es-419"], "es"),
        (["pt-BR"], "pt_BR"),
        (["pt"], "pt_BR"),
        (["en-GB", "de"], "en"),
        (["ja", None, "ru"], "ru"),
        (["../de", ""], "en"),
    ],
)
def test_the_first_bundled_language_is_spoken(tags, locale):
    with speaking(*tags):
        assert spoken_locale() == locale
    assert spoken_locale() == "en"


async def test_tasks_do_not_hear_each_other():
    async def thousand(locale):
        with speaking(locale):
            await asyncio.sleep(0)
            return number(1000)

    assert await asyncio.gather(thousand("de"), thousand("en")) == ["1.000", "1,000"]


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("en", ["12,345.7", "a, b and c", "a or b", "7 Mar", "Saturday"]),
        ("de", ["12.345,7", "a, b und c", "a oder b", "7. März", "Samstag"]),
        ("ru", ["12\xa0345,7", "a, b и c", "a или b", "7 мар.", "суббота"]),
    ],
)
def test_numbers_lists_and_dates_follow_the_language(locale, expected):
    with speaking(locale):
        said = [number(12345.67, 1), listed("abc"), either("ab"), dated(SATURDAY)]
        assert [*said, dated(SATURDAY, "EEEE")] == expected


@pytest.mark.parametrize("locale", locales())
def test_each_style_of_date_shows_the_fields_that_it_names(locale):
    with speaking(locale):
        for style in get_args(DateStyle):
            said = dated(SATURDAY, style)
            fields = "yMd" if style == "full" else style
            assert ("2026" in said, "7" in said) == ("y" in fields, "d" in fields)


def test_a_fact_is_never_read_as_a_placeholder():
    with speaking("de"):
        assert _("{text} × {count:,}", text="{count}", count=1200) == "{count} × 1.200"
