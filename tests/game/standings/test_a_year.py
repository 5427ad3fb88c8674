"""A year of dailies in both modes, with seasons, champions and restarts, against a recount."""

from datetime import date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from gridhunt.bot.game.judging import guess_queue
from gridhunt.bot.model.channels.announcements import SeasonEnded, WeekWon
from gridhunt.bot.model.limits import GRACE_SECONDS
from gridhunt.bot.model.rounds import Mode
from gridhunt.bot.model.standings import Counted, Period, Scope
from tests.fake_clock import instant
from tests.game import recount
from tests.game.recount import Point
from tests.game.table import CHANNEL, SERVER
from tests.playing import cells_of

PLAYERS = range(1, 5)


def as_rows(standings):
    return sorted((s.rank, s.user_id, s.words, s.firsts, s.bonuses, s.seconds) for s in standings)


class Community:
    """Plays, and writes down what the verdicts said."""

    def __init__(self, table, zone, chance):
        self.table, self.zone, self.chance = table, zone, chance
        self.finds, self.times, self.season_times, self.opened = [], {}, {}, {}
        self.season = self.seasons = 0
        self.champion_weeks, self.seasons_announced = [], []

    @property
    def today(self):
        return datetime.fromtimestamp(self.table.clock.now(), self.zone).date()

    @property
    def points(self):
        return [*self.finds, *self.times.values()]

    async def guess(self):
        table, chance = self.table, self.chance
        round, now = table.rounds[-1], table.clock.now()
        player, text = chance.choice(PLAYERS), chance.choice(await table.words())
        if round.mode is Mode.SOLO or chance.random() < 0.3:
            opened = self.opened.setdefault((round.id, player), now - chance.randint(1, 300))
            text = cells_of((await table.game.own_grid(round, player, opened)).grid.rows, text)
        [judgement] = await table.judgements(player, text)
        scored = {"found": ["word"], "bonus": ["bonus"]}.get(judgement.verdict, [])
        if judgement.reveals is not None and not judgement.is_bonus:
            scored = [*scored, "first"]
        when = self.today, round.day, self.season
        self.finds += [Point(kind, player, *when) for kind in scored]
        if scored and round.mode is Mode.SOLO:
            time = self.times[round.id, player] = Point("seconds", player, *when, now - opened)
            earlier = self.season_times.get((round.id, player), time)
            if self.season and earlier.season == self.season:
                self.season_times[round.id, player] = time

    async def start_or_end_a_season(self):
        moderation = self.table.game.moderation
        if self.season:
            await moderation.end_season(SERVER, CHANNEL)
            self.season = 0
        else:
            self.season = self.seasons = self.seasons + 1
            await moderation.start_season(SERVER, f"Season {self.season}")

    async def check_announcements(self):
        deliveries = self.table.game.deliveries
        for announcement in await deliveries.announcements():
            match await deliveries.news(announcement):
                case WeekWon(monday, podium):
                    rows = recount.standings(
                        recount.in_period(self.points, "week", "dailies", monday)
                    )
                    assert as_rows(podium) == [row for row in rows if row[0] <= 3 and row[2]]
                    assert self.table.rounds[-1].day >= monday + timedelta(7)
                    self.champion_weeks.append(monday)
                case SeasonEnded(season, rows):
                    assert as_rows(rows) == self.recount_of_season(season.number)
                    self.seasons_announced.append(season.number)
            await deliveries.mark_announced(announcement)

    async def check_standings(self):
        for period in filter(lambda period: period.is_of_calendar, Period):
            for counted in Counted:
                within = recount.in_period(self.points, period, counted, self.today)
                assert await self.top(Scope(period, counted)) == recount.standings(within)
        for season in range(1, self.seasons + 1):
            scope = Scope(Period.SEASON, season=season)
            assert await self.top(scope) == self.recount_of_season(season)
        days = [round.day for round in self.table.rounds]
        for player in PLAYERS:
            assert await self.table.streaks(player) == recount.streaks(self.finds, days, player)

    async def top(self, scope):
        return as_rows((await self.table.game.top(SERVER, CHANNEL, 0, scope)).rows)

    def recount_of_season(self, season):
        points = *self.finds, *self.season_times.values()
        return recount.standings([point for point in points if point.season == season])


@pytest.mark.parametrize(
    ("zone", "at", "thursday", "weeks", "address"),
    [
        ("America/New_York", "02:30", "2027-01-07", 52, "sqlite"),  # a time that is skipped
        ("America/New_York", "01:30", "2027-10-21", 8, "sqlite"),  # one that comes twice
        ("Australia/Lord_Howe", "02:15", "2027-09-16", 16, "postgres"),  # a jump of half an hour
        ("Asia/Kolkata", "23:45", "2027-11-25", 8, "sqlite"),  # over New Year
    ],
    indirect=["address"],
)
async def test_one_puzzle_a_day_and_standings_equal_to_a_recount(
    table, zone, at, thursday, weeks, monkeypatch
):
    monkeypatch.setattr(guess_queue, "GATHER_SECONDS", 0)
    chance, tz = Random(zone + at), ZoneInfo(zone)
    days = [date.fromisoformat(thursday) + timedelta(days=n) for n in range(7 * weeks + 2)]
    outage = set(days[7 * (weeks // 2) + 4 :][:3])
    community = Community(table, tz, chance)
    await table.go_to(instant(f"{thursday} 00:10", zone))
    await table.daily(at, zone, size=6)
    await table.game.moderation.change_settings(SERVER, champion=True)
    for day in filter(lambda day: day not in outage, days[1:]):
        due = datetime.combine(day, time.fromisoformat(at), tz).timestamp() + GRACE_SECONDS
        for moment in due - chance.randint(1, 3000), due, due + chance.randint(1, 79000):
            down = day - timedelta(days=1) in outage and moment < due
            if down or chance.random() < 0.07:
                await table.restart(max(moment, due - 60) if down else moment)
            else:
                await table.go_to(moment)
            assert (table.rounds[-1].day == day) == (moment >= due)
            if moment != due:
                await community.guess()
        if chance.random() < 0.1:
            await table.daily(at, zone, size=6, mode=chance.choice([Mode.RACE, Mode.SOLO]))
        if chance.random() < 1.5 / weeks:
            await community.start_or_end_a_season()
        await community.check_announcements()
        if chance.random() < 0.05 or day == days[-1]:
            await community.check_standings()

    assert [round.day for round in table.rounds] == [day for day in days if day not in outage]
    assert {round.mode for round in table.rounds} == {Mode.RACE, Mode.SOLO}
    assert community.champion_weeks == [days[0] + timedelta(7 * n - 3) for n in range(weeks)]
    ended = community.seasons - bool(community.season)
    assert community.seasons_announced == list(range(1, ended + 1)) != []
    stored = await table.stored("SELECT COUNT(*) FROM guesses WHERE verdict = 'found'")
    assert stored == [(sum(point.kind == "word" for point in community.finds),)]
