"""Reads a language's `messages.po` on first use, so that an install has nothing to compile."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from gridhunt.engine.translation.folders import locale_folder

CATALOGUE = "messages.po"


@cache
def catalogue_of(locale: str) -> NullTranslations:
    """A sentence whose translation is missing or fuzzy stays English."""
    file = locale_folder(locale) / CATALOGUE
    if not file.is_file():
        return NullTranslations()

    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO(file.read_bytes()), locale))
    compiled.seek(0)
    return GNUTranslations(compiled)
