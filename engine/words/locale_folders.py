"""Finds what is bundled for a language, however that language is named."""

from importlib.resources.abc import Traversable

from gridhunt.engine.translation import ENGLISH, bundled_locale, locale_folder
from gridhunt.engine.words.languages import language_code


def locale_of(language: str | None) -> str | None:
    """The locale for `pt-BR`, `pt` or `Portuguese`, if there is one. No language means English."""
    name = (language or "").strip() or ENGLISH
    return bundled_locale(name) or bundled_locale(language_code(name))


def locale_file(language: str | None, name: str) -> Traversable | None:
    """The file of this name in the language's folder, if it has both."""
    locale = locale_of(language)
    if locale and (file := locale_folder(locale) / name).is_file():
        return file
    return None
