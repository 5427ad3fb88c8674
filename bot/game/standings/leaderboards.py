"""Leaderboards, and one player's record."""

from collections.abc import Iterable

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dailies.calendar import local_day
from gridhunt.bot.model.rounds import Round
from gridhunt.bot.model.standings import Leaderboard, Period, Record, Standing
from gridhunt.bot.store import finds, rounds, scores, servers
from gridhunt.bot.store.database.sql import Reader
from gridhunt.bot.store.database.writer import Database

PAGE = 10


def streaks(days: Iterable[tuple[bool, bool]]) -> tuple[int, int]:
    """Current and best run over (played, excused) for each day that had a puzzle."""
    current = best = 0
    for played, excused in days:
        if played:
            current += 1
            best = max(best, current)
        elif not excused:
            current = 0
    return current, best


async def podium_of(db: Reader, round: Round) -> list[Standing]:
    """Those ranked first to third in a round, however many of them are equal."""
    most = PAGE
    while True:
        rows = await scores.standings(db, round.guild_id, f"round:{round.id}", 0, most)
        podium = [row for row in rows if row.rank <= 3 and row.words]
        if len(podium) < most:
            return podium
        most *= PAGE


class Leaderboards:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def top(
        self,
        guild_id: int,
        channel_id: int,
        asker_id: int,
        period: Period,
        page: int,
        round_id: int,
    ) -> Leaderboard:
        """`Period.ROUND` is about `round_id`, or without one the channel's latest round."""
        db = self._database
        if period is Period.ROUND and not round_id:
            round_id = next((round.id for round in await rounds.recent(db, channel_id, 1)), 0)
        key = await self._key(guild_id, period, round_id)
        rows = await scores.standings(db, guild_id, key, page * PAGE, PAGE + 1)
        own = next((row for row in rows if row.user_id == asker_id), None)
        own = own or await scores.standing_of(db, guild_id, key, asker_id)
        return Leaderboard(period, round_id, page, rows[:PAGE], len(rows) > PAGE, own)

    async def record(self, guild_id: int, user_id: int) -> Record:
        key = await self._key(guild_id, Period.ALL, 0)
        standing = await scores.standing_of(self._database, guild_id, key, user_id)
        days = await finds.daily_attendance(self._database, guild_id, user_id)
        return Record(standing, *streaks(days))

    async def _key(self, guild_id: int, period: Period, round_id: int) -> str:
        zone = (await servers.timezones(self._database, [guild_id]))[guild_id]
        return scores.period_keys(local_day(self._clock.now(), zone).isoformat(), round_id)[period]
