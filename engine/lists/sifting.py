"""Sorts a list's pieces into entries, skipped entries and remarks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from unicodedata import normalize

from gridhunt.engine.lists.limits import Limits
from gridhunt.engine.lists.pieces import Heading, Item, Piece
from gridhunt.engine.lists.reading import Reading, Skipped
from gridhunt.engine.problems import excerpt, quoted
from gridhunt.engine.puzzle import Entry
from gridhunt.engine.words import BY_CODE, Unspellable, script_of, spell

_MOST_NAMED = 5
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# Letters that hint at a language. É is Hungarian's own, but far more often just an accent.
_SOMEBODYS_OWN = frozenset().union(*(language.own_letters for language in BY_CODE.values()))
_TELLING_LETTERS = _SOMEBODYS_OWN - set("ÁÉÍÓÚÂÎÔÇЁ")


def sift(pieces: Iterable[Piece], language: str | None, limits: Limits) -> Reading:
    entries: dict[str, Entry] = {}
    skipped: list[Skipped] = []
    repeats: list[Item] = []
    headings: list[Heading] = []
    remarks: list[str] = []
    first_line, most_items = 0, limits.items
    for count, piece in enumerate(pieces, 1):
        if isinstance(piece, Item):
            first_line = first_line or piece.line
            entry = _entry(piece, language, limits)
            if isinstance(entry, Skipped):
                skipped.append(entry)
            elif (earlier := entries.setdefault(entry.word, entry)) is not entry:
                repeats.append(piece)
                if entry.clue and not earlier.clue:
                    entries[entry.word] = Entry(earlier.word, earlier.text, entry.clue)
        elif isinstance(piece, Heading):
            headings.append(piece)
        else:
            remarks.append(piece.text)
        if len(entries) > limits.entries or count > most_items:
            raise limits.too_many_entries()
    remarks += _passed_over(headings, "a heading", "headings")
    remarks += _passed_over(repeats, "a duplicate", "duplicates")
    if language is None:
        remarks += _folding(entries.values())
    title = excerpt(headings[0].text) if headings and headings[0].line <= first_line else ""
    return Reading(tuple(entries.values()), tuple(skipped), tuple(remarks), title)


def _entry(item: Item, language: str | None, limits: Limits) -> Entry | Skipped:
    line, text, clue = item
    if not text.isascii() or len(text) > limits.text_characters:
        text = _composed(text, limits.text_characters)
    clue = clue and _composed(clue, limits.clue_characters)
    if not text:
        return Skipped(line, excerpt(clue), "is a clue with no word")
    try:
        # A comma that is still here was quoted, as in "Washington, D.C.".
        word = spell(text.replace(",", " "), language)
    except Unspellable as error:
        return Skipped(line, excerpt(text), error.reason)
    if reason := _objection(word, text, clue, limits):
        return Skipped(line, excerpt(text), reason)
    return Entry(word, text, clue)


def _composed(text: str, most: int) -> str:
    """One character for each accented letter. What is far too long anyway is cut first.

    Composing takes time by the square of a run of accents, so a megabyte of them would hang.
    """
    return normalize("NFC", text[: 4 * most])


def _objection(word: str, text: str, clue: str, limits: Limits) -> str | None:
    if len(word) > limits.most_letters:
        remedy = "; if it is several entries, put commas between them" if " " in text else ""
        return f"has more than {limits.most_letters:,} letters{remedy}"
    if len(text) > limits.text_characters:
        return f"is longer than {limits.text_characters:,} characters as written"
    if len(word) < limits.fewest_letters:
        return f"has fewer than {limits.fewest_letters} letters" if word else "has no letters"
    if len(clue) > limits.clue_characters:
        return f"has a clue of more than {limits.clue_characters:,} characters; shorten it"
    if clue and (hidden := _CONTROL.search(clue)):
        return f"has the invisible character U+{ord(hidden[0]):04X} in its clue; type it again"
    # A Latin "a" in a Russian word looks right, and then nobody's guess would match it.
    if not word.isascii() and len(scripts := set(map(script_of, word))) > 1:
        return f"mixes {' and '.join(sorted(scripts))} letters; type it again in one alphabet"
    return None


def _passed_over(pieces: Sequence[Heading | Item], one: str, several: str) -> Iterator[str]:
    if not pieces:
        return
    what = one if len(pieces) == 1 else f"{len(pieces):,} {several}"
    named = ", ".join(f"{quoted(piece.text)} (line {piece.line})" for piece in pieces[:_MOST_NAMED])
    yield f"Passed over {what}: {named}{', …' if len(pieces) > _MOST_NAMED else '.'}"


def _folding(entries: Iterable[Entry]) -> Iterator[str]:
    """Points to the first entry that lost a letter which its language might have kept."""
    for entry in entries:
        if entry.text.isascii():
            continue
        if _TELLING_LETTERS & (set(entry.text.upper()) - set(entry.word)):
            yield (
                f"Accents are folded: {quoted(entry.text)} is {excerpt(entry.word)}. "
                "Give the list's language to keep that language's own letters."
            )
            return
