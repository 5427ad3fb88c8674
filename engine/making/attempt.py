"""One attempt to make a puzzle at one size: place, fill, proofread, and again until it is clean."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import Protocol

from gridhunt.engine.grid import Direction, Grid
from gridhunt.engine.making.filled_grid import Draft
from gridhunt.engine.making.filling import (
    blanks_of,
    diluted,
    plant_false_starts,
    scatter,
    skeleton,
    write,
)
from gridhunt.engine.making.proofreading import Proofreader
from gridhunt.engine.making.search.arrangement import HEADINGS, Layout
from gridhunt.engine.making.search.bitboard import ray_starts
from gridhunt.engine.making.search.budget import Budget
from gridhunt.engine.making.search.compiled import CompiledEjector, FastestPacker
from gridhunt.engine.making.search.packer import MOST_OPTIONS, options_at_most
from gridhunt.engine.making.search.placer import Placer
from gridhunt.engine.making.shapes import Outline, area_of
from gridhunt.engine.puzzle import Entry, Level, Puzzle
from gridhunt.engine.solving import EDGE, key_of
from gridhunt.engine.words import filler_letters, obscenities_for

EASY_DIRECTIONS = (Direction.E, Direction.S, Direction.SE)

# A step is about the work of finding one word its best slot. A size that was asked for is worth
# a second or two; one that we chose ourselves is quicker to outgrow than to fight for.
QUICK_STEPS = 1_000
QUICK_STEPS_PER_WORD = 20
INSISTENT_STEPS = 90_000
QUICK_DRAFTS = 20


class Obstacle(Enum):
    TOO_LONG = auto()
    NO_ROOM = auto()  # for some words or, if none is named, for the secret
    STRAYS = auto()


@dataclass(frozen=True, slots=True)
class Shortfall:
    obstacle: Obstacle
    words: tuple[str, ...] = ()


class Search(Protocol):
    """A way of finding every word a slot. Each goes further than the last, and costs more."""

    layout: Layout
    budget: Budget

    def place_all(self) -> bool: ...

    def move(self, words: list[str]) -> None: ...


class Recipe:
    """Everything that decides a puzzle except its size."""

    def __init__(
        self,
        entries: tuple[Entry, ...],
        seed: int,
        level: Level,
        secret: str,
        outline: Outline | None,
        language: str | None,
    ) -> None:
        self.entries, self.seed, self.level = entries, seed, level
        self.secret, self.outline = secret, outline
        self.words = [entry.word for entry in entries]
        self.letters = sum(map(len, self.words))
        self.longest = max(map(len, self.words))
        directions = EASY_DIRECTIONS if level is Level.EASY else HEADINGS
        self._headings = [HEADINGS[direction] for direction in directions]
        self._pool = diluted(filler_letters([*self.words, secret], language))
        obscenities = obscenities_for(self._pool, language)
        self._proofreader = Proofreader(self.words, obscenities, self._pool)

    def attempt(self, height: int, width: int, *, insist: bool) -> Puzzle | Shortfall:
        """Insisting only carries on for longer, so it gives any puzzle that not insisting would."""
        empty = Layout(area_of(self.outline, height, width), width, "".join(self.words))
        if too_long := self._too_long_for(empty):
            return Shortfall(Obstacle.TOO_LONG, too_long)
        # Random ignores a number's sign, but not a text's.
        chance = Random(self.seed if self.seed >= 0 else str(self.seed))
        task = empty, self.words, self._headings, len(self.secret), chance
        small = options_at_most(empty, self.words, self._headings) <= MOST_OPTIONS
        steps = QUICK_STEPS + QUICK_STEPS_PER_WORD * len(self.words)
        steps += QUICK_DRAFTS * _steps_to_proofread(height, width)
        if insist and not small:
            steps += INSISTENT_STEPS
        outcome = self._search(Placer(*task, steps), height, width, chance)
        if insist and small and isinstance(outcome, Shortfall):
            outcome = self._search(FastestPacker(*task, INSISTENT_STEPS), height, width, chance)
        crowded = isinstance(outcome, Shortfall) and outcome.obstacle is Obstacle.NO_ROOM
        # Last, and only ever adding a puzzle, so that a compiler changes no puzzle and no refusal.
        if insist and crowded and CompiledEjector and CompiledEjector.takes(empty, self.words):
            ejected = self._search(CompiledEjector(*task, INSISTENT_STEPS), height, width, chance)
            if isinstance(ejected, Puzzle):
                return ejected
        return outcome

    def _search(
        self, placer: Search, height: int, width: int, chance: Random
    ) -> Puzzle | Shortfall:
        while placer.place_all():
            draft = self._fill(placer.layout, height, width, chance)
            outcome = self._proofread(draft, chance)
            if isinstance(outcome, Puzzle):
                return outcome
            if not placer.budget.start_again(_steps_to_proofread(height, width) + len(outcome)):
                return Shortfall(Obstacle.STRAYS)
            placer.move(self._culprits(draft, outcome, chance))
        left_over = set(placer.budget.left_over)
        return Shortfall(Obstacle.NO_ROOM, tuple(word for word in self.words if word in left_over))

    def _too_long_for(self, layout: Layout) -> tuple[str, ...]:
        longest = self.longest
        while longest and not any(
            ray_starts(layout.area, layout.steps[heading.axis], longest)
            for heading in self._headings
        ):
            longest -= 1
        return tuple(word for word in self.words if len(word) > longest)

    def _fill(self, layout: Layout, height: int, width: int, chance: Random) -> Draft:
        cells = skeleton(layout, height, width)
        blanks = blanks_of(cells)
        write(cells, blanks[: len(self.secret)], self.secret)
        filler = blanks = blanks[len(self.secret) :]
        if self.level is Level.HARD:
            plant_false_starts(cells, self.words, layout.steps, chance)
            blanks = blanks_of(cells)
        scatter(cells, blanks, self._pool, chance)
        return Draft(layout, cells, width, set(filler))

    def _proofread(self, draft: Draft, chance: Random) -> Puzzle | list[range]:
        """The finished puzzle, or the strays that no change of filler can break."""
        proofreader = self._proofreader
        strays = proofreader.obscene(draft)
        if stubborn := list(filter(draft.filler.isdisjoint, strays)):
            return stubborn
        forced, repeated = proofreader.repeats(draft)
        stubborn = list(filter(draft.filler.isdisjoint, repeated)) or [
            stray for stray in strays + repeated if not proofreader.mend(draft, stray, chance)
        ]
        if stubborn:
            return stubborn
        grid = Grid(tuple("".join(draft.cells).split(EDGE)[:-1]))
        if proofreader.crowded_lengths:
            forced = key_of(grid, self.words)
        key = {word: forced.get(word) or (draft.place_of(word),) for word in self.words}
        return Puzzle(grid, self.entries, key, self.seed, self.secret)

    def _culprits(self, draft: Draft, strays: Sequence[range], chance: Random) -> list[str]:
        """A word to move for each stray; any word, if it is all secret, which then shifts."""
        suspects = ([word for cell in stray for word in draft.owners(cell)] for stray in strays)
        return list(dict.fromkeys(chance.choice(words or self.words) for words in suspects))


def _steps_to_proofread(height: int, width: int) -> int:
    return 10 + height * width // 20
