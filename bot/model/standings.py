"""Who ranks where."""

from dataclasses import dataclass
from enum import StrEnum


class Period(StrEnum):
    ROUND = "round"
    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    user_id: int
    words: int
    firsts: int
    bonuses: int
    name: str


@dataclass(frozen=True, slots=True)
class Leaderboard:
    """One page, counted from 0. `own` is the asker's row, on this page or not."""

    period: Period
    round_id: int
    page: int
    rows: list[Standing]
    has_more: bool
    own: Standing | None


@dataclass(frozen=True, slots=True)
class Record:
    standing: Standing | None
    streak: int
    best_streak: int
