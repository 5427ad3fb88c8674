"""Reads a language's `messages.po` on first use, so that an install has nothing to compile."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import TYPE_CHECKING

from gridhunt.engine.translation.folders import locale_folder

if TYPE_CHECKING:
    import polib

CATALOGUE = "messages.po"


@cache
def catalogue_of(locale: str) -> NullTranslations:
    """A sentence whose translation is missing or fuzzy stays English."""
    entries = _read(locale)
    return GNUTranslations(BytesIO(entries.to_binary())) if entries else NullTranslations()


@cache
def sentences_in(locale: str, *contexts: str) -> dict[tuple[str, str], str]:
    """A few translations, by context and English. The rest of the catalogue is not kept."""
    return {
        (entry.msgctxt, entry.msgid): entry.msgstr
        for entry in _read(locale) or ()
        if entry.msgctxt in contexts and entry.translated()
    }


def _read(locale: str) -> "polib.POFile | None":
    file = locale_folder(locale) / CATALOGUE
    if not file.is_file():
        return None

    # Every bot reads these once, to describe its commands, and Babel's reader takes 2 MiB.
    import polib

    return polib.pofile(file.read_text("utf-8-sig"))
