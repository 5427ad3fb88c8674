"""Reads boards, without letting a crowd at a huge one take the event loop."""

import asyncio
from weakref import WeakValueDictionary

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.playing.views import board_of
from gridhunt.bot.model.views import Board
from gridhunt.bot.store import rounds
from gridhunt.bot.store.database.writer import Database

MOST_ORDINARY_WORDS = 100  # Only a grid that was drawn by hand has many more.
REST_SECONDS_A_WORD = 0.00005  # a few times what reading and wording a word costs


class Boards:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def of(self, round_id: int) -> Board | None:
        round = await rounds.by_id(self._database, round_id)
        if round is None or round.word_count <= MOST_ORDINARY_WORDS:
            return await board_of(self._database, round_id, self._clock.now())
        async with self._turns.setdefault(round.guild_id, asyncio.Lock()):
            await asyncio.sleep(REST_SECONDS_A_WORD * round.word_count)
            return await board_of(self._database, round_id, self._clock.now())
