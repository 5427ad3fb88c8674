"""Takes the brackets off an entry: `marcher (to walk)`, `nager (v.)`, `ami(e)`."""

import re

from gridhunt.engine.lists import markup
from gridhunt.engine.lists.pieces import Item

_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_AT_THE_END = re.compile(r" \(([^()]*)\)(?: ?\[[^\[\]]*\])?$")
# Grammar, or a crossword's letter count, neither of which would help anybody guess the word.
_LABEL = re.compile(
    r"""(?: (?: [^\W\d]{1,6}\. | (?: \d\d? | [mfnv] | n[mf] | v[it] | pl | sg | adj | adv | prep
                | masc | fem | noun | verb | adjective | adverb | plural )\b
        ) [\s,/;-]*+ )++""",
    re.VERBOSE | re.IGNORECASE,
)


def without_glosses(text: str) -> str:
    """An entry that is nothing but brackets is left as it is."""
    if "(" not in text and "[" not in text:
        return text
    return markup.unwrapped(_BRACKETS.sub("", text)) or text


def unglossed(item: Item) -> Item:
    """A meaning in brackets after the word becomes its clue, if it has no other."""
    text = without_glosses(item.text)
    if text == item.text:
        return item
    gloss = _AT_THE_END.search(item.text)
    meaning = gloss[1].strip() if gloss else ""
    return Item(item.line, text, item.clue or ("" if _LABEL.fullmatch(meaning) else meaning))
