"""What happens when a player, a channel or a server goes, and when data grows old."""

from collections.abc import Callable
from functools import partial

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dailies import Dailies
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.game.referee import Referee
from gridhunt.bot.store import boards, erasure, finds, schedules, servers
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.bot.store.rounds import Ending
from gridhunt.bot.store.servers import Fault

KEEP_SECONDS = 30 * 24 * 3600
ROUNDS_A_PRUNING = 50  # small steps, so that guesses are committed in between


class Departures:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        open_rounds: OpenRounds,
        referee: Referee,
        dailies: Dailies,
    ) -> None:
        self._database = database
        self._clock = clock
        self._open_rounds = open_rounds
        self._referee = referee
        self._dailies = dailies

    async def forget(self, guild_id: int, user_id: int) -> None:
        """Erase a player from one server."""

        async def job(tx: Transaction) -> None:
            plays = await self._open_rounds.current(tx, self._playing_in(guild_id))
            for play in plays.values():
                reveals = await finds.reveals_in(tx.db, [play.round.id])
                if any(reveal.user_id == user_id for reveal in reveals):
                    await self._open_rounds.revise(tx, play.round)
                self._open_rounds.distrust(play)
            await erasure.forget_player(tx.db, guild_id, user_id)

        for channel_id in self._playing_in(guild_id):
            await self._referee.finish_waiting(channel_id)
        await self._database.write(job)

    async def channel_deleted(self, guild_id: int, channel_id: int) -> None:
        async def job(tx: Transaction) -> None:
            await self._abandon(tx, channel_id)
            if await schedules.of_channel(tx.db, channel_id):
                await schedules.remove(tx.db, channel_id)
                cause = "The channel was deleted, so its daily is off. Turn it on in another."
                await servers.note_fault(
                    tx.db, guild_id, Fault(channel_id, cause, self._clock.now())
                )

        await self._database.write(job)

    async def server_left(self, guild_id: int) -> None:
        """Its data and schedules wait 30 days, in case the bot is invited back."""

        async def job(tx: Transaction) -> None:
            for channel_id in self._playing_in(guild_id):
                await self._abandon(tx, channel_id)
            await servers.mark_removed(tx.db, guild_id, self._clock.now())

        await self._database.write(job)

    async def server_joined(self, guild_id: int) -> None:
        async def job(tx: Transaction) -> None:
            await servers.mark_present(tx.db, guild_id)
            for schedule in await schedules.of_server(tx.db, guild_id):
                tx.after_commit(partial(self._dailies.set_alarm, schedule))

        await self._database.write(job)

    async def take_roll(self, is_member: Callable[[int], bool | None]) -> None:
        """Catch up on joins and removals that happened unseen. None means not known yet."""
        for guild_id, removed_at in (await servers.removals(self._database)).items():
            member = is_member(guild_id) if self._database.claim.covers(guild_id) else None
            if member and removed_at is not None:
                await self.server_joined(guild_id)
            elif member is False and removed_at is None:
                await self.server_left(guild_id)

    async def erase_old_data(self, is_heard: Callable[[int], bool]) -> None:
        """Only in servers whose shard is connected: one of the others may have invited us back."""
        database, before = self._database, self._clock.now() - KEEP_SECONDS
        for guild_id, removed_at in (await servers.removals(database)).items():
            if removed_at is not None and removed_at <= before and is_heard(guild_id):
                await database.write(partial(_erase_server, guild_id, before))
        old = await erasure.rounds_to_prune(database, before)
        ours = [round_id for round_id, guild_id in old.items() if database.claim.covers(guild_id)]
        for start in range(0, len(ours), ROUNDS_A_PRUNING):
            await database.write(partial(_prune, ours[start : start + ROUNDS_A_PRUNING], before))

    def _playing_in(self, guild_id: int) -> list[int]:
        return [round.channel_id for round in self._open_rounds.in_server(guild_id)]

    async def _abandon(self, tx: Transaction, channel_id: int) -> None:
        if play := await self._open_rounds.in_channel(tx, channel_id):
            await self._open_rounds.end(tx, play, Ending.ABANDONED)
        await boards.abandon(tx.db, channel_id)
        tx.after_commit(self._referee.wake)


async def _erase_server(guild_id: int, before: float, tx: Transaction) -> None:
    await erasure.erase_server(tx.db, guild_id, before)


async def _prune(round_ids: list[int], before: float, tx: Transaction) -> None:
    await erasure.prune(tx.db, round_ids, before)
