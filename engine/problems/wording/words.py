"""English for the kinds in `problems.words`."""

from gridhunt.engine.limits import MOST_WORDS_TO_SOLVE
from gridhunt.engine.problems import words as kinds
from gridhunt.engine.problems.base import english
from gridhunt.engine.problems.quoting import code_point, quoted

_CODE_PAGES = {
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1252": "Windows-1252 (Western European)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1257": "Windows-1257 (Baltic)",
}


@english.register
def _character_reason(reason: kinds.CharacterReason) -> str:
    match reason:
        case kinds.HasDigit():
            return "has a digit; write numbers as words"
        case kinds.HasLostLetter():
            return "has a letter that was lost when the text was saved; type it again"
        case kinds.HasSymbol():
            return "has an emoji or symbol; a grid holds only letters"
        case kinds.HasOtherAlphabet(character):
            return f"has “{character}”; a grid holds only the Latin, Greek and Cyrillic alphabets"
        case kinds.HasInvisible(character):
            return f"has the invisible character {code_point(character)}; type it again"
        case kinds.HasPunctuation(character):
            return f"has “{character}”; a grid holds only letters"
    raise NotImplementedError(reason.__class__)


@english.register
def _word_problem(problem: kinds.WordProblem) -> str:
    match problem:
        case kinds.Unspellable(text, reason):
            return f"{quoted(text)} {reason}."
        case kinds.UnknownLanguage(name, codes):
            return (
                f"{quoted(name)} is not a language that gridhunt knows. Leave the language out "
                f"to fold all accents, or choose from: {', '.join(codes)}."
            )
        case kinds.NoThemes(language, locales):
            return f"There are no themes in {quoted(language)}. Choose: {', '.join(locales)}."
        case kinds.WordsAreOneString():
            return "The words are one string. Give a list of words."
        case kinds.TooManyWordsToSolve():
            return f"The list has more than {MOST_WORDS_TO_SOLVE:,} words. Split it."
        case kinds.NotText(media_type):
            return _not_text(media_type)
        case kinds.GuessedEncoding(code_page, None):
            return (
                f"The file is not UTF-8, so its encoding is a guess: {_CODE_PAGES[code_page]}. "
                "If letters look wrong, give its language or save it as UTF-8."
            )
        case kinds.GuessedEncoding(code_page):
            return (
                f"The file is not UTF-8, so its encoding is a guess: {_CODE_PAGES[code_page]}. "
                "If letters look wrong, save it as UTF-8."
            )
        case kinds.DamagedBytes():
            return "Some bytes of the file are damaged, and were read as \N{REPLACEMENT CHARACTER}."
    raise NotImplementedError(problem.__class__)


def _not_text(media_type: str) -> str:
    match media_type.partition(".")[0].split("/"):
        case ["image", _]:
            cause = "The file is a picture."
        case [_, "pdf"]:
            cause = "The file is a PDF."
        case [_, "rtf"]:
            cause = "The file is rich text (RTF)."
        case [_, "zip" | "vnd"]:
            cause = "The file is a document or an archive."
        case [_, "gzip"]:
            cause = "The file is an archive."
        case [_, "x-ole-storage"]:
            cause = "The file is an old or password-protected Office document."
        case _:
            return "The file is not text. Save it as plain text in UTF-8."
    return f"{cause} Copy its text into a plain text file."
