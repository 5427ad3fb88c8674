"""Finds the folders in `engine/locales/`. Each holds all that is bundled for one language."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from gridhunt.engine.words.languages import language_code

ENGLISH = "en"


@cache
def locales() -> tuple[str, ...]:
    """The folders' names, which are gettext's: `de`, `pt_BR`."""
    return tuple(sorted(folder.name for folder in _root().iterdir() if folder.is_dir()))


def locale_of(language: str | None) -> str | None:
    """The locale for `pt-BR`, `pt` or `Portuguese`, if there is one. No language means English."""
    name = (language or "").strip().lower().replace("-", "_") or ENGLISH
    by_name = {locale.lower(): locale for locale in locales()}
    if name in by_name:
        return by_name[name]
    code = language_code(language)
    return next((locale for locale in locales() if locale.partition("_")[0] == code), None)


def locale_folder(locale: str) -> Traversable:
    return _root() / locale


def locale_file(language: str | None, name: str) -> Traversable | None:
    """The file of this name in the language's folder, if it has both."""
    locale = locale_of(language)
    if locale and (file := locale_folder(locale) / name).is_file():
        return file
    return None


def _root() -> Traversable:
    return files("gridhunt.engine") / "locales"
