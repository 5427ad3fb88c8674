"""Repeats what somebody wrote inside a message, where it must be short and printable."""

from gridhunt.engine.translation import pgettext

_MOST_CHARACTERS = 40


def excerpt(text: str, most: int = _MOST_CHARACTERS) -> str:
    cut = text if len(text) <= most else text[: most - 1] + "…"
    return "".join(character if character.isprintable() else " " for character in cut)


def quoted(text: str) -> str:
    return pgettext("quotation marks", "“{text}”", text=excerpt(text))


def code_point(character: str) -> str:
    return f"U+{ord(character):04X}"
