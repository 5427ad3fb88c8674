"""From a file's bytes to its text."""

from dataclasses import dataclass

from gridhunt.engine.errors import BadInput, Problem
from gridhunt.engine.problems.words import DamagedBytes, GuessedEncoding, NotText
from gridhunt.engine.words.languages import code_pages_of

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")

# What TextEdit and an old Excel save. chardet names neither, and people need to be told which.
_DOCUMENTS = {b"{\\rt": "application/rtf", b"\xd0\xcf\x11\xe0": "application/x-ole-storage"}


@dataclass(frozen=True, slots=True)
class Decoded:
    """`remark` says so when the encoding was a guess, or when some bytes were unreadable."""

    text: str
    remark: Problem | None = None


def decode(data: bytes, language: str | None = None) -> Decoded:
    """The text of a file. `language` says which code page to expect if it is not Unicode."""
    import chardet  # slow to load, and pasted text never needs it

    if media_type := _DOCUMENTS.get(data[:4]):
        raise BadInput(NotText(media_type))
    code_pages = code_pages_of(language)
    found = chardet.detect(
        # A terminal's colours, or the Ctrl-Z that ends a DOS file, would make it binary.
        data.replace(b"\x1b[", b"[").rstrip(b"\x1a"),
        max_bytes=len(data) + 1,
        include_encodings=_UNICODE + code_pages,
        no_match_encoding=code_pages[0],
        compat_names=False,
    )
    if not (encoding := found["encoding"]):
        raise BadInput(NotText(found["mime_type"] or ""))
    text = data.decode(encoding, "replace")
    if encoding in code_pages:
        return Decoded(text, GuessedEncoding(encoding, language or None))
    return Decoded(text, DamagedBytes() if "\N{REPLACEMENT CHARACTER}" in text else None)
