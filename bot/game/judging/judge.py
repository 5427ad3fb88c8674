"""The one rule: a word counts when you prove that you found it."""

from collections.abc import Iterator
from typing import NamedTuple

from gridhunt.bot.game.judging.throttle import Throttle
from gridhunt.bot.model.guesses import Cells, Guess, Judgement, Name, Verdict
from gridhunt.bot.model.rounds import Answers, Round, Show
from gridhunt.engine import BadInput, Place, Puzzle
from gridhunt.engine.grid import Cell
from gridhunt.engine.puzzle import Key
from gridhunt.engine.words import plain_spellings, spell


class _Ruling(NamedTuple):
    verdict: Verdict
    word: str = ""
    reveals: int | None = None


MISS = _Ruling(Verdict.MISS)


class Play:
    """An open round and how far it has got. Knows nothing of where it is kept."""

    __slots__ = (
        "_accented",
        "answers",
        "found",
        "has_layout",
        "phrases",
        "revealed",
        "round",
        "throttle",
    )

    def __init__(self, round: Round, answers: Answers) -> None:
        self.round = round
        self.answers = answers
        self.revealed: set[str] = set()  # listed and bonus words alike
        self.found: dict[int, set[str]] = {}
        self.has_layout: set[int] = set()
        self.throttle = Throttle()
        self.phrases = frozenset(
            spelling
            for entry in answers.puzzle.entries
            if not entry.text.isalpha()
            for spelling in plain_spellings(entry.word, round.language)
        )
        self._accented: dict[str, list[str]] = {}
        for word in answers.puzzle.key:
            for spelling in plain_spellings(word, round.language) - {word}:
                self._accented.setdefault(spelling, []).append(word)

    @property
    def cleared(self) -> bool:
        return self.revealed.issuperset(self.answers.puzzle.key)

    def take(self, user_id: int, guess: Guess, at: float, own: Puzzle | None = None) -> Judgement:
        """Judge a guess and count it. `own` is the player's private layout, once opened."""
        if self.throttle.blocks(user_id, at):
            return Judgement(guess, Verdict.THROTTLED, warns=self.throttle.warn(user_id))
        if isinstance(guess, Name):
            verdict, word, reveals = self._by_name(user_id, guess)
        else:
            verdict, word, reveals = self._by_cells(user_id, guess, own)
        if verdict is Verdict.MISS:
            self.throttle.note_miss(user_id, at)
            return Judgement(guess, verdict)
        if verdict is Verdict.FOUND:
            self.found.setdefault(user_id, set()).add(word)
        if reveals is not None:
            self.revealed.add(word)
        puzzle = self.answers.puzzle
        return Judgement(
            guess, verdict, word, text_of(puzzle, word), reveals, word not in puzzle.key
        )

    def _by_name(self, user_id: int, name: Name) -> _Ruling:
        round = self.round
        word = self._word_named(name)
        if word is None:
            return self._bonus(name.letters) if name.letters in self.answers.bonus else MISS
        knows_the_words = round.show is Show.WORDS or user_id == round.author_id
        if knows_the_words and word not in self.revealed:
            return _Ruling(Verdict.UNPROVEN, word)
        return self._in_channel(user_id, word, clearest_place(self.answers.puzzle, word))

    def _word_named(self, name: Name) -> str | None:
        """The word spelled just so; failing that, the only one that differs by its accents."""
        key = self.answers.puzzle.key
        if name.letters not in self._accented:
            return name.letters if name.letters in key else None
        try:
            if (exact := spell(name.text, self.round.language)) in key:
                return exact
        except BadInput:
            return None
        alike = self._accented[name.letters] + [name.letters] * (name.letters in key)
        return alike[0] if len(alike) == 1 else None

    def _by_cells(self, user_id: int, cells: Cells, own: Puzzle | None) -> _Ruling:
        """The player's own grid is tried first. Two words may share cells: STOP and POTS."""
        already: _Ruling | None = None
        for word, _ in _words_between(cells, own, own.key) if own else ():
            if word not in self.found.get(user_id, ()):
                return _Ruling(Verdict.FOUND, word)
            already = _Ruling(Verdict.REPEAT, word)
        puzzle = self.answers.puzzle
        for word, place in _words_between(cells, puzzle, puzzle.key):
            ruling = self._in_channel(user_id, word, place)
            if ruling.verdict.scores:
                return ruling
            already = already or ruling
        for word, _ in _words_between(cells, puzzle, self.answers.bonus):
            if word not in self.revealed:
                return self._bonus(word)
            already = already or self._bonus(word)
        return already or MISS

    def _in_channel(self, user_id: int, word: str, place: int) -> _Ruling:
        has_it = word in self.found.get(user_id, ())
        if word in self.revealed:
            return _Ruling(Verdict.REPEAT if has_it else Verdict.TAKEN, word)
        return _Ruling(Verdict.REVEALED if has_it else Verdict.FOUND, word, place)

    def _bonus(self, word: str) -> _Ruling:
        if word in self.revealed:
            return _Ruling(Verdict.TAKEN, word)
        return _Ruling(Verdict.BONUS, word, 0)


def text_of(puzzle: Puzzle, word: str) -> str:
    """A word as its list writes it. A bonus word has no list."""
    return next((entry.text for entry in puzzle.entries if entry.word == word), word.lower())


def clearest_place(puzzle: Puzzle, word: str) -> int:
    """Which place stands for a word: RED's own, rather than the start of REDWOOD."""
    places = puzzle.key[word]
    if len(places) == 1:
        return 0
    longer = [
        set(place.cells(len(other)))
        for other, its_places in puzzle.key.items()
        if len(other) > len(word)
        for place in its_places
    ]

    def inside_another(index: int) -> bool:
        return any(cells.issuperset(places[index].cells(len(word))) for cells in longer)

    return min(range(len(places)), key=inside_another)


def _words_between(cells: Cells, puzzle: Puzzle, key: Key) -> Iterator[tuple[str, int]]:
    """The words that have these end cells, with the index of that place. As typed comes first."""
    letters = _letters_between(puzzle, cells.start, cells.end)
    for word, ends in (
        (letters, (cells.start, cells.end)),
        (letters[::-1], (cells.end, cells.start)),
    ):
        places: tuple[Place, ...] = key.get(word, ())
        for index, place in enumerate(places):
            if place.ends(len(word)) == ends:
                yield word, index


def _letters_between(puzzle: Puzzle, start: Cell, end: Cell) -> str:
    """Empty unless both cells are in the grid and on one line."""
    grid = puzzle.grid
    down, right = end.row - start.row, end.column - start.column
    steps = max(abs(down), abs(right))
    if not steps or abs(down) not in (0, steps) or abs(right) not in (0, steps):
        return ""
    if not all(0 < row <= grid.height and 0 < column <= grid.width for row, column in (start, end)):
        return ""
    return "".join(
        grid.rows[start.row - 1 + down // steps * i][start.column - 1 + right // steps * i]
        for i in range(steps + 1)
    )
