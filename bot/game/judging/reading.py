"""Tells guesses from chatter."""

import re
from collections.abc import Container

from gridhunt.bot.model.guesses import Cells, Guess, Name
from gridhunt.bot.model.limits import MOST_GUESSES
from gridhunt.bot.model.refusals.playing import NoGuess, TooManyGuesses, UnreadableGuess
from gridhunt.engine import BadInput
from gridhunt.engine.grid import Cell
from gridhunt.engine.words import loosen

LONGEST_GUESS = 100
LONGEST_MESSAGE = 300

_WRAPPING = " \t\r\n\N{NO-BREAK SPACE}*_~|`\"'“”„‘’«»‹›"
_OPENING = _WRAPPING + "¿¡>"
_CLOSING = _WRAPPING + ".!?…,;:"
_PAIR = re.compile(r"([A-Z])(\d\d?)(?:\s*(?:TO|->|[-–—→>,:.])\s*|\s*)([A-Z])(\d\d?)", re.ASCII)
_PAIRS = re.compile(rf"{_PAIR.pattern}(?:[\s,;.|*]+{_PAIR.pattern})*", re.ASCII)
_GAP = re.compile(r"[\s._]")
# Columns have Latin letters, which Greek and Cyrillic keyboards can only imitate.
_LOOK_ALIKES = str.maketrans("АВСЕНІКМОРТΑΒΕΗΙΚΜΝΟΡΤ", "ABCEHIKMOPTABEHIKMNOPT")


def guesses_in_chat(message: str, phrases: Container[str]) -> tuple[Guess, ...]:
    """One word, one listed phrase, or pairs of cells. Anything else is chatter."""
    if len(message) > LONGEST_MESSAGE:
        return ()
    text = _unwrapped(message)
    if text[1:2].isdigit():
        return _pairs_of_cells(text)[:MOST_GUESSES]
    one_word = not _GAP.search(text)
    if len(text) > LONGEST_GUESS or not (one_word or phrases):
        return ()
    letters = loosen(text)
    return (Name(text, letters),) if letters and (one_word or letters in phrases) else ()


def guesses_in_answer(answer: str) -> tuple[Guess, ...]:
    """What was sent as a guess on purpose: pairs of cells or names, one a line or with commas.

    Beside readable guesses, a typo is only a name without letters, and so costs them nothing.
    """
    guesses: list[Guess] = []
    for line in map(_unwrapped, answer.splitlines()):
        if pairs := _pairs_of_cells(line):
            guesses += pairs
            continue
        for text in filter(None, map(_unwrapped, re.split("[,;]", line))):
            if pairs := _pairs_of_cells(text) or _pairs_of_cells(_after_a_name(text)):
                guesses += pairs
            elif len(text) <= LONGEST_GUESS and (letters := loosen(text)):
                guesses.append(Name(text, letters))
            else:
                guesses.append(Name("".join(filter(str.isprintable, text[:30])), ""))
    if not guesses:
        raise BadInput(NoGuess())
    if all(isinstance(guess, Name) and not guess.letters for guess in guesses):
        raise BadInput(UnreadableGuess(guesses[0].text))
    if len(guesses) > MOST_GUESSES:
        raise BadInput(TooManyGuesses())
    return tuple(guesses)


def _after_a_name(text: str) -> str:
    """The cells of `onion f6 b6`."""
    named = re.fullmatch(r"\D+[\s:=](\w\d.*)", text)
    return named[1] if named else ""


def _unwrapped(text: str) -> str:
    return text.lstrip(_OPENING).rstrip(_CLOSING)


def _pairs_of_cells(text: str) -> tuple[Cells, ...]:
    capitals = text.upper() if text.isascii() else text.upper().translate(_LOOK_ALIKES)
    if not _PAIRS.fullmatch(capitals):
        return ()
    return tuple(
        Cells(f"{a}{row} {b}{last_row}", _cell(a, row), _cell(b, last_row))
        for a, row, b, last_row in _PAIR.findall(capitals)
    )


def _cell(column: str, row: str) -> Cell:
    return Cell(int(row), ord(column) - ord("A") + 1)
