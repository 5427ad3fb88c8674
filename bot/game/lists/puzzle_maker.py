"""Turns a list into a round that is ready to open."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from weakref import WeakValueDictionary

from cachetools import LRUCache

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.languages import Languages
from gridhunt.bot.game.lists import layouts, selection
from gridhunt.bot.game.lists.library import Library
from gridhunt.bot.game.work.jobs import Jobs
from gridhunt.bot.model.limits import LARGEST_SIDE
from gridhunt.bot.model.lists import WordList
from gridhunt.bot.model.refusals.moderating import GridTooLarge, NoWordInGrid
from gridhunt.bot.model.rounds import Answers, Round, Setup
from gridhunt.bot.store import lists, servers
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.engine import BadInput, Dictionary, Grid, Puzzle
from gridhunt.engine.making import lays_out_quickly
from gridhunt.engine.solving import bonus_dictionary, bonus_words, check_dictionaries, key_of
from gridhunt.engine.words import grid_language

MOST_TRIES = 5  # for a puzzle without a decoy
LISTS_AT_HAND = 32  # of rounds whose players are asking for layouts


@dataclass(frozen=True, slots=True)
class NewRound:
    """A round without an id yet. `played` is None for a grid that was drawn by hand."""

    round: Round
    answers: Answers
    played: frozenset[str] | None = None


_Making = Callable[[Dictionary], NewRound]


class PuzzleMaker:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        chance: Random,
        dictionary: Path | None,
        languages: Languages,
        library: Library,
        jobs: Jobs,
    ) -> None:
        self._database = database
        self._clock = clock
        self._chance = chance
        self._dictionary = dictionary
        self._languages = languages
        self._library = library
        self._jobs = jobs
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._listed: LRUCache[int, list[str]] = LRUCache(LISTS_AT_HAND)
        self._looking_up = asyncio.Lock()  # A crowd that presses at once reads the list once.

    async def check_dictionary(self) -> None:
        """An operator hears of a bad file at the start, though words load only when needed."""
        if self._dictionary:
            await asyncio.to_thread(check_dictionaries, self._dictionary)

    def turn(self, guild_id: int) -> asyncio.Lock:
        """Held from choosing a list to storing its round, so two channels never draw the same."""
        return self._turns.setdefault(guild_id, asyncio.Lock())

    async def from_list(
        self, setup: Setup, word_list: WordList, played: frozenset[str] | None = None
    ) -> NewRound:
        """It avoids the words that are `played`, which by default are those played so far."""
        if played is None:
            played = await lists.played_words(self._database, setup.guild_id, word_list.key)
        seed = self._new_seed() if setup.seed is None else setup.seed
        job = partial(_from_list, setup, word_list, played, seed)
        return await self._make(setup, word_list, job, short=_is_ordinary(word_list))

    async def from_grid(self, setup: Setup, word_list: WordList, grid: Grid) -> NewRound:
        """The solver builds the key; words that are not in the grid are left out of the round."""
        if max(grid.height, grid.width) > LARGEST_SIDE:
            raise BadInput(GridTooLarge(grid.height, grid.width))
        job = partial(_from_grid, setup, word_list, grid)
        short = _is_ordinary(word_list) and selection.is_ordinary(grid.rows)
        return await self._make(setup, word_list, job, short=short)

    async def private_layout(self, round: Round, puzzle: Puzzle) -> Puzzle:
        return await self._lay_out_again(round, puzzle, await self._words_listed_for(round))

    async def other_layout(self, round: Round, puzzle: Puzzle, word_list: WordList) -> Puzzle:
        """For a round that has not opened."""
        return await self._lay_out_again(round, puzzle, [entry.word for entry in word_list.entries])

    async def lays_out_quickly(self, guild_id: int, word_list: WordList, sample: Puzzle) -> bool:
        if selection.are_alike([entry.word for entry in word_list.entries]):
            return False  # A layout then takes about a hundred times as long as usual.
        job = partial(lays_out_quickly, sample, language=word_list.language)
        return await self._jobs.do(guild_id, job, short=_is_ordinary(word_list))

    async def note_played(self, tx: Transaction, new: NewRound) -> None:
        round = new.round
        await servers.enrol(tx.db, round.guild_id)
        await self._languages.settle(tx.db, round.guild_id)
        if new.played is not None and round.list_key is not None:
            await lists.set_played(
                tx.db, round.guild_id, round.list_key, new.played, self._clock.now()
            )

    async def _make(
        self, setup: Setup, word_list: WordList, job: _Making, *, short: bool
    ) -> NewRound:
        """A server's own list that names no language is taken to be in the server's."""
        language = word_list.language
        if language is None and not word_list.is_theme:
            locale = await self._languages.of_server(self._database, setup.guild_id)
            language = grid_language(locale)
        if short:  # Loading is done once, and is no fault of this server's.
            await asyncio.to_thread(bonus_dictionary, self._dictionary, language)
        whole = partial(_with_dictionary, job, self._dictionary, language)
        return await self._jobs.do(setup.guild_id, whole, short=short)

    async def _lay_out_again(self, round: Round, puzzle: Puzzle, listed: list[str]) -> Puzzle:
        seed = self._new_seed()
        job = partial(layouts.private_layout, puzzle, round.level, round.language, listed, seed)
        short = selection.is_ordinary(listed or list(puzzle.key))
        return await self._jobs.do(round.guild_id, job, short=short)

    async def _words_listed_for(self, round: Round) -> list[str]:
        """Empty if the round's list has been removed."""
        async with self._looking_up:
            if round.id not in self._listed:
                word_list = await self._library.by_key(round.guild_id, round.list_key or "")
                entries = word_list.entries if word_list else ()
                self._listed[round.id] = [entry.word for entry in entries]
            return self._listed[round.id]

    def _new_seed(self) -> int:
        return self._chance.getrandbits(128)


