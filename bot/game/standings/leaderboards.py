"""Leaderboards, and one player's record."""

from dataclasses import replace
from datetime import date
from statistics import median

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dailies.calendar import local_day
from gridhunt.bot.game.standings.periods import UNRANKED, calendar_key, round_key, season_key
from gridhunt.bot.game.standings.streaks import streaks_of
from gridhunt.bot.model.refusals.playing import NoSeason
from gridhunt.bot.model.standings import Leaderboard, Period, Record, Scope, Season, Standing
from gridhunt.bot.store import rounds, servers
from gridhunt.bot.store.database.sql import Reader
from gridhunt.bot.store.database.writer import Database
from gridhunt.bot.store.standings import attendance, scores, seasons, times
from gridhunt.engine import BadInput

PAGE = 10


async def podium_of(db: Reader, guild_id: int, key: str) -> list[Standing]:
    """Those ranked first to third, however many of them are equal."""
    most = PAGE
    while True:
        rows = await scores.standings(db, guild_id, key, 0, most)
        podium = [row for row in rows if row.rank <= 3 and row.words]
        if len(podium) < most:
            return podium
        most *= PAGE


class Leaderboards:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def top(self, guild_id: int, channel_id: int, asker_id: int, scope: Scope) -> Leaderboard:
        db = self._database
        counted = scope.counted or (await servers.settings(db, guild_id)).standings
        known = await seasons.of_server(db, guild_id)
        season = next((one for one in known if scope.season in (0, one.number)), None)
        if scope.period is Period.SEASON:
            if season is None:
                raise BadInput(NoSeason())
            scope = replace(scope, season=season.number)
            key = season_key(season.number)
        elif scope.period is Period.ROUND:
            if not scope.round_id and (latest := await rounds.recent(db, channel_id, 1)):
                scope = replace(scope, round_id=latest[0].id)
            key = round_key(scope.round_id)
        else:
            key = calendar_key(scope.period, await self._today(guild_id), counted)
        rows = await scores.standings(db, guild_id, key, scope.page * PAGE, PAGE + 1)
        own = next((row for row in rows if row.user_id == asker_id), None)
        own = own or await scores.standing_of(db, guild_id, key, asker_id)
        return Leaderboard(
            replace(scope, counted=counted), season, rows[:PAGE], len(rows) > PAGE, own
        )

    async def seasons(self, guild_id: int) -> list[Season]:
        return await seasons.of_server(self._database, guild_id)

    async def season_named(self, guild_id: int, name: str) -> int:
        for season in await self.seasons(guild_id):
            if season.name.casefold().split() == name.casefold().split():
                return season.number
        raise BadInput(NoSeason())

    async def record(self, guild_id: int, user_id: int) -> Record:
        db = self._database
        counted = (await servers.settings(db, guild_id)).standings
        key = calendar_key(Period.ALL, await self._today(guild_id), counted)
        unranked = await scores.standing_of(db, guild_id, UNRANKED, user_id)
        streak, best_streak = await streaks_of(db, guild_id, user_id)
        seconds = await times.of_player(db, guild_id, user_id)
        return Record(
            standing=await scores.standing_of(db, guild_id, key, user_id),
            counted=counted,
            unranked_words=unranked.words if unranked else 0,
            streak=streak,
            best_streak=best_streak,
            finished=await attendance.finished(db, guild_id, user_id),
            wins=await scores.wins(db, guild_id, user_id),
            best_seconds=min(seconds, default=None),
            median_seconds=median(seconds) if seconds else None,
        )

    async def _today(self, guild_id: int) -> date:
        zone = (await servers.timezones(self._database, [guild_id]))[guild_id]
        return local_day(self._clock.now(), zone)
