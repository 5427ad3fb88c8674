"""`game.queue`: which list each coming daily gets.

A `when` is a date as someone typed it: in the server's language, in their own `locale`, or in
English.
"""

from datetime import date

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dailies.calendar import DAY
from gridhunt.bot.game.dailies.forecast import in_date_order
from gridhunt.bot.game.dailies.typed_days import read_day
from gridhunt.bot.game.languages import Languages
from gridhunt.bot.game.lists import selection
from gridhunt.bot.game.lists.library import Library, key_for
from gridhunt.bot.model.limits import LONGEST_NAME, MOST_QUEUED, USUAL_SIDE
from gridhunt.bot.model.lists import Queued, Shortage
from gridhunt.bot.model.refusals.lists import (
    DayPassed,
    DayTaken,
    NothingQueuedOn,
    NotQueued,
    NotQueuedOn,
    QueueFull,
)
from gridhunt.bot.store import lists, schedules, servers
from gridhunt.bot.store.database.sql import Reader
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.engine import BadInput
from gridhunt.engine.translation import ENGLISH


class ListQueue:
    def __init__(
        self, database: Database, clock: Clock, library: Library, languages: Languages
    ) -> None:
        self._database = database
        self._clock = clock
        self._library = library
        self._languages = languages

    async def read_day(self, guild_id: int, when: str, locale: str = ENGLISH) -> date:
        today = await self._library.today(self._database, guild_id)
        return read_day(
            when, today, [await self._languages.of_server(self._database, guild_id), locale]
        )

    async def first_open_day(self, guild_id: int) -> date:
        return await self._library.first_open_day(self._database, guild_id)

    async def waiting(self, guild_id: int) -> list[Queued]:
        """What is still to be played, in date order."""
        return await self._waiting(self._database, guild_id)

    async def add(
        self,
        guild_id: int,
        name: str,
        when: str | None,
        days: int | None = None,
        locale: str = ENGLISH,
    ) -> list[Queued]:
        """Queue a list for one daily, or for all those of some `days`. Returns the new entries."""
        word_list = await self._library.named(guild_id, name)
        first = await self.read_day(guild_id, when, locale) if when else None

        async def job(tx: Transaction) -> list[Queued]:
            queue = await lists.queue(tx.db, guild_id)
            # A date serves every channel, but an entry without one is used up by the first.
            channels = 1 if first else len(await schedules.of_server(tx.db, guild_id)) or 1
            count = days * channels if days else 1
            if len(queue) + count > MOST_QUEUED:
                raise BadInput(QueueFull())
            if first and first < (open_day := await self._library.first_open_day(tx.db, guild_id)):
                raise BadInput(DayPassed(first, open_day))
            wanted = [first and first + ahead * DAY for ahead in range(count)]
            for queued in queue:
                if queued.day and queued.day in wanted:
                    raise BadInput(DayTaken(queued.day, queued.name))
            await servers.enrol(tx.db, guild_id)
            for day in wanted:
                await lists.enqueue(tx.db, guild_id, word_list, day)
            old = {queued.position for queued in queue}
            return [one for one in await self._waiting(tx.db, guild_id) if one.position not in old]

        return await self._database.write(job)

    async def shortage(self, guild_id: int, name: str) -> Shortage | None:
        """None unless a list is queued for so many dailies that its words will repeat."""
        word_list = await self._library.named(guild_id, name)
        sizes = [
            one.size or USUAL_SIDE for one in await schedules.of_server(self._database, guild_id)
        ]
        queue = await self._library.queue(self._database, guild_id)
        entries = [queued for queued in queue if queued.list_key == word_list.key]
        if len(entries) < 2:
            return None
        dailies = sum(len(sizes) if queued.day and sizes else 1 for queued in entries)
        played = await lists.played_words(self._database, guild_id, word_list.key)
        return selection.shortage(word_list, played, max(sizes, default=None), dailies)

    async def remove(
        self, guild_id: int, name: str | None, when: str | None = None, locale: str = ENGLISH
    ) -> list[Queued]:
        """Take out a list's entries, a day's, or a list's on a day. Returns them."""
        day = await self.read_day(guild_id, when, locale) if when else None

        async def job(tx: Transaction) -> list[Queued]:
            chosen = await self._waiting(tx.db, guild_id)
            if name is not None:
                chosen = [queued for queued in chosen if key_for(queued.name) == key_for(name)]
                if not chosen:
                    raise BadInput(NotQueued(name[:LONGEST_NAME]))
            if day:
                if all(queued.plays_on != day for queued in chosen):
                    raise BadInput(
                        NotQueuedOn(chosen[0].name, day) if name else NothingQueuedOn(day)
                    )
                chosen = [queued for queued in chosen if queued.plays_on == day]
            for queued in chosen:
                await lists.dequeue(tx.db, guild_id, queued.position)
            return chosen

        return await self._database.write(job)

    async def _waiting(self, db: Reader, guild_id: int) -> list[Queued]:
        queue = await self._library.queue(db, guild_id)
        return in_date_order(await schedules.of_server(db, guild_id), queue, self._clock.now())
