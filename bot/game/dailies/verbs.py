"""`game.dailies`: what moderators do with a channel's schedule."""

from dataclasses import replace
from datetime import date
from typing import Any

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dailies.calendar import DAY, local_day, next_puzzle
from gridhunt.bot.game.dailies.forecast import forecast
from gridhunt.bot.game.dailies.posting import DailyPoster
from gridhunt.bot.game.dailies.previews import Previews
from gridhunt.bot.game.judging.guess_queue import GuessQueue
from gridhunt.bot.game.lists.library import Library
from gridhunt.bot.game.lists.puzzle_maker import PuzzleMaker
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.model.refusals.moderating import NoDaily
from gridhunt.bot.model.rounds import Round
from gridhunt.bot.model.schedules import Preview, Schedule, Upcoming
from gridhunt.bot.store import rounds, schedules, servers
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.engine import BadInput


class Dailies:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        open_rounds: OpenRounds,
        queue: GuessQueue,
        library: Library,
        maker: PuzzleMaker,
        poster: DailyPoster,
        previews: Previews,
    ) -> None:
        self._database = database
        self._clock = clock
        self._open_rounds = open_rounds
        self._queue = queue
        self._library = library
        self._maker = maker
        self._poster = poster
        self._previews = previews

    async def turn_on(self, wanted: Schedule) -> Round | None:
        """Set or replace a schedule. A new one posts at once, unless today has had its puzzle."""
        async with self._maker.turn(wanted.guild_id):
            return await self._set(wanted, sets_calendar=True, may_be_new=True)

    async def change(self, guild_id: int, channel_id: int, **changes: Any) -> Round | None:
        """Alter these fields of a schedule. Returns a puzzle that the change has made due."""
        async with self._maker.turn(guild_id):
            old = await schedules.of_channel(self._database, channel_id)
            if old is None:
                raise BadInput(NoDaily())
            wanted = replace(old, **changes)
            return await self._set(wanted, sets_calendar="timezone" in changes, may_be_new=False)

    async def turn_off(self, guild_id: int, channel_id: int) -> None:
        """The open puzzle runs until the time at which the next would have come."""

        async def job(tx: Transaction) -> None:
            schedule = await schedules.of_channel(tx.db, channel_id)
            if schedule is None:
                raise BadInput(NoDaily())
            await schedules.remove(tx.db, channel_id)
            # The schedule's alarm is still set for that time, and ends the round.
            await self._limit_open_daily(
                tx, channel_id, next_puzzle(schedule, self._clock.now())[1]
            )

        async with self._maker.turn(guild_id):
            await self._database.write(job)

    async def upcoming(self, guild_id: int) -> list[Upcoming]:
        """Each channel's next puzzle, soonest first."""
        all_schedules = await schedules.of_server(self._database, guild_id)
        queue = await self._library.queue(self._database, guild_id)
        plan: dict[int, Upcoming] = {}
        for one in forecast(all_schedules, queue, self._clock.now()):
            plan.setdefault(one.schedule.channel_id, one)
            if len(plan) == len(all_schedules):
                break
        return list(plan.values())

    async def preview(self, guild_id: int, channel_id: int, day: date | None, by: int) -> Preview:
        """The next daily, or a day's. Whoever sees it does not rank in it."""
        return await self._previews.show(guild_id, channel_id, day, by)

    async def _set(
        self, wanted: Schedule, *, sets_calendar: bool, may_be_new: bool
    ) -> Round | None:
        guild_id, channel_id = wanted.guild_id, wanted.channel_id

        async def job(tx: Transaction) -> tuple[Schedule, bool]:
            today = local_day(self._clock.now(), wanted.timezone)
            last = await rounds.last_day(tx.db, channel_id)
            schedule = replace(wanted, next_day=max(today, last + DAY) if last else today)
            is_new = await schedules.of_channel(tx.db, channel_id) is None
            if is_new and not may_be_new:  # The channel was deleted meanwhile.
                raise BadInput(NoDaily())
            await servers.enrol(tx.db, guild_id)
            if sets_calendar:
                await servers.set_timezone(tx.db, guild_id, wanted.timezone.key)
            await schedules.save(tx.db, schedule)
            await self._limit_open_daily(tx, channel_id, None)
            play = await self._open_rounds.in_channel(tx, channel_id)
            if play:  # Its board says when it closes.
                await self._open_rounds.revise(tx, play.round)
            if play and play.round.mode.is_daily:
                await rounds.set_winner_role(tx.db, play.round.id, wanted.winner_role_id)
                play.round = replace(play.round, winner_role_id=wanted.winner_role_id)
            return schedule, is_new and schedule.next_day == today

        await self._queue.finish_waiting(channel_id)
        schedule, at_once = await self._database.write(job)
        self._poster.set_alarm(schedule)
        day, due_at = next_puzzle(schedule, self._clock.now())
        is_due = at_once or due_at <= self._clock.now()
        return await self._poster.post(schedule, day) if is_due else None

    async def _limit_open_daily(self, tx: Transaction, channel_id: int, at: float | None) -> None:
        play = await self._open_rounds.in_channel(tx, channel_id)
        if play and play.round.mode.is_daily and play.round.ends_at != at:
            await self._open_rounds.set_limit(tx, play, at)
