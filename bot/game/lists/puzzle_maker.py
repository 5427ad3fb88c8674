"""Turns a list into a round that is ready to open."""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from random import Random
from weakref import WeakValueDictionary

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.languages import Languages
from gridhunt.bot.game.lists import selection
from gridhunt.bot.model.limits import LARGEST_SIDE
from gridhunt.bot.model.lists import WordList
from gridhunt.bot.model.refusals.moderating import GridTooLarge, NoWordInGrid
from gridhunt.bot.model.rounds import Answers, Round, Setup
from gridhunt.bot.store import lists, servers
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.engine import BadInput, Dictionary, Grid, Puzzle
from gridhunt.engine.solving import bonus_dictionary, bonus_words, check_dictionaries, key_of

MOST_TRIES = 5  # for a puzzle without a decoy


@dataclass(frozen=True, slots=True)
class NewRound:
    """A round without an id yet. `played` is None for a grid that was drawn by hand."""

    round: Round
    answers: Answers
    played: frozenset[str] | None = None


class PuzzleMaker:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        chance: Random,
        dictionary: Path | None,
        languages: Languages,
    ) -> None:
        self._database = database
        self._clock = clock
        self._chance = chance
        self._dictionary = dictionary
        self._languages = languages
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def check_dictionary(self) -> None:
        """An operator hears of a bad file at the start, though words load only when needed."""
        if self._dictionary:
            await asyncio.to_thread(check_dictionaries, self._dictionary)

    def turn(self, guild_id: int) -> asyncio.Lock:
        """Held from choosing a list to storing its round, so two channels never draw the same."""
        return self._turns.setdefault(guild_id, asyncio.Lock())

    async def from_list(self, setup: Setup, word_list: WordList) -> NewRound:
        played = await lists.played_words(self._database, setup.guild_id, word_list.key)
        seed = self._new_seed() if setup.seed is None else setup.seed
        dictionary = await self._bonus_dictionary(setup, word_list)
        return await asyncio.to_thread(_from_list, setup, word_list, played, seed, dictionary)

    async def from_grid(self, setup: Setup, word_list: WordList, grid: Grid) -> NewRound:
        """The solver builds the key; words that are not in the grid are left out of the round."""
        if max(grid.height, grid.width) > LARGEST_SIDE:
            raise BadInput(GridTooLarge(grid.height, grid.width))
        dictionary = await self._bonus_dictionary(setup, word_list)
        return await asyncio.to_thread(_from_grid, setup, word_list, grid, dictionary)

    async def private_layout(self, round: Round, puzzle: Puzzle) -> Puzzle:
        return await asyncio.to_thread(
            selection.lay_out_again, puzzle, round.level, round.language, self._new_seed()
        )

    async def note_played(self, tx: Transaction, new: NewRound) -> None:
        round = new.round
        await servers.enrol(tx.db, round.guild_id)
        await self._languages.settle(tx.db, round.guild_id)
        if new.played is not None and round.list_key is not None:
            await lists.set_played(
                tx.db, round.guild_id, round.list_key, new.played, self._clock.now()
            )

    async def _bonus_dictionary(self, setup: Setup, word_list: WordList) -> Dictionary:
        """A server's own list that names no language is taken to be in the server's."""
        language = word_list.language
        if language is None and not word_list.is_theme:
            language = await self._languages.of_server(self._database, setup.guild_id)
        return await asyncio.to_thread(bonus_dictionary, self._dictionary, language)

    def _new_seed(self) -> int:
        return self._chance.getrandbits(128)


def _from_list(
    setup: Setup, word_list: WordList, played: frozenset[str], seed: int, dictionary: Dictionary
) -> NewRound:
    for extra in range(MOST_TRIES):
        selected = selection.select(word_list, played, setup.size, setup.level, seed + extra)
        bonus = bonus_words(selected.puzzle, dictionary)
        if not selection.has_decoy(selected.puzzle, bonus):
            break
    answers = Answers(selected.puzzle, bonus, word_list.secret)
    return NewRound(_round(setup, word_list, selected.puzzle), answers, selected.played)


def _from_grid(setup: Setup, word_list: WordList, grid: Grid, dictionary: Dictionary) -> NewRound:
    key = key_of(grid, [entry.word for entry in word_list.entries])
    hidden = tuple(entry for entry in word_list.entries if key.get(entry.word))
    if not hidden:
        raise BadInput(NoWordInGrid())
    puzzle = Puzzle(grid, hidden, {entry.word: key[entry.word] for entry in hidden})
    answers = Answers(puzzle, bonus_words(puzzle, dictionary), "")
    return NewRound(_round(setup, word_list, puzzle), answers)


def _round(setup: Setup, word_list: WordList, puzzle: Puzzle) -> Round:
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
