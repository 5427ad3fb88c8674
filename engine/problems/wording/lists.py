"""Sentences for the kinds in `problems.lists`."""

from collections.abc import Sequence

from gridhunt.engine.limits import in_units
from gridhunt.engine.problems import lists as kinds
from gridhunt.engine.problems.base import worded, worded_about
from gridhunt.engine.problems.quoting import code_point, excerpt, quoted
from gridhunt.engine.translation import N_, _, listed, ngettext

_MOST_COLUMNS_NAMED = 3
# Translators: these are listed in "{text} mixes {alphabets} letters".
_SCRIPTS = {"Latin": N_("Latin"), "Greek": N_("Greek"), "Cyrillic": N_("Cyrillic")}


@worded.register
def _refusal(refusal: kinds.ListRefusal) -> str:
    match refusal:
        case kinds.ListTooLarge(most_bytes):
            return _("The list is larger than {size}. Shorten it.", size=in_units(most_bytes))
        case kinds.TooManyEntries(most):
            return _("The list has more than {most:,} entries. Split it into several.", most=most)
        case kinds.TooManyItems(most):
            return _(
                "The list has more than {most:,} items, counting duplicates and entries that "
                "cannot be used. Take those out.",
                most=most,
            )
        case kinds.UnknownColumns(text):
            # Translators: "word" and "clue" are typed, and stay.
            return _(
                "{text} does not name the columns. Write word, clue or - for each, in order, with "
                "one clue at most: word,clue or -,clue,word.",
                text=quoted(text),
            )
        case kinds.NoSuchColumn(column, 1):
            return _(
                "The list has only one column, so there is no column {column}. Name just one.",
                column=column,
            )
        case kinds.NoSuchColumn(column, width):
            return ngettext(
                "The list has {count} column, so there is no column {column}. Name fewer.",
                "The list has {count} columns, so there is no column {column}. Name fewer.",
                width,
                column=column,
            )
        case kinds.DamagedJson(line):
            return _(
                "The JSON has a mistake on line {line}. Check its commas, quotes and brackets.",
                line=line,
            )
        case kinds.JsonTooDeep():
            return _("The JSON is nested too deeply. Save the words as a plain array.")
        case kinds.NoListInJson():
            return _("The JSON has no words. Put each in a field named “word”.")
        case kinds.ListIsWebPage():
            return _("The list is a web page or XML. Copy its words into a plain text file.")
        case kinds.EntriesRunTogether():
            # Translators: the examples may be in your language.
            return _("Put a semicolon between entries: otter = swims; heron = wades.")
        case kinds.NotAWorkbook():
            return _("The file is not an XLSX workbook. Save it as XLSX, CSV or plain text.")
        case kinds.AnkiPackage():
            return _("The file is an Anki package. Export the deck again as “Notes in Plain Text”.")
        case kinds.DamagedWorkbook():
            return _("The workbook is damaged. Save it again as XLSX or CSV.")
        case kinds.WorkbookTooLarge(most_bytes):
            return _(
                "The workbook unpacks to more than {size}. "
                "Copy the list into a new one, or save it as CSV.",
                size=in_units(most_bytes),
            )
        case kinds.TooManyCells():
            return _("The workbook has too many cells or styles. Save the list's sheet as CSV.")
        case kinds.UnknownTheme(name, names):
            return _(
                "There is no theme {name}. Choose: {names}.",
                name=quoted(name),
                names=", ".join(names),
            )
    raise NotImplementedError(refusal.__class__)


@worded.register
def _entry_reason(reason: kinds.EntryReason) -> str:
    return worded_about(reason, "").strip(" .")


@worded_about.register
def _about_entry(reason: kinds.EntryReason, text: str) -> str:
    match reason:
        case kinds.ClueWithoutWord():
            return _("{text} is a clue with no word.", text=text)
        case kinds.NoLetters():
            return _("{text} has no letters.", text=text)
        case kinds.TooFewLetters(fewest):
            return ngettext(
                "{text} has fewer than {count} letter.",
                "{text} has fewer than {count} letters.",
                fewest,
                text=text,
            )
        case kinds.TooManyLetters(most, has_spaces=True):
            return ngettext(
                "{text} has more than {count:,} letter; if it is several entries, put commas "
                "between them.",
                "{text} has more than {count:,} letters; if it is several entries, put commas "
                "between them.",
                most,
                text=text,
            )
        case kinds.TooManyLetters(most):
            return ngettext(
                "{text} has more than {count:,} letter.",
                "{text} has more than {count:,} letters.",
                most,
                text=text,
            )
        case kinds.TextTooLong(most):
            return _("{text} is longer than {most:,} characters as written.", text=text, most=most)
        case kinds.InvisibleInClue(character):
            return _(
                "{text} has the invisible character {code} in its clue; type it again.",
                text=text,
                code=code_point(character),
            )
        case kinds.MixedScripts(scripts):
            alphabets = listed([_(_SCRIPTS.get(script, script)) for script in scripts])
            return _(
                "{text} mixes {alphabets} letters; type it again in one alphabet.",
                text=text,
                alphabets=alphabets,
            )
    raise NotImplementedError(reason.__class__)


