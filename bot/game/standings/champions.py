"""Decides each week's champion, once the last of its dailies has ended."""

from datetime import date, timedelta
from functools import partial

from gridhunt.bot.game.channels.announcing import Announcing
from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dailies.calendar import DAY, local_day
from gridhunt.bot.game.standings.periods import monday_of
from gridhunt.bot.model.channels.announcements import Topic
from gridhunt.bot.store import rounds, servers
from gridhunt.bot.store.database.sql import Reader
from gridhunt.bot.store.database.writer import Database, Transaction

WEEK = timedelta(days=7)


class Champions:
    def __init__(self, database: Database, clock: Clock, announcing: Announcing) -> None:
        self._database = database
        self._clock = clock
        self._announcing = announcing

    async def decide_if_due(self, guild_id: int) -> None:
        if await self._undecided(self._database, guild_id):
            await self._database.write(partial(self._decide, guild_id))

    async def _decide(self, guild_id: int, tx: Transaction) -> None:
        if monday := await self._undecided(tx.db, guild_id):
            dailies = await rounds.dailies_between(tx.db, guild_id, monday, monday + WEEK - DAY)
            if all(daily.ending for daily in dailies):
                await servers.set_champion_week(tx.db, guild_id, monday)
                if dailies:
                    where = guild_id, dailies[-1].channel_id
                    await self._announcing.add(tx, *where, Topic.CHAMPION, monday)

    async def _undecided(self, db: Reader, guild_id: int) -> date | None:
        """Last week's Monday, if the server has champions and that week has none yet."""
        decided = await servers.champion_week(db, guild_id)
        if decided is None:
            return None
        zone = (await servers.timezones(db, [guild_id]))[guild_id]
        monday = monday_of(local_day(self._clock.now(), zone)) - WEEK
        return monday if decided < monday.isoformat() else None
