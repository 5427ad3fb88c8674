"""`game.presence`: where the bot is, and in which channels it has missed messages."""

from collections.abc import Callable, Collection
from functools import partial

from gridhunt.bot.game.alarms import Alarms
from gridhunt.bot.game.channels.alerting import Alerting
from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dailies.posting import DailyPoster
from gridhunt.bot.game.judging.guess_queue import GuessQueue
from gridhunt.bot.game.judging.readiness import Readiness
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.model.channels.faults import ChannelDeleted
from gridhunt.bot.model.rounds import Ending
from gridhunt.bot.store import schedules, servers
from gridhunt.bot.store.channels import boards, pins
from gridhunt.bot.store.database.writer import Database, Transaction


class Presence:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        open_rounds: OpenRounds,
        queue: GuessQueue,
        readiness: Readiness,
        alarms: Alarms,
        poster: DailyPoster,
        alerting: Alerting,
    ) -> None:
        self._database = database
        self._clock = clock
        self._open_rounds = open_rounds
        self._queue = queue
        self._readiness = readiness
        self._alarms = alarms
        self._poster = poster
        self._alerting = alerting

    def fall_behind(self, channel_id: int) -> None:
        """Judge and end nothing in this channel until it has `caught_up`."""
        self._readiness.behind.add(channel_id)

    def caught_up(self, channel_id: int) -> None:
        self._readiness.behind.discard(channel_id)
        self._queue.wake()
        self._alarms.reconsider(channel_id)

    def reconnected(self) -> None:
        """Messages are arriving again from some servers."""
        self._queue.wake()
        self._alarms.reconsider()

    def stop_hearing(self) -> None:
        """No more messages will come. The next start finds in the database whatever is due."""
        self._readiness.stop_hearing()

    def is_behind(self, channel_id: int) -> bool:
        return channel_id in self._readiness.behind

    def is_idle(self, channel_id: int) -> bool:
        """Whether all that was heard in the channel is judged."""
        return self._queue.is_idle(channel_id)

    def awaited_channels(self) -> Collection[int]:
        """Those in which a guess is waiting to be judged."""
        return self._queue.awaited

    async def channel_deleted(self, guild_id: int, channel_id: int) -> None:
        async def job(tx: Transaction) -> None:
            await self._abandon(tx, channel_id)
            await pins.drop_channel(tx.db, guild_id, channel_id)
            await self._alerting.channel_deleted(tx, guild_id, channel_id)
            if await schedules.of_channel(tx.db, channel_id):
                await schedules.remove(tx.db, channel_id)
                await self._alerting.fault(tx, guild_id, channel_id, ChannelDeleted())

        await self._database.write(job)

    async def server_left(self, guild_id: int) -> None:
        """Its data and schedules wait 30 days, in case the bot is invited back."""

        async def job(tx: Transaction) -> None:
            for round in self._open_rounds.in_server(guild_id):
                await self._abandon(tx, round.channel_id)
            await servers.mark_removed(tx.db, guild_id, self._clock.now())

        await self._database.write(job)

    async def server_joined(self, guild_id: int) -> None:
        async def job(tx: Transaction) -> None:
            await servers.mark_present(tx.db, guild_id)
            for schedule in await schedules.of_server(tx.db, guild_id):
                tx.after_commit(partial(self._poster.set_alarm, schedule))

        await self._database.write(job)

    async def servers(self) -> list[int]:
        """Every server of which this process keeps data."""
        return list(filter(self._database.serves, await servers.removals(self._database)))

    async def compare_servers(self, is_member: Callable[[int], bool | None]) -> None:
        """Catch up on joins and removals that happened unseen. None means not known yet."""
        for guild_id, removed_at in (await servers.removals(self._database)).items():
            member = is_member(guild_id) if self._database.serves(guild_id) else None
            if member and removed_at is not None:
                await self.server_joined(guild_id)
            elif member is False and removed_at is None:
                await self.server_left(guild_id)

    async def _abandon(self, tx: Transaction, channel_id: int) -> None:
        if play := await self._open_rounds.in_channel(tx, channel_id):
            await self._open_rounds.end(tx, play, Ending.ABANDONED)
        await boards.abandon(tx.db, channel_id)
        tx.after_commit(self._queue.wake)
