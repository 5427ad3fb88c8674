"""Reads a word list as people paste or save it.

A file or a paste becomes lines; `tables` or `freehand` cuts the lines into pieces; `sifting`
sorts the pieces into entries, skipped entries and remarks.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, count, islice

from gridhunt.engine.errors import BadInput
from gridhunt.engine.lists import markup
from gridhunt.engine.lists.freehand import freehand_pieces
from gridhunt.engine.lists.headers import names_words
from gridhunt.engine.lists.limits import FOR_MAKING, FOR_ROUNDS, FOR_SOLVING, Limits
from gridhunt.engine.lists.pieces import Item, Line, Piece
from gridhunt.engine.lists.reading import Reading, Skipped
from gridhunt.engine.lists.sifting import sift
from gridhunt.engine.lists.tables import table_pieces
from gridhunt.engine.problems.lists import ListIsWebPage, ListTooLarge
from gridhunt.engine.words import decode, language_code

__all__ = ["FOR_MAKING", "FOR_ROUNDS", "FOR_SOLVING", "Limits", "Reading", "Skipped", "read_list"]

_ZIP_SIGNATURE = b"PK\x03\x04"
_WORD = r"[^\W\d_]++(?:['-][^\W\d_]++)*+"
_ONE_WORD_A_LINE = re.compile(rf"(?P<first>{_WORD})(?:\r?\n{_WORD})*+\s*+")
_WEB_PAGE = re.compile(r"\s*<(?:!doctype|html|\?xml|table)\b", re.IGNORECASE)


def read_list(
    source: bytes | str, *, language: str | None = None, limits: Limits = FOR_ROUNDS
) -> Reading:
    """Reads pasted text, or the content of a TXT, CSV, TSV or XLSX file.

    An entry that cannot be used is skipped; a fault of the whole list raises BadInput.
    """
    code = language_code(language)
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > limits.file_bytes:
        raise BadInput(ListTooLarge(limits.file_bytes))
    if isinstance(source, str):
        pieces = _pieces_of_text(data.decode(), limits)
    elif data.startswith(_ZIP_SIGNATURE):
        # openpyxl takes longer to import than a puzzle takes to make.
        from gridhunt.engine.lists.workbook import read_workbook

        lines, remarks = read_workbook(data, limits)
        pieces = chain(remarks, _pieces_of_lines(lines, limits))
    else:
        decoded = decode(data, code)
        remarks = [decoded.remark] if decoded.remark else []
        pieces = chain(remarks, _pieces_of_text(decoded.text, limits))
    return sift(pieces, code, limits)


def _pieces_of_text(text: str, limits: Limits) -> Iterable[Piece]:
    if _WEB_PAGE.match(text):
        raise BadInput(ListIsWebPage())
    if (plain := _ONE_WORD_A_LINE.fullmatch(text)) and not names_words(plain["first"]):
        words = text.split()  # A dictionary has no structure to work out.
        if _plainly_too_many(words, limits):
            raise limits.too_many_entries()
        return map(Item, count(1), words)
    lines = (
        Line(number, line)
        for number, line in enumerate(markup.unframed(markup.tidied(text)).splitlines(), 1)
        if line and not markup.is_decoration(line)
    )
    return _pieces_of_lines(list(islice(lines, limits.items + 1)), limits)


def _plainly_too_many(words: Sequence[str], limits: Limits) -> bool:
    """Counts the words that need no spelling, which is much quicker than sifting them."""
    if len(words) <= limits.entries:
        return False
    lengths = range(limits.fewest_letters, limits.most_letters + 1)
    plain = (word for word in words if word.isascii() and word.isalpha() and len(word) in lengths)
    return len(set(map(str.upper, plain))) > limits.entries


def _pieces_of_lines(lines: Sequence[Line], limits: Limits) -> Iterable[Piece]:
    if len(lines) > limits.items:
        raise limits.too_many_entries()
    return table_pieces(lines) or freehand_pieces(lines)
