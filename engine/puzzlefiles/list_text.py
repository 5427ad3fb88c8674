"""Takes a list out of a worksheet's other text: instructions, blanks to fill in, the answers."""

import re
from collections.abc import Iterator, Sequence

from gridhunt.engine.gridfiles.lines import Line
from gridhunt.engine.lists.headers import names_words

_ANNOUNCEMENT = re.compile(
    r"\W*(?:word (?:list|bank)|(?:hidden|search) words|words? to \w+|find (?:the|these|all) .*)\W*",
    re.IGNORECASE,
)
_ANSWERS = re.compile(r"\W*(?:answer key\b|(?:key|solutions?)\W*:)", re.IGNORECASE)
_INSTRUCTION = re.compile(
    r"\W*(?:(?:the )?words (?:can|may|go|run|are) |(?:name|date):? *_{3})", re.IGNORECASE
)
# Not the gap after a bullet or a number, or beside a clue's mark.
_COLUMN_GAP = re.compile(r"(?<=[^\W\d]) {2,}(?=[^\s=:(–—-])")
_MOST_WORDS_ANNOUNCING = 12


def announces_words(text: str) -> bool:
    """Whether a line says that the list comes next, as `Words to find:` does."""
    label, colon, _ = text[:200].partition(":")
    words = label.split()
    if colon and len(words) <= _MOST_WORDS_ANNOUNCING and any(map(names_words, words)):
        return True
    return _ANNOUNCEMENT.fullmatch(label) is not None or (len(words) == 1 and names_words(label))


def list_lines(written: Sequence[Line]) -> Iterator[Line]:
    answers = (index for index, line in enumerate(written) if _ANSWERS.match(line.text))
    written = written[: next(answers, None)]
    for index, (number, text) in enumerate(written):
        # A bare `word` further down is an entry, and `word: a unit of speech` among clues is too.
        is_label = index == 0 or text.strip(' ,;\t"').endswith(":") or " " in text.partition(":")[0]
        if is_label and announces_words(text):
            written = [Line(number, text.partition(":")[2]), *written[index + 1 :]]
            break
    for number, text in written:
        if not _INSTRUCTION.match(text):
            has_clue = "=" in text or ":" in text
            yield Line(number, text if has_clue else _COLUMN_GAP.sub(" • ", text))
