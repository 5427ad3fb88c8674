"""A year of dailies with random restarts, against a plain recount of the guesses."""

from collections import Counter
from datetime import date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from gridhunt.bot.game.judging import guess_queue
from gridhunt.bot.model.limits import GRACE_SECONDS
from tests.fake_clock import instant
from tests.playing import cells_of

PLAYERS = range(1, 5)


def same_period(period, day, today):
    return {
        "today": day == today,
        "week": day.isocalendar()[:2] == today.isocalendar()[:2],
        "month": (day.year, day.month) == (today.year, today.month),
        "all": True,
    }[period]


def recount(guesses, bonuses, period, today):
    """Each guess is (local day, its puzzle or None if it won only a first, player, is a first)."""
    within = [guess for guess in guesses if same_period(period, guess[0], today)]
    words = Counter(player for _, puzzle_day, player, _ in within if puzzle_day)
    firsts = Counter(player for _, _, player, first in within if first)
    stars = Counter(player for day, player in bonuses if same_period(period, day, today))
    points = {player: (words[player], firsts[player]) for player in words | firsts | stars}
    return sorted(
        (1 + sum(other > own for other in points.values()), player, *own, stars[player])
        for player, own in points.items()
    )


def streaks_by_recount(guesses, puzzle_days, player):
    played = {puzzle_day for _, puzzle_day, who, _ in guesses if who == player}
    marks = "".join("x" if day in played else " " for day in puzzle_days)
    runs = marks.removesuffix(" ").split(" ")  # The open puzzle can still be played.
    return len(runs[-1]), max(map(len, runs))


@pytest.mark.parametrize(
    ("zone", "at"),
    [
        ("America/New_York", "02:30"),
        ("America/New_York", "01:30"),
        ("Australia/Lord_Howe", "02:15"),
        ("Asia/Kolkata", "23:45"),
    ],
)
async def test_one_puzzle_a_day_and_standings_equal_to_a_recount(table, zone, at, monkeypatch):
    monkeypatch.setattr(guess_queue, "GATHER_SECONDS", 0)
    chance, tz, guesses, bonuses = Random(zone + at), ZoneInfo(zone), [], []
    first_day = date(2027, 1, 7)
    year = [first_day + timedelta(days=n) for n in range(366)]
    outage = set(year[200:203])
    await table.go_to(instant("2027-01-07 00:10", zone))
    await table.daily(at, zone, size=6)
    for day in year[1:]:
        if day in outage:
            continue
        due = datetime.combine(day, time.fromisoformat(at), tz).timestamp() + GRACE_SECONDS
        for moment in due - chance.uniform(1, 3000), due, due + chance.uniform(1, 80000):
            down = day - timedelta(days=1) in outage and moment < due
            if down or chance.random() < 0.1:
                await table.restart(max(moment, due - 60) if down else moment)
            else:
                await table.go_to(moment)
            today = datetime.fromtimestamp(table.clock.now(), tz).date()
            round = table.rounds[-1]
            assert (round.day == day) == (moment >= due)
            if moment == due:
                continue
            player = chance.choice(PLAYERS)
            word = chance.choice(await table.words())
            by_name = chance.random() < 0.7
            text = word if by_name else cells_of(await table.own_rows(player), word)
            [judgement] = await table.judgements(player, text)
            if judgement.verdict == "found":
                guesses.append((today, round.day, player, judgement.reveals is not None))
            elif judgement.verdict == "revealed":
                guesses.append((today, None, player, True))
            elif judgement.verdict == "bonus":
                bonuses.append((today, player))
        if chance.random() < 0.15 or day == year[-1]:
            for period in "today", "week", "month", "all":
                assert await table.top(period) == recount(guesses, bonuses, period, today)
            puzzle_days = [round.day for round in table.rounds]
            for player in PLAYERS:
                assert await table.streaks(player) == streaks_by_recount(
                    guesses, puzzle_days, player
                )
    assert [round.day for round in table.rounds] == [day for day in year if day not in outage]
    stored = await table.stored("SELECT COUNT(*) FROM guesses WHERE verdict = 'found'")
    assert stored == [(sum(puzzle_day is not None for _, puzzle_day, _, _ in guesses),)]
