"""Finds the folders in `engine/locales/`. Each holds all that is bundled for one language."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

ENGLISH = "en"


@cache
def locales() -> tuple[str, ...]:
    """The folders' names, which are gettext's: `de`, `pt_BR`."""
    return tuple(sorted(folder.name for folder in _root().iterdir() if folder.is_dir()))


def locale_folder(locale: str) -> Traversable:
    return _root() / locale


def bundled_locale(tag: str | None) -> str | None:
    """The folder for a tag such as `es-419` or `pt-BR`: its region's, or else its language's."""
    if tag in locales():
        return tag
    wanted = (tag or "").strip().lower().replace("-", "_")
    language = wanted.partition("_")[0]
    near = [locale for locale in locales() if locale.partition("_")[0] == language]
    return min(near, key=lambda locale: locale.lower() != wanted, default=None)


def _root() -> Traversable:
    return files("gridhunt.engine") / "locales"
