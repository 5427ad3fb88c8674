"""Works out which queued list each coming daily will take."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from gridhunt.bot.game.dailies.calendar import DAY, due_on, next_puzzle
from gridhunt.bot.model.lists import Queued
from gridhunt.bot.model.schedules import Schedule, Upcoming


def forecast(
    schedules: Sequence[Schedule], queue: Sequence[Queued], now: float
) -> Iterator[Upcoming]:
    """A server's dailies from now on, soonest first and without end.

    Each takes the list queued for its day, else the one that has waited longest.
    """
    dated = {queued.day: queued for queued in queue if queued.day}
    undated = (queued for queued in queue if not queued.day)
    days = (_days_of(schedule, now) for schedule in schedules)
    for one in heapq.merge(*days, key=lambda one: (one.due_at, one.schedule.channel_id)):
        yield replace(one, queued=dated.get(one.day) or next(undated, None))


def in_date_order(
    schedules: Sequence[Schedule], queue: Sequence[Queued], now: float
) -> list[Queued]:
    """The queue, with the day on which each undated entry is expected."""
    coming = forecast(schedules, queue, now)
    expected = (one.day for one in coming if one.queued and not one.queued.day)
    entries = [replace(queued, plays_on=queued.day or next(expected, None)) for queued in queue]
    return sorted(entries, key=lambda queued: queued.plays_on or date.max)


def _days_of(schedule: Schedule, now: float) -> Iterator[Upcoming]:
    day, _ = next_puzzle(schedule, now)
    while True:
        yield Upcoming(schedule, day, due_on(day, schedule))
        day += DAY
