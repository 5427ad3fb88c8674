"""Turns a list into a round that is ready to open."""

import asyncio
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from weakref import WeakValueDictionary

from gridhunt.bot.game import dealing
from gridhunt.bot.game.clock import Clock
from gridhunt.bot.store import lists, servers
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.bot.store.lists import WordList
from gridhunt.bot.store.rounds import Round, Show
from gridhunt.engine import BadInput, Grid, Level, Puzzle
from gridhunt.engine.solving import bonus_dictionary, bonus_words, key_of

MOST_LAYOUTS = 5  # tried for one without a decoy


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup:
    """Where a round is played, and how. Leave `seed` out wherever players could learn it."""

    guild_id: int
    channel_id: int
    size: int | None = None
    level: Level = Level.NORMAL
    show: Show = Show.LENGTHS
    seed: int | None = None


@dataclass(frozen=True, slots=True)
class Draft:
    """A round without an id yet. `dealt` is None for a grid that was drawn by hand."""

    round: Round
    dealt: frozenset[str] | None = None


class Dealer:
    def __init__(
        self, database: Database, clock: Clock, chance: Random, dictionary: Path | None
    ) -> None:
        self._database = database
        self._clock = clock
        self._chance = chance
        self._dictionary = dictionary
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def load_dictionary(self) -> None:
        await asyncio.to_thread(bonus_dictionary, self._dictionary)

    def turn(self, guild_id: int) -> asyncio.Lock:
        """Held from choosing a list to storing its round, so two channels never draw the same."""
        return self._turns.setdefault(guild_id, asyncio.Lock())

    async def draft(self, setup: Setup, word_list: WordList) -> Draft:
        dealt = await lists.dealt_words(self._database, setup.guild_id, word_list.key)
        seed = self._new_seed() if setup.seed is None else setup.seed

        def lay_out() -> Draft:
            for extra in range(MOST_LAYOUTS):
                deal = dealing.deal(word_list, dealt, setup.size, setup.level, seed + extra)
                round = self._round(setup, word_list, deal.puzzle)
                if not dealing.has_decoy(round.puzzle, round.bonus):
                    break
            return Draft(round, deal.dealt)

        return await asyncio.to_thread(lay_out)

    async def draft_by_hand(self, setup: Setup, word_list: WordList, grid: Grid) -> Draft:
        """The solver builds the key; words that are not in the grid are left out of the round."""
        if max(grid.height, grid.width) > dealing.LARGEST:
            raise BadInput(
                f"That grid is {grid.height}×{grid.width}. "
                f"A board holds {dealing.LARGEST}×{dealing.LARGEST} at most, so crop it."
            )

        def solve() -> Draft:
            key = key_of(grid, [entry.word for entry in word_list.entries])
            hidden = tuple(entry for entry in word_list.entries if key.get(entry.word))
            if not hidden:
                raise BadInput("None of those words is in that grid. Check both, and the language.")
            puzzle = Puzzle(grid, hidden, {entry.word: key[entry.word] for entry in hidden})
            return Draft(self._round(setup, replace(word_list, secret=""), puzzle))

        return await asyncio.to_thread(solve)

    async def private_layout(self, round: Round) -> Puzzle:
        return await asyncio.to_thread(
            dealing.lay_out_again, round.puzzle, round.level, round.language, self._new_seed()
        )

    async def note_dealt(self, tx: Transaction, draft: Draft) -> None:
        round = draft.round
        await servers.enrol(tx.db, round.guild_id)
        if draft.dealt is not None and round.list_key is not None:
            await lists.set_dealt(
                tx.db, round.guild_id, round.list_key, draft.dealt, round.opened_at
            )

    def _new_seed(self) -> int:
        return self._chance.getrandbits(128)

    def _round(self, setup: Setup, word_list: WordList, puzzle: Puzzle) -> Round:
        return Round(
            guild_id=setup.guild_id,
            channel_id=setup.channel_id,
            title=word_list.name,
            list_key=word_list.key,
            language=word_list.language,
            author_id=word_list.author_id,
            level=setup.level,
            show=setup.show,
            secret=word_list.secret,
            opened_at=self._clock.now(),
            puzzle=puzzle,
            bonus=bonus_words(puzzle, bonus_dictionary(self._dictionary)),
        )
