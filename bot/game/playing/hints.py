"""Hints narrow one word down step by step, and never take a point away."""

from collections.abc import Sequence

from gridhunt.bot.game.judging.places import clearest_place, text_of
from gridhunt.bot.model.limits import MOST_HINTS
from gridhunt.bot.model.players import GivenHint, HintStep
from gridhunt.bot.model.views import Hint
from gridhunt.engine import Place, Puzzle

_FOR_A_HIDDEN_NAME = (HintStep.LETTER, HintStep.ROW, HintStep.COLUMN)
_FOR_A_KNOWN_NAME = (HintStep.ROW, HintStep.COLUMN, HintStep.DIRECTION)


def next_hint(
    wanted: Sequence[str], named: bool, given: Sequence[GivenHint], own_grid: bool
) -> GivenHint:
    """Stay with the last word while it is wanted; else the shortest, the hardest to spot."""
    word = given[-1].word if given and given[-1].word in wanted else min(wanted, key=len)
    told = _steps_told(word, given, own_grid)
    steps = _FOR_A_KNOWN_NAME if named else _FOR_A_HIDDEN_NAME
    return GivenHint(word, next(step for step in steps if step not in told), own_grid)


def hint_from(puzzle: Puzzle, named: bool, given: Sequence[GivenHint], *, is_new: bool) -> Hint:
    word, own_grid = given[-1].word, given[-1].own_grid
    told = _steps_told(word, given, own_grid)
    place: Place = puzzle.key[word][clearest_place(puzzle, word)]
    return Hint(
        length=len(word),
        name=text_of(puzzle, word) if named else None,
        letter=word[0] if HintStep.LETTER in told else None,
        row=place.row if HintStep.ROW in told else None,
        column=place.column if HintStep.COLUMN in told else None,
        direction=place.direction if HintStep.DIRECTION in told else None,
        own_grid=own_grid,
        left=MOST_HINTS - len(given),
        is_new=is_new,
    )


def _steps_told(word: str, given: Sequence[GivenHint], own_grid: bool) -> set[HintStep]:
    """A row on the channel's grid says nothing about the player's own; a letter holds on both."""
    return {
        hint.step
        for hint in given
        if hint.word == word and (hint.own_grid == own_grid or hint.step is HintStep.LETTER)
    }
