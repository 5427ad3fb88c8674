"""Tells from a header's names which column holds the words and which the clues."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gridhunt.engine.words import loosen


def _names(names: str) -> frozenset[str]:
    return frozenset(map(loosen, names.split()))


_WORDS = _names("""
    word words word-list word-or-phrase word-phrase hidden-word hidden-words vocabulary vocab
    Wort Wörter Begriff Begriffe palabra palabras mot mots parola parole palavra palavras paraula
    woord woorden ord orð sana sanat sõna słowo słowa slovo slova szó szavak cuvânt cuvinte kelime
    kelimeler sözcük vārds žodis riječ beseda kata слово слова дума думи реч збор λέξη λέξεις
""")
# These may as well be entries, so they count only beside another column's name.
_PERHAPS_WORDS = _names("""
    answer answers entry entries term terms name names item items phrase solution keyword text
    Antwort Lösung respuesta término nombre réponse nom terme risposta resposta nome hasło ответ
""")
_CLUES = _names("""
    clue clues hint hints definition definitions description meaning question
    Hinweis Hinweise Tipp Frage Bedeutung Beschreibung pista pistas definición descripción
    significado pregunta indice indices indizio definizione dica definição aanwijzing omschrijving
    ledtråd ledetråd vihje vísbending podpowiedź wskazówka opis nápověda tipp indiciu ipucu
    подсказка описание определение вопрос підказка опис στοιχείο ορισμός
""")
_NUMBERS = _names("id no nr num number index n row номер")
_LABELS = _names("category theme topic group list level difficulty language Kategorie categoría")


@dataclass(frozen=True, slots=True)
class Header:
    """`names` are the cells of the row, and the columns count from 0.

    One that is not `certain` could be a row of entries that happens to say `word` or `clue`.
    """

    names: tuple[str, ...]
    word_column: int
    clue_column: int | None
    certain: bool


def names_words(cell: str) -> bool:
    return _name(cell) in _WORDS


def names_clues(cell: str) -> bool:
    return _name(cell) in _CLUES


def header_in(cells: Sequence[str]) -> Header | None:
    names = {column: _name(cell) for column, cell in enumerate(cells) if cell}
    numbers = [column for column, name in names.items() if not name or name in _NUMBERS]
    clues = [column for column, name in names.items() if name in _CLUES]
    words = [column for column, name in names.items() if name in _WORDS]
    certain = bool(words and clues)
    others = sorted(names.keys() - {*numbers, *clues})
    if not words and (clues or numbers):
        words = [column for column in others if names[column] in _PERHAPS_WORDS]
    if not words and clues and len(others) == 1 and others[0] < clues[0]:
        words = others  # `Animal, Clue`
    if not words or len(names) < 2:
        return None
    if not certain and any(names[column] not in _LABELS for column in others if column < words[0]):
        return None
    clues += [column for column in others if column > words[0]]
    return Header(tuple(cells), words[0], clues[0] if clues else None, certain)


def _name(cell: str) -> str:
    """`Clue (optional):` is CLUE."""
    return loosen(re.sub(r"\(.*|[\W\d]", "", cell[:60]))