@worded.register
def _remark(remark: kinds.ListRemark) -> str:
    match remark:
        case kinds.HeadingsPassedOver(1, first):
            return _("Passed over a heading: {examples}", examples=_examples(first, 1))
        case kinds.HeadingsPassedOver(count, first):
            return ngettext(
                "Passed over {count:,} heading: {examples}",
                "Passed over {count:,} headings: {examples}",
                count,
                examples=_examples(first, count),
            )
        case kinds.DuplicatesPassedOver(1, first):
            return _("Passed over a duplicate: {examples}", examples=_examples(first, 1))
        case kinds.DuplicatesPassedOver(count, first):
            return ngettext(
                "Passed over {count:,} duplicate: {examples}",
                "Passed over {count:,} duplicates: {examples}",
                count,
                examples=_examples(first, count),
            )
        case kinds.GlossesPassedOver(count, first):
            return _("Left out what is in brackets: {examples}", examples=_examples(first, count))
        case kinds.CluesShortened(1, first, most):
            return _(
                "Shortened a clue to fit in {most:,} characters: {examples}",
                most=most,
                examples=_examples(first, 1),
            )
        case kinds.CluesShortened(count, first, most):
            return ngettext(
                "Shortened {count:,} clue to fit in {most:,} characters: {examples}",
                "Shortened {count:,} clues to fit in {most:,} characters: {examples}",
                count,
                most=most,
                examples=_examples(first, count),
            )
        case kinds.AccentsFolded(text, word):
            return _(
                "Accents are folded: {text} is {word}. "
                "Give the list's language to keep that language's own letters.",
                text=quoted(text),
                word=excerpt(word),
            )
        case kinds.PossibleTitle(line, text):
            return _(
                "Line {line}, {text}, was read as part of the list. "
                "If it is a title, end it with a colon.",
                line=line,
                text=quoted(text),
            )
        case kinds.PossibleRestOfClue(line, text):
            return _(
                "Line {line}, {text}, was read as a word. "
                "If it is the rest of the clue above it, join the two lines.",
                line=line,
                text=quoted(text),
            )
        case kinds.HeaderPassedOver(line, text):
            return _("Passed over line {line}, {text}, as a header.", line=line, text=quoted(text))
        case kinds.ColumnsRead(line, words, str(clues)):
            return _(
                "Line {line} is a header: read words from {words} and clues from {clues}.",
                line=line,
                words=quoted(words),
                clues=quoted(clues),
            )
        case kinds.ColumnsRead(line, words):
            return _(
                "Line {line} is a header: read words from {words}.", line=line, words=quoted(words)
            )
        case kinds.ColumnsPassedOver(columns):
            named = columns[:_MOST_COLUMNS_NAMED]
            names = ", ".join(map(_column, named))
            if more := len(columns) - len(named):
                return _(
                    "Passed over the other columns: {names} and {more:,} more.",
                    names=names,
                    more=more,
                )
            return _("Passed over the other columns: {names}.", names=names)
        case kinds.SecondColumnIsClues():
            # Translators: "Read" is in the past tense, as in all these remarks. "word,word" is
            # typed, and stays.
            return _("Read the second column as clues. If it holds words, add --columns word,word.")
        case kinds.BothColumnsAreWords():
            return _(
                "Read both columns as words. If the second holds clues, add --columns word,clue or "
                "a header row such as “Word, Clue”."
            )
        case kinds.FieldsGuessed(words, str(clues)):
            return _(
                "Read words from {words} and clues from {clues}. "
                "To choose other fields, add --columns.",
                words=quoted(words),
                clues=quoted(clues),
            )
        case kinds.FieldsGuessed(words):
            return _(
                "Read words from {words}. To choose another field, add --columns.",
                words=quoted(words),
            )
        case kinds.ReadAsAnki():
            return _("Read the cards of an Anki export: fronts are words, and backs are clues.")
        case kinds.UnsavedFormulas():
            return _("Some formulas have no saved result, and were read as empty cells.")
        case kinds.SheetChosen(title):
            return _("Read the sheet {title}, and passed over the others.", title=quoted(title))
    raise NotImplementedError(remark.__class__)


def _column(column: str | int) -> str:
    return quoted(column) if isinstance(column, str) else _("column {column}", column=column)


def _examples(first: Sequence[tuple[int, str]], count: int) -> str:
    named = ", ".join(
        _("{text} (line {line})", text=quoted(text), line=line) for line, text in first
    )
    return f"{named}, …" if count > len(first) else f"{named}."
