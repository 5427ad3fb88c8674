"""Posts each daily when it is due."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from gridhunt.bot.game.alarms import Alarms
from gridhunt.bot.game.channels.alerting import Alerting
from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dailies.calendar import DAY, due_on, next_puzzle
from gridhunt.bot.game.dailies.forecast import forecast
from gridhunt.bot.game.dailies.previews import Previews
from gridhunt.bot.game.judging.guess_queue import GuessQueue
from gridhunt.bot.game.lists.library import Library
from gridhunt.bot.game.lists.puzzle_maker import NewRound, PuzzleMaker
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.model.channels.faults import ListNotLaidOut
from gridhunt.bot.model.limits import GRACE_SECONDS
from gridhunt.bot.model.lists import Queued, WordList
from gridhunt.bot.model.rounds import Ending, Round
from gridhunt.bot.model.schedules import Schedule, Upcoming
from gridhunt.bot.store import lists, schedules
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.engine import BadInput


class DailyPoster:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        open_rounds: OpenRounds,
        queue: GuessQueue,
        library: Library,
        maker: PuzzleMaker,
        alarms: Alarms,
        alerting: Alerting,
        previews: Previews,
    ) -> None:
        self._database = database
        self._clock = clock
        self._open_rounds = open_rounds
        self._queue = queue
        self._library = library
        self._maker = maker
        self._alarms = alarms
        self._alerting = alerting
        self._previews = previews

    def set_alarm(self, schedule: Schedule) -> None:
        _, due_at = next_puzzle(schedule, self._clock.now())
        self._alarms.set(due_at + GRACE_SECONDS, schedule.guild_id, schedule.channel_id)

    async def post_if_due(self, guild_id: int, channel_id: int) -> None:
        async with self._maker.turn(guild_id):
            if schedule := await schedules.of_channel(self._database, channel_id):
                day, due_at = next_puzzle(schedule, self._clock.now())
                if due_at + GRACE_SECONDS <= self._clock.now():
                    await self.post(schedule, day)
                else:
                    self.set_alarm(schedule)

    async def post(self, schedule: Schedule, day: date) -> Round | None:
        """To be called with the server's turn at the puzzle maker.

        None if the channel was deleted, or the bot removed, while the puzzle was being made.
        """
        queue = await lists.queue(self._database, schedule.guild_id)
        queued = await self._queued_for(schedule, day, queue)
        upcoming = Upcoming(schedule, day, due_on(day, schedule), queued)
        new, fault = await self._make(upcoming)
        # A dated list stays for the server's other channels, whose day may lag two behind.
        spent = [q for q in queue if (q.day < day - 2 * DAY if q.day else q is queued)]
        following = replace(schedule, next_day=day + DAY)

        async def job(tx: Transaction) -> Round | None:
            if await schedules.of_channel(tx.db, schedule.channel_id) is None:
                return None
            if play := await self._open_rounds.in_channel(tx, schedule.channel_id):
                await self._open_rounds.end(tx, play, Ending.NEXT_DAILY)
            await self._maker.note_played(tx, new)
            await self._previews.note_posted(tx, upcoming, new)
            for one in spent:
                await lists.dequeue(tx.db, schedule.guild_id, one.position)
            if fault:
                await self._alerting.fault(tx, schedule.guild_id, schedule.channel_id, fault)
            await schedules.save(tx.db, following)
            daily = schedule.as_daily(new.round, day)
            round = await self._open_rounds.open(tx, daily, new.answers)
            await self._alerting.daily_opened(tx, round, queued, schedule.next_day)
            return round

        await self._queue.finish_waiting(schedule.channel_id)
        round = await self._database.write(job)
        self.set_alarm(following)
        return round

    async def _queued_for(
        self, schedule: Schedule, day: date, queue: Sequence[Queued]
    ) -> Queued | None:
        """Channels that are due together draw in the forecast's order, whichever wakes first."""
        if dated := [queued for queued in queue if queued.day == day]:
            return dated[0]
        if all(queued.day for queued in queue):
            return None
        due_at = due_on(day, schedule)
        together = [
            other
            for other in await schedules.of_server(self._database, schedule.guild_id)
            if other.channel_id < schedule.channel_id and next_puzzle(other, due_at)[1] == due_at
        ]
        coming = forecast([*together, replace(schedule, next_day=day)], queue, due_at)
        return next(one for one in coming if one.schedule.channel_id == schedule.channel_id).queued

    async def _make(self, daily: Upcoming) -> tuple[NewRound, ListNotLaidOut | None]:
        """The queued list if it can be laid out, else a theme: a daily never runs dry."""
        schedule, queued, fault = daily.schedule, daily.queued, None
        if queued and (word_list := await self._library.by_key(schedule.guild_id, queued.list_key)):
            try:
                return await self._from_list(daily, word_list), None
            except BadInput:
                fault = ListNotLaidOut(queued.name)
        theme = await self._previews.theme_for(schedule, daily.day)
        return await self._from_list(daily, theme), fault

    async def _from_list(self, daily: Upcoming, word_list: WordList) -> NewRound:
        promised = await self._previews.promised(daily, word_list)
        return promised or await self._maker.from_list(daily.schedule.setup, word_list)
