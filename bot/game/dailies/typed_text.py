"""Spells a name so that case, accents and punctuation make no difference."""

import re
import unicodedata


def searchable(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))
