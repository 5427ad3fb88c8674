"""The daily puzzle: exactly one for each channel and local day."""

from dataclasses import dataclass, replace
from datetime import date

from gridhunt.bot.game.alarms import Alarms
from gridhunt.bot.game.calendar import DAY, local_day, next_puzzle
from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dealer import Dealer, Draft, Setup
from gridhunt.bot.game.library import Library, next_in_queue
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.game.referee import Referee
from gridhunt.bot.store import lists, rounds, schedules, servers
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.bot.store.lists import Queued
from gridhunt.bot.store.rounds import Ending, Round
from gridhunt.bot.store.schedules import Schedule
from gridhunt.bot.store.servers import Fault
from gridhunt.engine import BadInput


@dataclass(frozen=True, slots=True)
class Upcoming:
    """A channel's next puzzle. Without a `list_name` it will be a bundled theme."""

    schedule: Schedule
    day: date
    due_at: float
    list_name: str | None


class Dailies:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        open_rounds: OpenRounds,
        referee: Referee,
        library: Library,
        dealer: Dealer,
        alarms: Alarms,
    ) -> None:
        self._database = database
        self._clock = clock
        self._open_rounds = open_rounds
        self._referee = referee
        self._library = library
        self._dealer = dealer
        self._alarms = alarms

    async def turn_on(self, wanted: Schedule) -> Round | None:
        """Set or change a schedule. A new one posts at once, unless today has had its puzzle."""
        guild_id, channel_id = wanted.guild_id, wanted.channel_id

        async def job(tx: Transaction) -> tuple[Schedule, bool]:
            today = local_day(self._clock.now(), wanted.timezone)
            last = await rounds.last_day(tx.db, channel_id)
            schedule = replace(wanted, next_day=max(today, last + DAY) if last else today)
            is_new = await schedules.of_channel(tx.db, channel_id) is None
            await servers.enrol(tx.db, guild_id)
            await servers.set_timezone(tx.db, guild_id, wanted.timezone.key)
            await schedules.save(tx.db, schedule)
            await self._limit_open_daily(tx, channel_id, None)
            play = await self._open_rounds.in_channel(tx, channel_id)
            if play and play.round.day:
                await rounds.set_winner_role(tx.db, play.round.id, wanted.winner_role_id)
                play.round = replace(play.round, winner_role_id=wanted.winner_role_id)
            return schedule, is_new and schedule.next_day == today

        await self._referee.finish_waiting(channel_id)
        async with self._dealer.turn(guild_id):
            schedule, at_once = await self._database.write(job)
            self.set_alarm(schedule)
            day, due_at = next_puzzle(schedule, self._clock.now())
            return (
                await self._post(schedule, day) if at_once or due_at <= self._clock.now() else None
            )

    async def turn_off(self, guild_id: int, channel_id: int) -> None:
        """The open puzzle runs until the time at which the next would have come."""

        async def job(tx: Transaction) -> None:
            schedule = await schedules.of_channel(tx.db, channel_id)
            if schedule is None:
                raise BadInput("That channel has no daily puzzle. See /wordsearch-admin status.")
            await schedules.remove(tx.db, channel_id)
            # The schedule's alarm is still set for that time, and ends the round.
            await self._limit_open_daily(
                tx, channel_id, next_puzzle(schedule, self._clock.now())[1]
            )

        async with self._dealer.turn(guild_id):
            await self._database.write(job)

    async def upcoming(self, guild_id: int) -> list[Upcoming]:
        """Each channel's next puzzle, soonest first."""
        queue = await self._library.queue(guild_id)
        due = [
            (*next_puzzle(schedule, self._clock.now()), schedule)
            for schedule in await schedules.of_server(self._database, guild_id)
        ]
        plan = []
        for day, due_at, schedule in sorted(due, key=lambda one: one[1]):
            queued = next_in_queue(queue, day)
            if queued and not queued.day:
                queue.remove(queued)
            plan.append(Upcoming(schedule, day, due_at, queued.name if queued else None))
        return plan

    def set_alarm(self, schedule: Schedule) -> None:
        _, due_at = next_puzzle(schedule, self._clock.now())
        self._alarms.set(due_at, schedule.guild_id, schedule.channel_id)

    async def post_if_due(self, guild_id: int, channel_id: int) -> None:
        async with self._dealer.turn(guild_id):
            if schedule := await schedules.of_channel(self._database, channel_id):
                day, due_at = next_puzzle(schedule, self._clock.now())
                if due_at <= self._clock.now():
                    await self._referee.finish_waiting(channel_id)
                    await self._post(schedule, day)
                else:
                    self.set_alarm(schedule)

    async def _post(self, schedule: Schedule, day: date) -> Round:
        queue = await lists.queue(self._database, schedule.guild_id)
        queued = next_in_queue(queue, day)
        draft, fault = await self._draft(schedule, queued)
        # A dated list stays for the server's other channels, whose day may lag two behind.
        spent = [q for q in queue if (q.day < day - 2 * DAY if q.day else q is queued)]
        following = replace(schedule, next_day=day + DAY)

        async def job(tx: Transaction) -> Round:
            if play := await self._open_rounds.in_channel(tx, schedule.channel_id):
                await self._open_rounds.end(tx, play, Ending.NEXT_DAILY)
            await self._dealer.note_dealt(tx, draft)
            for one in spent:
                await lists.dequeue(tx.db, schedule.guild_id, one.position)
            if fault:
                await servers.note_fault(tx.db, schedule.guild_id, fault)
            await schedules.save(tx.db, following)
            daily = replace(
                draft.round,
                day=day,
                ping_role_id=schedule.ping_role_id,
                winner_role_id=schedule.winner_role_id,
            )
            return await self._open_rounds.open(tx, daily)

        round = await self._database.write(job)
        self.set_alarm(following)
        return round

    async def _draft(self, schedule: Schedule, queued: Queued | None) -> tuple[Draft, Fault | None]:
        """The queued list if it can be laid out, else a theme: a daily never runs dry."""
        setup = Setup(
            guild_id=schedule.guild_id,
            channel_id=schedule.channel_id,
            size=schedule.size,
            level=schedule.level,
            show=schedule.show,
        )
        fault = None
        if queued and (word_list := await self._library.by_key(setup.guild_id, queued.list_key)):
            try:
                return await self._dealer.draft(setup, word_list), None
            except BadInput as error:
                cause = f"“{queued.name}” could not be laid out, so a theme stood in. {error}"
                fault = Fault(setup.channel_id, cause, self._clock.now())
        theme = await self._library.freshest_theme(setup.guild_id)
        return await self._dealer.draft(setup, theme), fault

    async def _limit_open_daily(self, tx: Transaction, channel_id: int, at: float | None) -> None:
        play = await self._open_rounds.in_channel(tx, channel_id)
        if play and play.round.day and play.round.ends_at != at:
            await self._open_rounds.set_limit(tx, play, at)
