from datetime import date
from random import Random

import pytest

from gridhunt.bot.model.limits import MOST_QUEUED
from gridhunt.bot.model.refusals.lists import DayTaken, NothingQueuedOn, NotQueuedOn, QueueFull
from tests.game.table import CHANNEL, SERVER, refused


async def calendar(table):
    """Each entry's day of January, and its list's first letter."""
    queue = await table.game.queue.waiting(SERVER)
    return " ".join(f"{queued.plays_on.day}{queued.name[0]}" for queued in queue)


async def test_undated_entries_make_way_for_dated_ones(table):
    await table.daily()
    await table.game.queue.add(SERVER, "Birds", "Jan 20")
    await table.game.queue.add(SERVER, "Vegetables", None, days=3)
    await table.game.queue.add(SERVER, "Colors", "friday", days=2)
    assert await calendar(table) == "7V 8C 9C 10V 11V 20B"


async def test_days_are_days_however_many_channels_have_a_daily(table):
    await table.daily()
    await table.daily("21:00", channel=11)
    await table.game.queue.add(SERVER, "Vegetables", None, days=2)
    await table.game.queue.add(SERVER, "Colors", "Jan 12", days=2)
    assert await calendar(table) == "7V 7V 8V 8V 12C 13C"


async def test_a_stretch_of_days_is_queued_whole_or_not_at_all(table):
    await table.game.queue.add(SERVER, "Birds", "Jan 12")
    with refused(DayTaken(date(2027, 1, 12), "Birds")):
        await table.game.queue.add(SERVER, "Colors", "Jan 8", days=7)
    with refused(QueueFull):
        await table.game.queue.add(SERVER, "Colors", None, days=MOST_QUEUED)
    assert await calendar(table) == "12B"


async def test_unqueue_takes_one_date_whether_it_was_given_or_forecast(table):
    queue = table.game.queue
    await table.daily()
    await queue.add(SERVER, "Vegetables", None, days=2)
    await queue.add(SERVER, "Colors", None)
    await queue.add(SERVER, "Birds", "Jan 12", days=3)
    await queue.remove(SERVER, "birds", "Jan 13")
    await queue.remove(SERVER, None, "tomorrow")
    assert await calendar(table) == "7V 8C 12B 14B"
    with refused(NotQueuedOn("Colors", date(2027, 1, 12))):
        await queue.remove(SERVER, "colors", "Jan 12")
    with refused(NothingQueuedOn(date(2027, 1, 13))):
        await queue.remove(SERVER, None, "Jan 13")
    assert len(await queue.remove(SERVER, "Birds")) == 2


async def test_dates_are_read_in_the_servers_language_and_the_members(table):
    await table.game.moderation.change_settings(SERVER, language="es")
    for typed in "viernes", "Freitag", "friday":
        assert await table.game.queue.read_day(SERVER, typed, "de") == date(2027, 1, 8)


@pytest.mark.parametrize("other", [("09:00", "UTC"), ("05:00", "Pacific/Kiritimati")])
async def test_each_entry_plays_on_the_day_that_was_forecast(table, other):
    chance, names = Random(1), ["Birds", "Colors", "Vegetables"]
    await table.daily(*other, channel=CHANNEL + 1, size=6)
    await table.daily(size=6)
    await table.game.queue.add(SERVER, "Fruit", "Jan 9")
    for _ in range(7):
        await table.game.queue.add(SERVER, chance.choice(names), None)
    queue = await table.game.queue.waiting(SERVER)
    for _ in range(10):
        await table.wait(43200)
    played = {(round.day, round.title) for round in table.rounds[2:]}
    assert {(queued.plays_on, queued.name) for queued in queue} <= played
    assert await table.game.queue.waiting(SERVER) == []


async def test_channels_that_are_due_together_draw_as_forecast_whichever_is_quicker(table):
    for channel in CHANNEL, CHANNEL + 1:
        await table.daily(channel=channel)
    for name in "Birds", "Colors":
        await table.game.queue.add(SERVER, name, None)
    plan = {
        one.schedule.channel_id: one.list_name for one in await table.game.dailies.upcoming(SERVER)
    }
    table.game.presence.fall_behind(CHANNEL)
    await table.go_to("2027-01-07 09:01")
    table.game.presence.caught_up(CHANNEL)
    await table.wait(1)
    assert {round.channel_id: round.title for round in table.rounds[-2:]} == plan
