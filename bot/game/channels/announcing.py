"""Owes a channel a post, in the transaction of what it tells. Its content is read later."""

from datetime import date

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.listeners import Listeners
from gridhunt.bot.game.playing.views import own_grid_of
from gridhunt.bot.game.standings.leaderboards import PAGE, podium_of
from gridhunt.bot.game.standings.periods import calendar_key, season_key
from gridhunt.bot.model.channels.announcements import (
    Announcement,
    News,
    SeasonEnded,
    SharedResult,
    Topic,
    WeekWon,
)
from gridhunt.bot.model.players import Player
from gridhunt.bot.model.standings import Counted, Period
from gridhunt.bot.store import names, players, rounds, servers
from gridhunt.bot.store.channels import alerts, announcements
from gridhunt.bot.store.database.sql import Reader
from gridhunt.bot.store.database.writer import Transaction
from gridhunt.bot.store.standings import scores, seasons


class Announcing:
    def __init__(self, clock: Clock, listeners: Listeners) -> None:
        self._clock = clock
        self._listeners = listeners

    async def add(
        self,
        tx: Transaction,
        guild_id: int,
        channel_id: int,
        topic: Topic,
        subject: object,
        user_id: int | None = None,
    ) -> None:
        new = Announcement(0, guild_id, channel_id, topic, str(subject), user_id, self._clock.now())
        announcement = await announcements.add(tx.db, new)
        self._listeners.tell_after(tx, lambda to: to.announced(announcement))


async def news_of(db: Reader, announcement: Announcement) -> News | None:
    """None if there is nothing to tell any more."""
    guild_id, subject = announcement.guild_id, announcement.subject
    if not await announcements.owed(db, announcement.id):
        return None
    match announcement.topic:
        case Topic.RESULT:
            round, who = await rounds.by_id(db, int(subject)), announcement.user_id or 0
            layout = await players.layout_of(db, int(subject), who)
            if round is None or layout is None:
                return None
            name = (await names.of_players(db, guild_id, [who])).get(who, "")
            return SharedResult(Player(who, name), await own_grid_of(db, round, who, layout))
        case Topic.CHAMPION:
            monday = date.fromisoformat(subject)
            podium = await podium_of(
                db, guild_id, calendar_key(Period.WEEK, monday, Counted.DAILIES)
            )
            return WeekWon(monday, podium, (await servers.settings(db, guild_id)).champion_role_id)
        case Topic.SEASON:
            [season] = [
                s for s in await seasons.of_server(db, guild_id) if s.number == int(subject)
            ]
            table = await scores.standings(db, guild_id, season_key(season.number), 0, PAGE)
            return SeasonEnded(season, table)
        case Topic.ALERT:
            channel_id = (await servers.settings(db, guild_id)).alerts_channel_id
            return alerts.from_subject(subject) if channel_id == announcement.channel_id else None
