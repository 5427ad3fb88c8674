"""Reads a language's `messages.po` on first use, so that an install has nothing to compile."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from gridhunt.engine.translation.folders import locale_folder

CATALOGUE = "messages.po"


def read_catalogue(locale: str) -> NullTranslations:
    """A sentence whose translation is missing or fuzzy stays English."""
    file = locale_folder(locale) / CATALOGUE
    if not file.is_file():
        return NullTranslations()

    # Every bot reads these once, to describe its commands, and Babel's reader takes 2 MiB.
    import polib

    return GNUTranslations(BytesIO(polib.pofile(file.read_text("utf-8-sig")).to_binary()))


catalogue_of = cache(read_catalogue)
