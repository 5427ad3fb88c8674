"""Starts and ends a server's seasons."""

from gridhunt.bot.game.channels.announcing import Announcing
from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.lists.library import one_line
from gridhunt.bot.model.channels.announcements import Topic
from gridhunt.bot.model.limits import LONGEST_NAME
from gridhunt.bot.model.refusals.moderating import BadSeasonName, NoSeasonRunning, SeasonRunning
from gridhunt.bot.model.standings import Season
from gridhunt.bot.store import schedules, servers
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.bot.store.standings import seasons
from gridhunt.engine import BadInput


class Seasons:
    def __init__(self, database: Database, clock: Clock, announcing: Announcing) -> None:
        self._database = database
        self._clock = clock
        self._announcing = announcing

    async def start(self, guild_id: int, name: str) -> Season:
        name = one_line(name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise BadInput(BadSeasonName())

        async def job(tx: Transaction) -> Season:
            known = await seasons.of_server(tx.db, guild_id)
            if known and known[0].ended_at is None:
                raise BadInput(SeasonRunning(known[0].name))
            season = Season(len(known) + 1, name, self._clock.now(), None)
            await servers.enrol(tx.db, guild_id)
            await seasons.add(tx.db, guild_id, season)
            return season

        return await self._database.write(job)

    async def end(self, guild_id: int, here: int) -> tuple[Season, int]:
        async def job(tx: Transaction) -> tuple[Season, int]:
            known = await seasons.of_server(tx.db, guild_id)
            if not known or known[0].ended_at is not None:
                raise BadInput(NoSeasonRunning())
            await seasons.end(tx.db, guild_id, self._clock.now())
            playing = [one.channel_id for one in await schedules.of_server(tx.db, guild_id)]
            channel_id = playing[0] if playing and here not in playing else here
            await self._announcing.add(tx, guild_id, channel_id, Topic.SEASON, known[0].number)
            return known[0], channel_id

        return await self._database.write(job)
