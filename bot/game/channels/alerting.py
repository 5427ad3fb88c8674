"""Tells a server's moderators what needs doing: once, and again only after it was mended."""

from dataclasses import replace
from datetime import date, timedelta

from gridhunt.bot.game.channels.announcing import Announcing
from gridhunt.bot.game.clock import Clock
from gridhunt.bot.model.channels import faults as causes
from gridhunt.bot.model.channels.announcements import Alert, Topic
from gridhunt.bot.model.channels.faults import Cause, Fault, Purpose
from gridhunt.bot.model.lists import Queued
from gridhunt.bot.model.rounds import Round
from gridhunt.bot.store import lists, rounds, servers
from gridhunt.bot.store.channels import alerts, boards, faults
from gridhunt.bot.store.database.sql import Reader
from gridhunt.bot.store.database.writer import Transaction

DRY_SPELL = timedelta(days=7)  # A shorter gap between dated lists is surely meant.
_NO_DAILY = "daily"
_TO_POST = {"view_channel", "send_messages", "send_messages_in_threads"}
# These pass by themselves, and in a timeout no alert could be posted either.
_PASSING = causes.InTimeout, causes.TooManyOldEdits, causes.ThreadArchived


class Alerting:
    def __init__(self, clock: Clock, announcing: Announcing) -> None:
        self._clock = clock
        self._announcing = announcing
        self._awaited: set[tuple[int, Purpose]] = set()  # Asked after every call to Discord.

    async def resume(self, db: Reader) -> None:
        self._awaited = await alerts.purposes(db)

    def awaits(self, channel_id: int, purpose: Purpose) -> bool:
        return (channel_id, purpose) in self._awaited

    async def mended(
        self, tx: Transaction, guild_id: int, channel_id: int, purpose: Purpose
    ) -> None:
        await alerts.end(tx.db, guild_id, channel_id, purpose)
        tx.after_commit(lambda: self._awaited.discard((channel_id, purpose)))

    async def fault(self, tx: Transaction, guild_id: int, channel_id: int, cause: Cause) -> None:
        """One that happens only once anyway."""
        await faults.note(tx.db, guild_id, Fault(channel_id, cause, self._clock.now()))
        await self._tell(tx, guild_id, Alert(channel_id, cause))

    async def refused(
        self, tx: Transaction, guild_id: int, alert: Alert, purpose: Purpose, parent_id: int | None
    ) -> None:
        """A fault that recurs until it is mended. A thread has its parent's permissions."""
        channel_id, cause = alert.channel_id, alert.cause
        await faults.note(tx.db, guild_id, Fault(channel_id, cause, self._clock.now()))
        alerts_channel_id = (await servers.settings(tx.db, guild_id)).alerts_channel_id
        if alerts_channel_id is None or isinstance(cause, _PASSING):
            return
        place, matters = channel_id, {type(cause).__name__}
        if isinstance(cause, causes.PermissionsLacking):
            if "view_channel" in cause.permissions:  # Without it, every other seems missing too.
                cause = causes.PermissionsLacking(purpose, ["view_channel"])
                alert = replace(alert, cause=cause)
            place, matters = parent_id or channel_id, set(cause.permissions)
        silenced = purpose is Purpose.POST or bool(matters & _TO_POST)
        if silenced and channel_id == alerts_channel_id:
            return  # It could only be read once it is no longer true.
        is_news = await self._note(tx, guild_id, place, matters, purpose)
        if silenced and await _daily_waits(tx.db, channel_id):
            alert = replace(alert, holds_up_daily=True)
            is_news |= await self._note(tx, guild_id, channel_id, {_NO_DAILY}, Purpose.POST)
        if is_news:
            await self._tell(tx, guild_id, alert)

    async def never_seen(self, tx: Transaction, daily: Round) -> None:
        """Unless its moderators know that already."""
        if _NO_DAILY not in await alerts.matters(tx.db, daily.guild_id, daily.channel_id):
            await self._tell(tx, daily.guild_id, Alert(daily.channel_id, causes.DailyNeverSeen()))

    async def daily_opened(
        self, tx: Transaction, daily: Round, queued: Queued | None, expected_day: date
    ) -> None:
        guild_id, day = daily.guild_id, daily.day or expected_day
        if missed := max(0, (day - expected_day).days):
            await self._tell(tx, guild_id, Alert(daily.channel_id, causes.DailiesMissed(missed)))
        if queued and await _was_the_last(tx.db, daily, queued, day):
            await self._tell(tx, guild_id, Alert(daily.channel_id, causes.QueueRanDry(daily.title)))

    async def channel_deleted(self, tx: Transaction, guild_id: int, channel_id: int) -> None:
        await alerts.end_in_channel(tx.db, guild_id, channel_id)
        settings = await servers.settings(tx.db, guild_id)
        if settings.alerts_channel_id == channel_id:
            await servers.save_settings(tx.db, guild_id, replace(settings, alerts_channel_id=None))
            await self.fault(tx, guild_id, channel_id, causes.AlertsChannelDeleted())

    async def _note(
        self, tx: Transaction, guild_id: int, channel_id: int, matters: set[str], purpose: Purpose
    ) -> bool:
        """Whether any of them is new."""
        known = await alerts.matters(tx.db, guild_id, channel_id)
        await alerts.add(tx.db, guild_id, channel_id, matters, purpose)
        tx.after_commit(lambda: self._awaited.add((channel_id, purpose)))
        return not matters <= known

    async def _tell(self, tx: Transaction, guild_id: int, alert: Alert) -> None:
        if channel_id := (await servers.settings(tx.db, guild_id)).alerts_channel_id:
            subject = alerts.as_subject(alert)
            await self._announcing.add(tx, guild_id, channel_id, Topic.ALERT, subject)


async def _daily_waits(db: Reader, channel_id: int) -> bool:
    dailies = [round.id for round in await rounds.open_in(db, [channel_id]) if round.day]
    return bool(dailies) and not any((await boards.message_ids(db, dailies)).values())


async def _was_the_last(db: Reader, daily: Round, queued: Queued, day: date) -> bool:
    if queued.position < 0:  # It was put back, after a daily that nobody saw.
        return False
    waiting = await lists.queue(db, daily.guild_id)
    if any(one.day is None or day < one.day <= day + DRY_SPELL for one in waiting):
        return False
    # A dated list serves every channel, and the first of them has told.
    others = await rounds.dailies_between(db, daily.guild_id, day, day) if queued.day else []
    return not any(one.list_key == daily.list_key and one.id != daily.id for one in others)