def _with_dictionary(job: _Making, path: Path | None, language: str | None) -> NewRound:
    """A worker loads its own, which is much too large to send with each job."""
    return job(bonus_dictionary(path, language))


def _from_list(
    setup: Setup, word_list: WordList, played: frozenset[str], seed: int, dictionary: Dictionary
) -> NewRound:
    for extra in range(MOST_TRIES):
        selected = selection.select(word_list, played, setup.size, setup.level, seed + extra)
        bonus = bonus_words(selected.puzzle, dictionary)
        if not selection.has_decoy(selected.puzzle, bonus):
            break
    answers = Answers(selected.puzzle, bonus, word_list.secret)
    return NewRound(round_of(setup, word_list, selected.puzzle), answers, selected.played)


def _from_grid(setup: Setup, word_list: WordList, grid: Grid, dictionary: Dictionary) -> NewRound:
    key = key_of(grid, [entry.word for entry in word_list.entries])
    hidden = tuple(entry for entry in word_list.entries if key.get(entry.word))
    if not hidden:
        raise BadInput(NoWordInGrid())
    puzzle = Puzzle(grid, hidden, {entry.word: key[entry.word] for entry in hidden})
    answers = Answers(puzzle, bonus_words(puzzle, dictionary), "")
    return NewRound(round_of(setup, word_list, puzzle), answers)


def _is_ordinary(word_list: WordList) -> bool:
    return selection.is_ordinary([entry.word for entry in word_list.entries])


def round_of(setup: Setup, word_list: WordList, puzzle: Puzzle) -> Round:
    return Round(
        guild_id=setup.guild_id,
        channel_id=setup.channel_id,
        title=word_list.name,
        word_count=len(puzzle.key),
        list_key=word_list.key,
        language=word_list.language,
        author_id=word_list.author_id,
        level=setup.level,
        show=setup.show,
    )
