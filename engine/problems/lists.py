"""Problems with a word list: of the whole, of one entry, and remarks on how it was read."""

from gridhunt.engine.problems.base import EngineProblem


class ListRefusal(EngineProblem):
    """Why a whole list cannot be read."""


class ListTooLarge(ListRefusal):
    most_bytes: int


class TooManyEntries(ListRefusal):
    most: int


class TooManyItems(ListRefusal):
    """Too many when duplicates and skipped entries are counted."""

    most: int


class UnknownColumns(ListRefusal):
    text: str


class NoSuchColumn(ListRefusal):
    """`column` counts from 1."""

    column: int
    width: int


class DamagedJson(ListRefusal):
    line: int


class JsonTooDeep(ListRefusal):
    pass


class NoListInJson(ListRefusal):
    pass


class ListIsWebPage(ListRefusal):
    pass


class EntriesRunTogether(ListRefusal):
    """One line has several clues and nothing between the entries."""


class NotAWorkbook(ListRefusal):
    pass


class AnkiPackage(ListRefusal):
    pass


class DamagedWorkbook(ListRefusal):
    pass


class WorkbookTooLarge(ListRefusal):
    most_unpacked_bytes: int


class TooManyCells(ListRefusal):
    pass


class UnknownTheme(ListRefusal):
    name: str
    names: tuple[str, ...]


class EntryReason(EngineProblem):
    """Why an entry is skipped, if not for a character. Its English reads on from the entry."""


class ClueWithoutWord(EntryReason):
    pass


class NoLetters(EntryReason):
    pass


class TooFewLetters(EntryReason):
    fewest: int


class TooManyLetters(EntryReason):
    most: int
    has_spaces: bool


class TextTooLong(EntryReason):
    most: int


class InvisibleInClue(EntryReason):
    character: str


class MixedScripts(EntryReason):
    scripts: tuple[str, ...]


class ListRemark(EngineProblem):
    """Something that the reader passed over or guessed."""


class HeadingsPassedOver(ListRemark):
    """`first` holds the line and the text of the first few."""

    count: int
    first: tuple[tuple[int, str], ...]


class DuplicatesPassedOver(ListRemark):
    """`first` holds the line and the text of the first few."""

    count: int
    first: tuple[tuple[int, str], ...]


class GlossesPassedOver(ListRemark):
    """`first` holds the line and the text of the first few."""

    count: int
    first: tuple[tuple[int, str], ...]


class CluesShortened(ListRemark):
    """`first` holds the line and the word of the first few."""

    count: int
    first: tuple[tuple[int, str], ...]
    most: int


class AccentsFolded(ListRemark):
    text: str
    word: str


class PossibleTitle(ListRemark):
    line: int
    text: str


class PossibleRestOfClue(ListRemark):
    """The first line of a table that has no second column."""

    line: int
    text: str


class HeaderPassedOver(ListRemark):
    line: int
    text: str


class ColumnsRead(ListRemark):
    line: int
    word_column: str
    clue_column: str | None


class ColumnsPassedOver(ListRemark):
    """Each column's name or, if it has none, its number."""

    columns: tuple[str | int, ...]


class SecondColumnIsClues(ListRemark):
    pass


class BothColumnsAreWords(ListRemark):
    pass


class FieldsGuessed(ListRemark):
    """JSON's records have no field with a name that tells."""

    word_field: str
    clue_field: str | None


class ReadAsAnki(ListRemark):
    pass


class UnsavedFormulas(ListRemark):
    pass


class SheetChosen(ListRemark):
    title: str
