"""`game.undoing`: what is left to do after a daily was voided, or turned off."""

from dataclasses import replace

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dailies.calendar import DAY, next_puzzle
from gridhunt.bot.game.judging.guess_queue import GuessQueue
from gridhunt.bot.game.lists.library import Library
from gridhunt.bot.game.lists.puzzle_maker import PuzzleMaker
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.model.refusals.moderating import DailyIsOnAgain, NothingToReplace
from gridhunt.bot.model.rounds import Ending, Round
from gridhunt.bot.model.schedules import Schedule
from gridhunt.bot.store import rounds, schedules
from gridhunt.bot.store.channels import boards
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.engine import BadInput


class Undoing:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        open_rounds: OpenRounds,
        queue: GuessQueue,
        library: Library,
        maker: PuzzleMaker,
    ) -> None:
        self._database = database
        self._clock = clock
        self._open_rounds = open_rounds
        self._queue = queue
        self._library = library
        self._maker = maker

    async def can_replace(self, round: Round) -> bool:
        return await self._schedule_lacking(round) is not None

    async def replace(self, channel_id: int, round_id: int) -> Round:
        """Post a theme in place of a void daily, so the queue and its previews stay as they are."""
        voided = await rounds.by_id(self._database, round_id)
        if voided is None or voided.day is None or voided.channel_id != channel_id:
            raise BadInput(NothingToReplace())

        async def job(tx: Transaction) -> Round:
            if await schedules.of_channel(tx.db, channel_id) is None:  # Deleted meanwhile.
                raise BadInput(NothingToReplace())
            if play := await self._open_rounds.in_channel(tx, channel_id):
                await self._open_rounds.end(tx, play, Ending.NEXT_DAILY)
            await rounds.mark_replaced(tx.db, channel_id)
            await self._maker.note_played(tx, new)
            return await self._open_rounds.open(tx, daily, new.answers)

        async with self._maker.turn(voided.guild_id):
            schedule = await self._schedule_lacking(voided)
            if schedule is None:
                raise BadInput(NothingToReplace())
            theme = await self._library.freshest_theme(voided.guild_id)
            new = await self._maker.from_list(schedule.setup, theme)
            daily = schedule.as_daily(new.round, voided.day)
            await self._queue.finish_waiting(channel_id)
            return await self._database.write(job)

    async def roles_left(self, guild_id: int, channel_id: int) -> set[int]:
        """Those that a channel's winners hold, or that its open daily will give."""
        winners = await boards.winners(self._database, guild_id)
        roles = {winner.role_id for winner in winners if winner.channel_id == channel_id}
        play = self._open_rounds.glance(channel_id)
        return roles | (
            {play.round.winner_role_id} if play and play.round.winner_role_id else set()
        )

    async def give_no_role(self, channel_id: int) -> None:
        """For the puzzle that is still open after the daily was turned off."""

        async def job(tx: Transaction) -> None:
            if await schedules.of_channel(tx.db, channel_id):
                raise BadInput(DailyIsOnAgain())
            if play := await self._open_rounds.in_channel(tx, channel_id):
                await rounds.set_winner_role(tx.db, play.round.id, None)
                play.round = replace(play.round, winner_role_id=None)

        await self._database.write(job)

    async def _schedule_lacking(self, round: Round) -> Schedule | None:
        """The channel's, if this is the daily of its running day and every try at that is void."""
        schedule = await schedules.of_channel(self._database, round.channel_id)
        if schedule is None or round.day is None:
            return None
        day, due_at = next_puzzle(schedule, self._clock.now())
        if day != round.day + DAY or due_at <= self._clock.now():
            return None
        tries = await rounds.dailies_between(self._database, round.guild_id, round.day, round.day)
        all_void = all(one.void for one in tries if one.channel_id == round.channel_id)
        return schedule if all_void else None
