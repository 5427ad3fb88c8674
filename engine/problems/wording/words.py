"""Sentences for the kinds in `problems.words`."""

from gridhunt.engine.limits import MOST_WORDS_TO_SOLVE
from gridhunt.engine.problems import words as kinds
from gridhunt.engine.problems.base import worded, worded_about
from gridhunt.engine.problems.quoting import code_point, quoted
from gridhunt.engine.translation import N_, _

_CODE_PAGES = {
    "cp1250": N_("Windows-1250 (Central European)"),
    "cp1251": N_("Windows-1251 (Cyrillic)"),
    "cp1252": N_("Windows-1252 (Western European)"),
    "cp1253": N_("Windows-1253 (Greek)"),
    "cp1254": N_("Windows-1254 (Turkish)"),
    "cp1257": N_("Windows-1257 (Baltic)"),
}


@worded.register
def _character_reason(reason: kinds.CharacterReason) -> str:
    return worded_about(reason, "").strip(" .")


@worded_about.register
def _about_character(reason: kinds.CharacterReason, text: str) -> str:
    match reason:
        case kinds.HasDigit():
            return _("{text} has a digit; write numbers as words.", text=text)
        case kinds.HasLostLetter():
            return _(
                "{text} has a letter that was lost when the text was saved; type it again.",
                text=text,
            )
        case kinds.HasSymbol():
            return _("{text} has an emoji or symbol; a grid holds only letters.", text=text)
        case kinds.HasOtherAlphabet(character):
            return _(
                "{text} has {character}; a grid holds only the Latin, Greek and "
                "Cyrillic alphabets.",
                text=text,
                character=quoted(character),
            )
        case kinds.HasInvisible(character):
            return _(
                "{text} has the invisible character {code}; type it again.",
                text=text,
                code=code_point(character),
            )
        case kinds.HasPunctuation(character):
            return _(
                "{text} has {character}; a grid holds only letters.",
                text=text,
                character=quoted(character),
            )
    raise NotImplementedError(reason.__class__)


@worded.register
def _word_problem(problem: kinds.WordProblem) -> str:
    match problem:
        case kinds.Unspellable(text, reason):
            return worded_about(reason, quoted(text))
        case kinds.UnknownLanguage(name, codes):
            return _(
                "{name} is not a language that gridhunt knows. "
                "Leave the language out to fold all accents, or choose from: {codes}.",
                name=quoted(name),
                codes=", ".join(codes),
            )
        case kinds.NotTranslated(language, locales):
            return _(
                "gridhunt does not speak {language}. Choose: {locales}.",
                language=quoted(language),
                locales=", ".join(locales),
            )
        case kinds.NoThemes(language, locales):
            return _(
                "There are no themes in {language}. Choose: {locales}.",
                language=quoted(language),
                locales=", ".join(locales),
            )
        case kinds.WordsAreOneString():
            return _("The words are one string. Give a list of words.")
        case kinds.TooManyWordsToSolve():
            return _("The list has more than {most:,} words. Split it.", most=MOST_WORDS_TO_SOLVE)
        case kinds.NotText(media_type):
            return _not_text(media_type)
        case kinds.GuessedEncoding(code_page, None):
            return _(
                "The file is not UTF-8, so its encoding is a guess: {encoding}. "
                "If letters look wrong, give its language or save it as UTF-8.",
                encoding=_(_CODE_PAGES[code_page]),
            )
        case kinds.GuessedEncoding(code_page):
            return _(
                "The file is not UTF-8, so its encoding is a guess: {encoding}. "
                "If letters look wrong, save it as UTF-8.",
                encoding=_(_CODE_PAGES[code_page]),
            )
        case kinds.DamagedBytes():
            return _(
                "Some bytes of the file are damaged, and were read as \N{REPLACEMENT CHARACTER}."
            )
    raise NotImplementedError(problem.__class__)


def _not_text(media_type: str) -> str:
    match media_type.partition(".")[0].split("/"):
        case ["image", _]:
            cause = _("The file is a picture.")
        case [_, "pdf"]:
            cause = _("The file is a PDF.")
        case [_, "rtf"]:
            cause = _("The file is rich text (RTF).")
        case [_, "zip" | "vnd"]:
            cause = _("The file is a document or an archive.")
        case [_, "gzip"]:
            cause = _("The file is an archive.")
        case [_, "x-ole-storage"]:
            cause = _("The file is an old or password-protected Office document.")
        case _:
            return _("The file is not text. Save it as plain text in UTF-8.")
    return cause + " " + _("Copy its text into a plain text file.")
