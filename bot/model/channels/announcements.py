"""Posts that are owed to a channel, besides boards and recaps, and what each tells."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from gridhunt.bot.model.channels.faults import Cause
from gridhunt.bot.model.players import Player
from gridhunt.bot.model.standings import Season, Standing
from gridhunt.bot.model.views import OwnGrid


class Topic(StrEnum):
    RESULT = "result"  # Its subject is a round's id.
    CHAMPION = "champion"  # Its subject is a week's Monday.
    SEASON = "season"  # Its subject is the number of a season that has ended.
    ALERT = "alert"  # Its subject is the whole alert, as JSON.


@dataclass(frozen=True, slots=True)
class Announcement:
    id: int
    guild_id: int
    channel_id: int
    topic: Topic
    subject: str
    user_id: int | None
    made_at: float


@dataclass(frozen=True, slots=True)
class SharedResult:
    player: Player
    own: OwnGrid


@dataclass(frozen=True, slots=True)
class WeekWon:
    monday: date
    podium: Sequence[Standing]
    role_id: int | None


@dataclass(frozen=True, slots=True)
class SeasonEnded:
    season: Season
    table: Sequence[Standing]


@dataclass(frozen=True, slots=True)
class Alert:
    """For moderators: something about this channel needs doing."""

    channel_id: int
    cause: Cause
    holds_up_daily: bool = False


News = SharedResult | WeekWon | SeasonEnded | Alert
