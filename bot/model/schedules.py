"""When a channel's daily comes."""

from dataclasses import dataclass
from datetime import date, time
from zoneinfo import ZoneInfo

from gridhunt.bot.model.lists import Queued
from gridhunt.bot.model.rounds import Mode, Show
from gridhunt.engine import Level


@dataclass(frozen=True, slots=True, kw_only=True)
class Schedule:
    """`next_day` is the earliest local day that may still get a puzzle."""

    channel_id: int
    guild_id: int
    local_time: time
    timezone: ZoneInfo
    mode: Mode = Mode.RACE
    size: int | None = None
    level: Level = Level.NORMAL
    show: Show = Show.LENGTHS
    ping_role_id: int | None = None
    winner_role_id: int | None = None
    next_day: date = date.min


@dataclass(frozen=True, slots=True)
class Upcoming:
    """A puzzle to come. With nothing `queued` for it, it will be a bundled theme."""

    schedule: Schedule
    day: date
    due_at: float
    queued: Queued | None = None

    @property
    def list_name(self) -> str | None:
        return self.queued.name if self.queued else None


@dataclass(frozen=True, slots=True)
class NamedZone:
    """A time zone, and the place or short name that it was found by, if any."""

    name: str
    zone: ZoneInfo
