"""Letters and words: alphabets, languages, dictionaries and obscenities."""

from gridhunt.engine.translation import ENGLISH, locale_folder, locales
from gridhunt.engine.words.alphabet import (
    filler_letters,
    loosen,
    plain_spellings,
    script_of,
    spell,
    spelling_of,
)
from gridhunt.engine.words.decoding import Decoded, decode
from gridhunt.engine.words.dictionary import Dictionary, english_words, within_limit
from gridhunt.engine.words.languages import BY_CODE, LANGUAGES, language_code
from gridhunt.engine.words.locale_folders import (
    grid_language,
    locale_file,
    locale_of,
    own_name,
    translated_locale,
)
from gridhunt.engine.words.obscenities import is_obscene, obscenities_for
from gridhunt.engine.words.own_letters import capital, folded, own_letters_of, spell_keeping

__all__ = [
    "BY_CODE",
    "ENGLISH",
    "LANGUAGES",
    "Decoded",
    "Dictionary",
    "capital",
    "decode",
    "english_words",
    "filler_letters",
    "folded",
    "grid_language",
    "is_obscene",
    "language_code",
    "locale_file",
    "locale_folder",
    "locale_of",
    "locales",
    "loosen",
    "obscenities_for",
    "own_letters_of",
    "own_name",
    "plain_spellings",
    "script_of",
    "spell",
    "spell_keeping",
    "spelling_of",
    "translated_locale",
    "within_limit",
]
