"""The bundled themes, as lists. Their keys are like `/birds` in English, else like `/es/aves`."""

from functools import cache

from gridhunt.bot.model.lists import WordList
from gridhunt.engine.themes import theme, theme_locales, theme_names
from gridhunt.engine.translation import ENGLISH
from gridhunt.engine.words import language_code, loosen


@cache
def names_by_key(locale: str) -> dict[str, str]:
    """English stands in for a language that has no themes."""
    if locale not in theme_locales():
        return names_by_key(ENGLISH)
    prefix = "/" if locale == ENGLISH else f"/{locale}/"
    return {prefix + name.casefold(): name for name in theme_names(locale)}


def exists(key: str) -> bool:
    return key.startswith("/") and key in names_by_key(_locale_in(key))


def as_list(key: str) -> WordList:
    locale = _locale_in(key)
    name = names_by_key(locale)[key]
    language = None if locale == ENGLISH else language_code(locale)
    return WordList(key, name, theme(name, locale), language)


def named(name: str, locale: str) -> WordList | None:
    """With or without its accents. A name that this language lacks is looked for in the others."""
    for other in locale, ENGLISH, *theme_locales():
        for key, shown in names_by_key(other).items():
            if loosen(shown) == loosen(name):
                return as_list(key)
    return None


def _locale_in(key: str) -> str:
    locale = key[1:].rpartition("/")[0]
    return locale if locale in theme_locales() else ENGLISH
