"""Problems with letters, languages and the bytes of a file."""

from gridhunt.engine.problems.base import EngineProblem


class CharacterReason(EngineProblem):
    """Why a grid cannot hold a character. Its English reads on from the text that has it."""


class HasDigit(CharacterReason):
    pass


class HasLostLetter(CharacterReason):
    """The text holds the mark that stands for a character that could not be decoded."""


class HasSymbol(CharacterReason):
    pass


class HasOtherAlphabet(CharacterReason):
    character: str


class HasInvisible(CharacterReason):
    character: str


class HasPunctuation(CharacterReason):
    character: str


class WordProblem(EngineProblem):
    """A refusal or a remark of `words`."""


class Unspellable(WordProblem):
    text: str
    reason: CharacterReason


class UnknownLanguage(WordProblem):
    name: str
    codes: tuple[str, ...]


class NotTranslated(WordProblem):
    language: str
    locales: tuple[str, ...]


class NoThemes(WordProblem):
    language: str
    locales: tuple[str, ...]


class WordsAreOneString(WordProblem):
    pass


class TooManyWordsToSolve(WordProblem):
    pass


class NotText(WordProblem):
    media_type: str


class GuessedEncoding(WordProblem):
    code_page: str
    language: str | None


class DamagedBytes(WordProblem):
    pass
