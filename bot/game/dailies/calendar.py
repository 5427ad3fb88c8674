"""Local days and times: reading them as people type them, and when a daily is due."""

import re
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from gridhunt.bot.model.refusals.moderating import UnknownTimezone, UnreadableDay, UnreadableTime
from gridhunt.bot.model.schedules import Schedule
from gridhunt.engine import BadInput

DAY = timedelta(days=1)
# A puzzle due at 23:59 that goes out a little late is still that day's.
LATE_SECONDS = 300

_TIME = re.compile(r"(\d\d?)(?:[:.h ]?(\d\d)|h)? ?(?:([ap])\.?m?\.?)?", re.ASCII)
_NAMED_TIMES = {"noon": time(12), "midday": time(12), "midnight": time(0)}
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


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


def read_day(text: str, today: date) -> date:
    """Only forms that mean one thing everywhere: 03/04 does not."""
    typed = text.strip().lower()
    if typed in ("today", "tomorrow"):
        return today + DAY * (typed == "tomorrow")
    if typed in _WEEKDAYS:
        return today + DAY * ((_WEEKDAYS.index(typed) - today.weekday() - 1) % 7 + 1)
    try:
        return datetime.strptime(re.sub("[./]", "-", typed), "%Y-%m-%d").date()
    except ValueError:
        raise BadInput(UnreadableDay(text[:20], today + DAY)) from None


def read_timezone(text: str) -> ZoneInfo:
    """An IANA name in any case, or its city alone where only one zone has it."""
    wanted = _searchable(text)
    names = _zone_names()
    # Whoever types EST or MST means a place with daylight saving, which those two zones lack.
    if wanted in names and wanted not in ("est", "mst"):
        return ZoneInfo(names[wanted])
    # Etc/GMT+2 lies two hours west, the opposite of what anyone typing GMT+2 means.
    cities = [n for key, n in names.items() if key.endswith(f"/{wanted}") and key[:4] != "etc/"]
    if len({_offsets(city) for city in cities}) == 1:
        return ZoneInfo(max(cities, key=len))
    raise BadInput(UnknownTimezone(text[:40]))


def timezones_like(typed: str) -> list[str]:
    """Zones to offer, with those whose city starts with the text first."""
    wanted = _searchable(typed)
    offered = [
        (not key.rpartition("/")[2].startswith(wanted), name)
        for key, name in _zone_names().items()
        if wanted in key and (("/" in key and key[:4] != "etc/") or key == "utc")
    ]
    return [name for _, name in sorted(offered)]


@cache
def _zone_names() -> dict[str, str]:
    return {_searchable(name): name for name in available_timezones() - {"localtime", "Factory"}}


def _offsets(name: str) -> tuple[timedelta | None, ...]:
    """Equal for two names of one place, such as Europe/Istanbul and Asia/Istanbul."""
    return tuple(datetime(2030, month, 1, tzinfo=ZoneInfo(name)).utcoffset() for month in (1, 7))


def _searchable(name: str) -> str:
    return "_".join(name.lower().split())
