"""From a file's bytes to its text."""

import codecs
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    remark: str | None = None


def decode(data: bytes, language: str | None = None) -> Decoded:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return Decoded(data.decode("utf-16", "replace"))
    try:
        return Decoded(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        remark = "The file is not UTF-8; Windows-1252 was a guess."
        return Decoded(data.decode("cp1252", "replace"), remark)
