"""`game.queue`: which list each coming daily gets."""

from gridhunt.bot.game.dailies.typed_days import read_day
from gridhunt.bot.game.lists.library import Library, key_for
from gridhunt.bot.model.limits import LONGEST_NAME, MOST_QUEUED
from gridhunt.bot.model.lists import Queued
from gridhunt.bot.model.refusals.lists import DayPassed, DayTaken, NotQueued, QueueFull
from gridhunt.bot.store import lists, servers
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.engine import BadInput


class ListQueue:
    def __init__(self, database: Database, library: Library) -> None:
        self._database = database
        self._library = library

    async def waiting(self, guild_id: int) -> list[Queued]:
        return await self._library.queue(guild_id)

    async def add(self, guild_id: int, name: str, when: str | None) -> Queued:
        library = self._library
        word_list = await library.named(guild_id, name)

        async def job(tx: Transaction) -> Queued:
            day = read_day(when, await library.today(tx.db, guild_id)) if when else None
            if day and day < (first_day := await library.first_open_day(tx.db, guild_id)):
                raise BadInput(DayPassed(day, first_day))
            queue = await lists.queue(tx.db, guild_id)
            if len(queue) >= MOST_QUEUED:
                raise BadInput(QueueFull())
            for queued in queue:
                if day and queued.day == day:
                    raise BadInput(DayTaken(day, queued.name))
            await servers.enrol(tx.db, guild_id)
            await lists.enqueue(tx.db, guild_id, word_list, day)
            return (await lists.queue(tx.db, guild_id))[-1]

        return await self._database.write(job)

    async def remove(self, guild_id: int, name: str) -> None:
        async def job(tx: Transaction) -> None:
            queue = await lists.queue(tx.db, guild_id)
            places = [queued for queued in queue if key_for(queued.name) == key_for(name)]
            if not places:
                raise BadInput(NotQueued(name[:LONGEST_NAME]))
            for queued in places:
                await lists.dequeue(tx.db, guild_id, queued.position)

        await self._database.write(job)
