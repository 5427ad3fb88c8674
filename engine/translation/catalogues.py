"""Reads a language's `messages.po` on first use, so that an install has nothing to compile."""

from collections.abc import Iterable, Iterator
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from itertools import groupby
from typing import TYPE_CHECKING

from gridhunt.engine.translation.folders import locale_folder

if TYPE_CHECKING:
    import polib

CATALOGUE = "messages.po"


@cache
def catalogue_of(locale: str) -> NullTranslations:
    """A sentence whose translation is missing or fuzzy stays English."""
    entries = _parsed(_paragraphs(locale))
    return GNUTranslations(BytesIO(entries.to_binary())) if entries else NullTranslations()


@cache
def sentences_in(locale: str, *contexts: str) -> dict[tuple[str, str], str]:
    """A few translations, by context and English.

    Every bot reads these in all languages, to describe its commands. Parsing the rest of each
    catalogue too would cost one that speaks only English several MiB.
    """
    marks = [f'msgctxt "{context}"' for context in contexts]
    wanted = (text for text in _paragraphs(locale) if any(mark in text for mark in marks))
    entries: list[polib.POEntry] = _parsed(wanted) or []
    sentences = {
        (entry.msgctxt, entry.msgid): entry.msgstr
        for entry in entries
        if entry.msgctxt in contexts and entry.translated()
    }
    entries.clear()  # Its parser would hold them until the next collection of garbage.
    return sentences


def _paragraphs(locale: str) -> Iterator[str]:
    """A blank line ends each entry."""
    path = locale_folder(locale) / CATALOGUE
    if path.is_file():
        with path.open("r", encoding="utf-8-sig") as file:
            yield from ("".join(lines) for _, lines in groupby(file, str.isspace))


def _parsed(paragraphs: Iterable[str]) -> "polib.POFile | None":
    if not (text := "".join(paragraphs)):
        return None

    import polib  # Babel's reader takes 2 MiB.

    return polib.pofile(text, encoding="utf-8")
