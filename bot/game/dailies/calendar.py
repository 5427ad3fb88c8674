"""Local days, when a daily is due, and a time of day as people type it."""

import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from gridhunt.bot.model.refusals.moderating import UnreadableTime
from gridhunt.bot.model.schedules import Schedule
from gridhunt.engine import BadInput

DAY = timedelta(days=1)
# A puzzle due at 23:59 that goes out a little late is still that day's.
LATE_SECONDS = 300

_TIME = re.compile(r"(\d\d?)(?:[:.h ]?(\d\d)|h)? ?(?:([ap])\.?m?\.?)?", re.ASCII)
_NAMED_TIMES = {"noon": time(12), "midday": time(12), "midnight": time(0)}


def local_day(at: float, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(at, zone).date()


def next_puzzle(schedule: Schedule, now: float) -> tuple[date, float]:
    """The next puzzle's day, and when it is due. Days that an outage swallowed are skipped."""
    day, today = schedule.next_day, local_day(now, schedule.timezone)
    if day < today and (day + DAY < today or now > due_on(day, schedule) + LATE_SECONDS):
        day = today
    return day, due_on(day, schedule)


def due_on(day: date, schedule: Schedule) -> float:
    """A repeated time counts the first time round; a skipped one comes just after the jump."""
    local = datetime.combine(day, schedule.local_time, schedule.timezone)
    if local_day(local.timestamp(), schedule.timezone) != day:
        # Greenland's clocks jump at 23:00. There, before the jump is the only way to keep the day.
        local = local.replace(fold=1)
    return local.timestamp()


def read_time(text: str) -> time:
    typed = " ".join(text.lower().split())
    if typed in _NAMED_TIMES:
        return _NAMED_TIMES[typed]
    if match := _TIME.fullmatch(typed):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if half and 1 <= hour <= 12 and minute < 60:
            return time(hour % 12 + (12 if half == "p" else 0), minute)
        if not half and hour < 24 and minute < 60:
            return time(hour, minute)
    raise BadInput(UnreadableTime(text[:20]))
