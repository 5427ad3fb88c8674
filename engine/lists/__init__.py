"""Reads a word list as people paste or save it."""

import re

from gridhunt.engine.alphabet import spell
from gridhunt.engine.decoding import decode
from gridhunt.engine.errors import BadInput
from gridhunt.engine.lists.limits import FOR_MAKING, FOR_ROUNDS, FOR_SOLVING, Limits
from gridhunt.engine.lists.reading import Reading, Skipped
from gridhunt.engine.puzzle import Entry

__all__ = ["FOR_MAKING", "FOR_ROUNDS", "FOR_SOLVING", "Limits", "Reading", "Skipped", "read_list"]


def read_list(
    source: bytes | str, *, language: str | None = None, limits: Limits = FOR_ROUNDS
) -> Reading:
    text = (source if isinstance(source, str) else decode(source, language).text).strip()
    entries: dict[str, Entry] = {}
    skipped = []
    for number, line in enumerate(text.splitlines(), 1):
        marks = ";" if "=" in line else "[,;\t]" if re.search("[,;\t\n]", text) else " "
        for item in filter(str.strip, re.split(marks, line)):
            written, _, clue = (part.strip() for part in item.partition("="))
            try:
                word = spell(written, language)
            except BadInput as error:
                skipped.append(Skipped(number, written, str(error)))
                continue
            if limits.fewest_letters <= len(word) <= limits.most_letters:
                entries.setdefault(word, Entry(word, written, clue))
            else:
                skipped.append(Skipped(number, written, "has too few or too many letters"))
    return Reading(tuple(entries.values()), tuple(skipped))
