"""Sorts a list's pieces into entries, skipped entries and remarks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from unicodedata import normalize

from gridhunt.engine.errors import Problem
from gridhunt.engine.lists.glosses import unglossed
from gridhunt.engine.lists.limits import Limits
from gridhunt.engine.lists.pieces import Heading, Item, Piece
from gridhunt.engine.lists.reading import Reading, Skipped
from gridhunt.engine.problems import Worded, excerpt
from gridhunt.engine.problems import lists as problems
from gridhunt.engine.puzzle import Entry
from gridhunt.engine.words import BY_CODE, script_of, spelling_of

_MOST_NAMED = 5
_LONGEST_TITLE = 100
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# Letters that hint at a language. É is Hungarian's own, but far more often just an accent.
_SOMEBODYS_OWN = frozenset().union(*(language.own_letters for language in BY_CODE.values()))
_TELLING_LETTERS = _SOMEBODYS_OWN - set("ÁÉÍÓÚÂÎÔÇЁ")


def sift(pieces: Iterable[Piece], language: str | None, limits: Limits) -> Reading:
    entries: dict[str, Entry] = {}
    skipped: list[Skipped] = []
    repeats: list[Item] = []
    glossed: list[Item] = []
    shortened: list[Item] = []
    headings: list[Heading] = []
    remarks: list[Problem] = []
    first_line, most_items = 0, limits.items
    for count, piece in enumerate(pieces, 1):
        if isinstance(piece, Item):
            first_line = first_line or piece.line
            item = unglossed(piece)
            entry = _entry(item, language, limits)
            if isinstance(entry, Skipped):
                skipped.append(entry)
            else:
                if item.text != piece.text and item.clue == piece.clue:
                    glossed.append(piece)
                if len(entry.clue) > limits.clue_characters:
                    shortened.append(item)
                    entry = replace(entry, clue=_shortened(entry.clue, limits.clue_characters))
                if (earlier := entries.setdefault(entry.word, entry)) is not entry:
                    repeats.append(piece)
                    entries[entry.word] = Entry(
                        entry.word, earlier.text, earlier.clue or entry.clue
                    )
        elif isinstance(piece, Heading):
            headings.append(piece)
        else:
            remarks.append(piece)
        if len(entries) > limits.entries:
            raise limits.too_many_entries()
        if count - len(remarks) > most_items:
            raise limits.too_many_items()
    if headings:
        remarks.append(problems.HeadingsPassedOver(*_tally(headings)))
    if repeats:
        remarks.append(problems.DuplicatesPassedOver(*_tally(repeats)))
    if glossed:
        remarks.append(problems.GlossesPassedOver(*_tally(glossed)))
    if shortened:
        remarks.append(problems.CluesShortened(*_tally(shortened), limits.clue_characters))
    if language is None:
        remarks += _folding(entries.values())
    is_titled = headings and headings[0].line <= first_line
    title = excerpt(headings[0].text, _LONGEST_TITLE) if is_titled else ""
    return Reading(tuple(entries.values()), tuple(skipped), tuple(map(Worded.of, remarks)), title)


def _entry(item: Item, language: str | None, limits: Limits) -> Entry | Skipped:
    line, text, clue = item
    if not text.isascii() or len(text) > limits.text_characters:
        text = _composed(text, limits.text_characters)
    clue = clue and _composed(clue, limits.clue_characters)
    if not text:
        return Skipped(line, excerpt(clue), Worded.of(problems.ClueWithoutWord()))
    # A comma that is still here was quoted, as in "Washington, D.C.".
    word = spelling_of(text.replace(",", " "), language)
    if not isinstance(word, str):
        return Skipped(line, excerpt(text), Worded.of(word))
    if reason := _objection(word, text, clue, limits):
        return Skipped(line, excerpt(text), Worded.of(reason))
    return Entry(word, text, clue)


def _composed(text: str, most: int) -> str:
    """One character for each accented letter. What is far too long anyway is cut first.

    Composing takes time by the square of a run of accents, so a megabyte of them would hang.
    """
    return normalize("NFC", text[: 4 * most])


def _objection(word: str, text: str, clue: str, limits: Limits) -> problems.EntryReason | None:
    if len(word) > limits.most_letters:
        return problems.TooManyLetters(limits.most_letters, has_spaces=" " in text)
    if len(text) > limits.text_characters:
        return problems.TextTooLong(limits.text_characters)
    if len(word) < limits.fewest_letters:
        return problems.TooFewLetters(limits.fewest_letters) if word else problems.NoLetters()
    if clue and (hidden := _CONTROL.search(clue)):
        return problems.InvisibleInClue(hidden[0])
    # A Latin "a" in a Russian word looks right, and then nobody's guess would match it.
    if not word.isascii() and len(scripts := set(map(script_of, word))) > 1:
        return problems.MixedScripts(tuple(sorted(scripts)))
    return None


def _shortened(clue: str, most: int) -> str:
    """Cut after a whole word, unless that would lose more than half."""
    whole_words = clue[:most].rpartition(" ")[0]
    kept = whole_words if 2 * len(whole_words) > most else clue[: most - 1]
    return kept.rstrip(" ,;:.") + "…" if most else ""


def _tally(pieces: Sequence[Heading | Item]) -> tuple[int, tuple[tuple[int, str], ...]]:
    """How many there are, and the line and text of the first few."""
    return len(pieces), tuple((piece.line, piece.text) for piece in pieces[:_MOST_NAMED])


def _folding(entries: Iterable[Entry]) -> Iterator[problems.AccentsFolded]:
    """Points to the first entry that lost a letter which its language might have kept."""
    for entry in entries:
        if entry.text.isascii():
            continue
        if _TELLING_LETTERS & (set(entry.text.upper()) - set(entry.word)):
            yield problems.AccentsFolded(entry.text, entry.word)
            return
