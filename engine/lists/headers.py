"""Tells from a header's names which column holds the words and which the clues."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass

from gridhunt.engine.words import BY_CODE, loosen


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
_LISTS = _names("""
    answers entries terms items solutions cards notes list words-to-find word-bank search-words
""")
_LANGUAGES = _names("""
    Arabic Chinese Esperanto Hebrew Hindi Irish Japanese Korean Latin Mandarin Persian Swahili
    Tagalog Thai Vietnamese Welsh en de es fr it nl pl pt ru
    Englisch Französisch Spanisch Italienisch Russisch Latein Polnisch Türkisch Niederländisch
    anglais allemand espagnol italien portugais russe inglés francés alemán ruso latín
    inglese francese tedesco spagnolo inglês alemão espanhol Engels Frans Duits Spaans
    engelska engelsk englanti angielski niemiecki anglicky angličtina angol İngilizce
    английский немецкий французский испанский англійська αγγλικά
""") | {loosen(name) for known in BY_CODE.values() for name in (known.name, known.native_name)}
# What else a sheet of vocabulary names its columns.
_BACKS = _names("translation back Übersetzung traducción traduction traduzione tradução перевод")
_DETAILS = _names("""
    note notes tags example examples sentence gender article type part-of-speech pronunciation
    plural lesson unit chapter audio image remarks comment comments
""")
_SIDES = _LANGUAGES | _BACKS | {"FRONT"}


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


def list_field(fields: Sequence[str]) -> str | None:
    return _first_named(fields, _WORDS, _LISTS)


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


def languages_header(cells: Sequence[str], below: Sequence[str]) -> Header | None:
    """`French, English` or `Front, Back`: words, then clues. Not so in a list of languages."""
    named = [column for column, cell in enumerate(cells) if cell]
    sides = [column for column in named if _names_a_side(cells[column])]
    others = {_name(cells[column]) for column in named if column not in sides}
    # Capitals above small letters mark a header, whatever its other columns are called.
    is_capitalised = all(cells[column][0].isupper() for column in sides)
    stands_out = is_capitalised and 2 * sum(cell[:1].islower() for cell in below) > len(below)
    if len(sides) < 2 or (others - _NUMBERS - _LABELS - _DETAILS - {""} and not stands_out):
        return None
    if 4 * sum(map(_names_a_side, below)) >= len(below) > 0:
        return None
    return Header(tuple(cells), sides[0], sides[1], certain=False)


def fields_named(fields: Sequence[str]) -> tuple[str, str | None] | None:
    """The word's field and the clue's. Unlike a table's first row, fields are surely names."""
    word = _first_named(fields, _WORDS, _PERHAPS_WORDS - {"TEXT"}, {"FRONT", "TEXT"}, _LANGUAGES)
    if word is None:
        return None
    others = [field for field in fields if field != word]
    return word, clue_field(others) or _first_named(others, _LANGUAGES)


def clue_field(fields: Sequence[str]) -> str | None:
    return _first_named(fields, _CLUES, _BACKS)


def _first_named(fields: Sequence[str], *choices: Set[str]) -> str | None:
    return next((field for names in choices for field in fields if _name(field) in names), None)


def _names_a_side(cell: str) -> bool:
    """Whether a cell names a side of a flashcard, as `French` and `French word` do."""
    names = {_name(part) for part in cell[:60].partition("(")[0].split()} - _WORDS - _CLUES
    return bool(names) and names <= _SIDES


def _name(cell: str) -> str:
    """`Clue (optional):` is CLUE."""
    return loosen(re.sub(r"\(.*|[\W\d]", "", cell[:60]))
