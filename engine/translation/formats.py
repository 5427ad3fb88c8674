"""Numbers, lists and dates by each language's own rules, which Babel knows.

English is written out here, so that a bot that speaks nothing else never loads Babel's data.
"""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from gridhunt.engine.translation.folders import ENGLISH
from gridhunt.engine.translation.speaker import spoken_locale

DateStyle = Literal["MMMd", "MMMEd", "yMMMd", "yMMMEd", "MMMMd", "yMMMM", "EEEE", "E", "full"]

# The keys are Unicode's date skeletons: which fields to show, in whatever order is usual.
_ENGLISH_DATES: dict[DateStyle, str] = {
    "MMMd": "{0.day} {0:%b}",
    "MMMEd": "{0:%a} {0.day} {0:%b}",
    "yMMMd": "{0.day} {0:%b %Y}",
    "yMMMEd": "{0:%a} {0.day} {0:%b %Y}",
    "MMMMd": "{0.day} {0:%B}",
    "yMMMM": "{0:%B %Y}",
    "EEEE": "{0:%A}",
    "E": "{0:%a}",
    "full": "{0:%A} {0.day} {0:%B %Y}",
}


def number(value: float, decimals: int = 0) -> str:
    if (locale := spoken_locale()) == ENGLISH:
        return f"{value:,.{decimals}f}"

    from babel.numbers import format_decimal

    return format_decimal(value, f"#,##0.{'0' * decimals}".rstrip("."), locale)


def listed(items: Sequence[str]) -> str:
    """a, b and c"""
    return _joined(items, "standard", " and ")


def either(items: Sequence[str]) -> str:
    """a, b or c"""
    return _joined(items, "or", " or ")


def dated(day: date, style: DateStyle = "MMMd") -> str:
    if (locale := spoken_locale()) == ENGLISH:
        return _ENGLISH_DATES[style].format(day)

    from babel.dates import format_date, format_skeleton

    if style in ("EEEE", "E", "full"):
        return format_date(day, style, locale)
    return format_skeleton(style, day, locale=locale)


def month_names(locale: str) -> list[list[str]]:
    """Each month's forms, with its full name first."""
    return _forms(
        [date(2024, month, 1) for month in range(1, 13)], "%B %b", "LLLL LLL MMMM MMM", locale
    )


def weekday_names(locale: str) -> list[list[str]]:
    """As `month_names`, from Monday on."""
    return _forms([date(2024, 1, day) for day in range(1, 8)], "%A %a", "cccc ccc EEEE EEE", locale)


def language_name(code: str, in_english: str) -> str:
    if (locale := spoken_locale()) == ENGLISH:
        return in_english

    from babel import Locale

    return str(Locale.parse(locale).languages.get(code, in_english))


def _joined(items: Sequence[str], style: Literal["standard", "or"], in_english: str) -> str:
    if len(items) < 2:
        return "".join(items)
    if (locale := spoken_locale()) == ENGLISH:
        return ", ".join(items[:-1]) + in_english + items[-1]

    from babel.lists import format_list

    return format_list(items, style, locale)


def _forms(days: Sequence[date], in_english: str, patterns: str, locale: str) -> list[list[str]]:
    if locale == ENGLISH:
        return [day.strftime(in_english).split() for day in days]

    from babel.dates import format_date

    return [[format_date(day, pattern, locale) for pattern in patterns.split()] for day in days]
