"""Recognises the bullets, numbering, quotes and Markdown that come along with a paste."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from gridhunt.engine.lists.pieces import Line

_EMOJI = r"[\u2190-\u2bff\U0001f000-\U0001faff][\u200d\ufe0f\u2190-\u2bff\U0001f000-\U0001faff]*"
_BULLET = re.compile(
    rf"""(?:
        [•◦▪▫‣⁃●○■□►▶·\uf0a7\uf0b7]           # the last two are Word's own bullets
      | [-–—](?![-–—]) | [*+>]+(?=\s) | \[[ xX]\]
      | (?:{_EMOJI}|\d\ufe0f?\u20e3)(?=\s+\S)
      | \(?\d{{1,6}}(?:[.):]+(?!\d)|\s?[-–—](?=\s)) | \#\d{{1,6}}[.):]?(?=\s)
      | \(?[a-z]\)(?=\s)
    )\s*""",
    re.VERBOSE,
)
_COUNTER = re.compile(r"(?:(\d{1,6})[\s,;|]|([a-zA-Z])\.\s)\s*")
_MARKDOWN_HEADING = re.compile(r"(?:#{1,6}\s|#{2,6}|-#\s|//)")
_RULE = re.compile(r"[-=_*~+|:,;\"\s─—\[\]]*|```\w*|\"?sep=.\"?")
_CLOSING_MARKS = {
    **{mark: mark for mark in "\"*_`~|'"},
    **{"“": '”"“', "„": '“”"', "”": "”", "‘": "’'", "‚": "‘’", "«": "»", "»": "«", "[": "]"},
}
_MOST_LAYERS = 8
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff\x1a"))
_REORDERING = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_WIDE_PUNCTUATION = str.maketrans("，；：＝、", ",;:=,")
_TIDYING = {**_INVISIBLE, **_REORDERING, **_WIDE_PUNCTUATION}


def tidied(text: str) -> str:
    """Composed text, without the invisible marks that web pages and phones leave in it."""
    if text.isascii() and "\x1a" not in text:
        return text
    return unicodedata.normalize("NFC", text.translate(_TIDYING))


def is_decoration(text: str) -> bool:
    """Whether a line holds nothing to read: a rule, a code fence, a row of empty cells."""
    return _RULE.fullmatch(text.strip()) is not None


def heading_in(text: str) -> str | None:
    """The words of a Markdown heading, a comment, or a title that ends in a colon."""
    text = text.strip(" \t,;")
    if marks := _MARKDOWN_HEADING.match(text):
        return unwrapped(text[marks.end() :].strip("# :"))
    title, colon, rest = unwrapped(text).partition(":")
    if colon and not rest and "=" not in title:
        return unwrapped(title)
    return None


def without_bullet(text: str) -> str:
    text = text.strip()
    for _ in range(_MOST_LAYERS):
        bullet = _BULLET.match(text)
        if bullet is None or bullet.end() == len(text):
            break
        text = text[bullet.end() :]
    return text


def without_counting(lines: Sequence[Line]) -> Sequence[Line]:
    """Turns `1 leek`, `2 kale` or `a. leek`, `b. kale` into plain bullets.

    These are numbering only when they count up: `101 Dalmatians` and `T. rex` are not.
    """
    counters = {line: match for line in lines if (match := _COUNTER.match(line.text))}
    counts = [int(match[1] or ord(match[2].lower()) - ord("a") + 1) for match in counters.values()]
    if len(counts) < 2 or counts[0] > 1 or any(b not in (a + 1, 1) for a, b in pairwise(counts)):
        return lines
    return [
        Line(line.number, "• " + line.text[counters[line].end() :]) if line in counters else line
        for line in lines
    ]


def unwrapped(text: str) -> str:
    """The text inside any quotes, bold, italics, backticks or spoiler bars, singly spaced."""
    text = " ".join(text.split())
    for _ in range(_MOST_LAYERS):
        if len(text) < 2 or text[-1] not in _CLOSING_MARKS.get(text[0], ""):
            break
        inside = text[1:-1]
        # `"Salt" or "pepper"` begins and ends with a quote, but is not inside one.
        if text[0] != "'" and text[0] in inside.strip(text[0]).replace('""', ""):
            break
        text = inside.strip()
    return text
