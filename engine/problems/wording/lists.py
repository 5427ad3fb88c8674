"""English for the kinds in `problems.lists`."""

from collections.abc import Sequence

from gridhunt.engine.limits import in_units
from gridhunt.engine.problems import lists as kinds
from gridhunt.engine.problems.base import english
from gridhunt.engine.problems.quoting import code_point, excerpt, quoted

_MOST_COLUMNS_NAMED = 3


@english.register
def _refusal(refusal: kinds.ListRefusal) -> str:
    match refusal:
        case kinds.ListTooLarge(most_bytes):
            return f"The list is larger than {in_units(most_bytes)}. Shorten it."
        case kinds.TooManyEntries(most):
            return f"The list has more than {most:,} entries. Split it into several."
        case kinds.TooManyItems(most):
            return (
                f"The list has more than {most:,} items, counting duplicates and entries "
                "that cannot be used. Take those out."
            )
        case kinds.UnknownColumns(text):
            return (
                f"{quoted(text)} does not name the columns. Write word, clue or - for each, "
                "in order, with one clue at most: word,clue or -,clue,word."
            )
        case kinds.NoSuchColumn(column, 1):
            return f"The list has only one column, so there is no column {column}. Name just one."
        case kinds.NoSuchColumn(column, width):
            return f"The list has {width} columns, so there is no column {column}. Name fewer."
        case kinds.DamagedJson(line):
            return f"The JSON has a mistake on line {line}. Check its commas, quotes and brackets."
        case kinds.JsonTooDeep():
            return "The JSON is nested too deeply. Save the words as a plain array."
        case kinds.NoListInJson():
            return "The JSON has no words. Put each in a field named “word”."
        case kinds.ListIsWebPage():
            return "The list is a web page or XML. Copy its words into a plain text file."
        case kinds.EntriesRunTogether():
            return "Put a semicolon between entries: otter = swims; heron = wades."
        case kinds.NotAWorkbook():
            return "The file is not an XLSX workbook. Save it as XLSX, CSV or plain text."
        case kinds.DamagedWorkbook():
            return "The workbook is damaged. Save it again as XLSX or CSV."
        case kinds.WorkbookTooLarge(most_bytes):
            return (
                f"The workbook unpacks to more than {in_units(most_bytes)}. "
                "Copy the list into a new one, or save it as CSV."
            )
        case kinds.TooManyCells():
            return "The workbook has too many cells or styles. Save the list's sheet as CSV."
        case kinds.UnknownTheme(name, names):
            return f"There is no theme {quoted(name)}. Choose: {', '.join(names)}."
    raise NotImplementedError(refusal.__class__)


@english.register
def _entry_reason(reason: kinds.EntryReason) -> str:
    match reason:
        case kinds.ClueWithoutWord():
            return "is a clue with no word"
        case kinds.NoLetters():
            return "has no letters"
        case kinds.TooFewLetters(fewest):
            return f"has fewer than {fewest} letters"
        case kinds.TooManyLetters(most, has_spaces=True):
            return (
                f"has more than {most:,} letters; if it is several entries, put commas between them"
            )
        case kinds.TooManyLetters(most):
            return f"has more than {most:,} letters"
        case kinds.TextTooLong(most):
            return f"is longer than {most:,} characters as written"
        case kinds.InvisibleInClue(character):
            return f"has the invisible character {code_point(character)} in its clue; type it again"
        case kinds.MixedScripts(scripts):
            return f"mixes {' and '.join(scripts)} letters; type it again in one alphabet"
    raise NotImplementedError(reason.__class__)


@english.register
def _remark(remark: kinds.ListRemark) -> str:
    match remark:
        case kinds.HeadingsPassedOver(1, first):
            return f"Passed over a heading: {_with_lines(first, 1)}"
        case kinds.HeadingsPassedOver(count, first):
            return f"Passed over {count:,} headings: {_with_lines(first, count)}"
        case kinds.DuplicatesPassedOver(1, first):
            return f"Passed over a duplicate: {_with_lines(first, 1)}"
        case kinds.DuplicatesPassedOver(count, first):
            return f"Passed over {count:,} duplicates: {_with_lines(first, count)}"
        case kinds.GlossesPassedOver(count, first):
            return f"Left out what is in brackets: {_with_lines(first, count)}"
        case kinds.CluesShortened(1, first, most):
            return f"Shortened a clue to fit in {most:,} characters: {_with_lines(first, 1)}"
        case kinds.CluesShortened(count, first, most):
            words = _with_lines(first, count)
            return f"Shortened {count:,} clues to fit in {most:,} characters: {words}"
        case kinds.AccentsFolded(text, word):
            return (
                f"Accents are folded: {quoted(text)} is {excerpt(word)}. "
                "Give the list's language to keep that language's own letters."
            )
        case kinds.PossibleTitle(line, text):
            return (
                f"Line {line}, {quoted(text)}, was read as part of the list. "
                "If it is a title, end it with a colon."
            )
        case kinds.HeaderPassedOver(line, text):
            return f"Passed over line {line}, {quoted(text)}, as a header."
        case kinds.ColumnsRead(line, words, str(clues)):
            return (
                f"Line {line} is a header: "
                f"read words from {quoted(words)} and clues from {quoted(clues)}."
            )
        case kinds.ColumnsRead(line, words):
            return f"Line {line} is a header: read words from {quoted(words)}."
        case kinds.ColumnsPassedOver(columns):
            named = columns[:_MOST_COLUMNS_NAMED]
            names = ", ".join(quoted(c) if isinstance(c, str) else f"column {c}" for c in named)
            if more := len(columns) - len(named):
                return f"Passed over the other columns: {names} and {more:,} more."
            return f"Passed over the other columns: {names}."
        case kinds.SecondColumnIsClues():
            return "Read the second column as clues. If it holds words, add --columns word,word."
        case kinds.BothColumnsAreWords():
            return (
                "Read both columns as words. "
                "If the second holds clues, add --columns word,clue or a header row such as "
                "“Word, Clue”."
            )
        case kinds.FieldsGuessed(words, str(clues)):
            return (
                f"Read words from {quoted(words)} and clues from {quoted(clues)}. "
                "To choose other fields, add --columns."
            )
        case kinds.FieldsGuessed(words):
            return f"Read words from {quoted(words)}. To choose another field, add --columns."
        case kinds.ReadAsAnki():
            return "Read the cards of an Anki export: fronts are words, and backs are clues."
        case kinds.UnsavedFormulas():
            return "Some formulas have no saved result, and were read as empty cells."
        case kinds.SheetChosen(title):
            return f"Read the sheet {quoted(title)}, and passed over the others."
    raise NotImplementedError(remark.__class__)


def _with_lines(first: Sequence[tuple[int, str]], count: int) -> str:
    named = ", ".join(f"{quoted(text)} (line {line})" for line, text in first)
    return f"{named}, …" if count > len(first) else f"{named}."
