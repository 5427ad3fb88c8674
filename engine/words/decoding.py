"""From a file's bytes to its text: Unicode where it is that, else the likeliest code page."""

import codecs
import re
from dataclasses import dataclass
from functools import cache

from gridhunt.engine.errors import BadInput
from gridhunt.engine.words.alphabet import SCRIPTS, script_of
from gridhunt.engine.words.languages import BY_CODE, language_code

__all__ = ["Decoded", "decode"]

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}

# Of two that read equally well, the earlier is chosen.
_CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
}

_OTHER_KINDS = {
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF87a": "a picture",
    b"GIF89a": "a picture",
    b"{\\rtf": "rich text (RTF)",
    b"PK\x03\x04": "a document or an archive",
    b"\x1f\x8b": "an archive",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office document",
}

_SAMPLE_BYTES = 4096
_LOST = "\N{REPLACEMENT CHARACTER}"
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
# Words with their stray symbols, but without the punctuation that word processors put in.
_WORDS = re.compile(r"[^\x00-@\[-`{-\x7f\s‘’“”„«»–—…•·€°¡¿]+")


@dataclass(frozen=True, slots=True)
class Decoded:
    """`remark` says so when the encoding was a guess, or when some bytes were unreadable."""

    text: str
    remark: str | None = None


def decode(data: bytes, language: str | None = None) -> Decoded:
    """The text of a file. `language` says which code page to expect if it is not Unicode."""
    for signature, kind in _OTHER_KINDS.items():
        if data.startswith(signature):
            raise BadInput(f"The file is {kind}. Copy its text into a plain text file.")
    decoded = _as_unicode(data) or _as_code_page(data, language_code(language))
    sample = decoded.text[:_SAMPLE_BYTES]
    if len(_CONTROL_CHARACTERS.findall(sample)) > 1 + len(sample) // 25:
        raise BadInput("The file is not text. Save it as plain text in UTF-8.")
    return decoded


def _as_unicode(data: bytes) -> Decoded | None:
    declared = _unicode_encoding(data)
    try:
        return Decoded(data.decode(declared or "utf-8"))
    except UnicodeDecodeError:
        text = data.decode(declared or "utf-8", "replace")
    lost = text.count(_LOST)
    intact = len(text) - len(text.encode("ascii", "ignore")) - lost
    # A code page's bytes are hardly ever valid UTF-8, so this is UTF-8 with some damage.
    if declared or intact > lost:
        return Decoded(text, f"Some bytes of the file are damaged, and were read as {_LOST}.")
    return None


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # In UTF-16, every second byte of Latin, Greek and Cyrillic text is 4 or less.
    sample = data[:_SAMPLE_BYTES]
    for encoding, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if sum(byte <= 4 for byte in high_bytes) > 0.7 * len(high_bytes) > 1:
            return encoding
    return None


def _as_code_page(data: bytes, code: str | None) -> Decoded:
    expected = BY_CODE[code].code_page if code else None
    # The sample starts shortly before the first byte on which the code pages differ.
    start = max(0, len(data) - len(data.lstrip(bytes(range(128)))) - 20)
    sample = data[start : start + _SAMPLE_BYTES]
    page = max(_CODE_PAGES, key=lambda page: _likelihood(sample, page) + 0.5 * (page == expected))
    remedy = "save it as UTF-8" if code else "give its language or save it as UTF-8"
    return Decoded(
        data.decode(page, "replace"),
        f"The file is not UTF-8, so its encoding is a guess: Windows-{page[2:]} "
        f"({_CODE_PAGES[page]}). If letters look wrong, {remedy}.",
    )


def _likelihood(sample: bytes, page: str) -> float:
    """The share of the sample's accented words that one language of this code page could write.

    General detectors need running prose, and misread short lists of words.
    """
    words = [word for word in _WORDS.findall(sample.decode(page, "replace")) if not word.isascii()]
    if not words:
        return 1.0
    spelled = [set(word) for word in words if _has_the_shape_of_a_word(word)]
    codes = (code for code, language in BY_CODE.items() if language.code_page == page)
    return max(sum(word <= _letters(code) for word in spelled) for code in codes) / len(words)


def _has_the_shape_of_a_word(word: str) -> bool:
    scripts = {script_of(letter) for letter in word}
    if len(scripts) > 1 or not (word.isupper() or word[1:] == word[1:].lower()):
        return False
    if scripts == {"Latin"}:
        return len(word) < 3 or any(letter.isascii() for letter in word)
    return "ς" not in word[:-1] and not word.endswith("σ")


@cache
def _letters(code: str) -> frozenset[str]:
    language = BY_CODE[code]
    letters = "".join(SCRIPTS.values()) + language.own_letters + language.accented
    return frozenset(letters + letters.lower())
