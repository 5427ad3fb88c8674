"""Erases a player who asks for it, and data that has grown old."""

from collections.abc import Callable
from functools import partial

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.judging.guess_queue import GuessQueue
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.store import erasure, servers
from gridhunt.bot.store.channels import announcements
from gridhunt.bot.store.database.writer import Database, Transaction

KEEP_SECONDS = 30 * 24 * 3600
ROUNDS_A_PRUNING = 50  # small steps, so that guesses are committed in between


class Eraser:
    def __init__(
        self, database: Database, clock: Clock, open_rounds: OpenRounds, queue: GuessQueue
    ) -> None:
        self._database = database
        self._clock = clock
        self._open_rounds = open_rounds
        self._queue = queue

    async def forget(self, guild_id: int, user_id: int) -> None:
        async def job(tx: Transaction) -> None:
            for play in await self._open_rounds.current_in_server(tx, guild_id):
                await erasure.set_aside(tx.db, play.round.id, user_id, play.alias_of(user_id))
                await self._open_rounds.revise(tx, play.round)
                self._open_rounds.distrust(play)
            await self._open_rounds.unlink(tx, guild_id, user_id)
            await erasure.forget_player(tx.db, guild_id, user_id)

        for round in self._open_rounds.in_server(guild_id):
            await self._queue.finish_waiting(round.channel_id)
        await self._database.write(job)

    async def erase_old_data(self, is_heard: Callable[[int], bool]) -> None:
        """Only in servers whose shard is connected: one of the others may have invited us back."""
        database, before = self._database, self._clock.now() - KEEP_SECONDS
        for guild_id, removed_at in (await servers.removals(database)).items():
            if removed_at is not None and removed_at <= before and is_heard(guild_id):
                await database.write(partial(_erase_server, guild_id, before))
        await database.write(lambda tx: announcements.remove_older(tx.db, before))
        old = await erasure.rounds_to_prune(database, before)
        ours = [round_id for round_id, guild_id in old.items() if database.serves(guild_id)]
        for start in range(0, len(ours), ROUNDS_A_PRUNING):
            await database.write(partial(_prune, ours[start : start + ROUNDS_A_PRUNING], before))


async def _erase_server(guild_id: int, before: float, tx: Transaction) -> None:
    await erasure.erase_server(tx.db, guild_id, before)


async def _prune(round_ids: list[int], before: float, tx: Transaction) -> None:
    await erasure.prune(tx.db, round_ids, before)
