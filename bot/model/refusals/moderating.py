"""Refusals about dailies, and rounds that a moderator makes or undoes."""

from collections.abc import Sequence
from datetime import date

from gridhunt.engine.errors import Problem


class ModeratingRefusal(Problem):
    pass


class UnreadableTime(ModeratingRefusal):
    text: str


class UnreadableDay(ModeratingRefusal):
    text: str
    example: date


class AmbiguousDay(ModeratingRefusal):
    text: str
    earlier: date
    later: date


class AmbiguousTimezone(ModeratingRefusal):
    text: str
    zones: Sequence[str]


class UnknownTimezone(ModeratingRefusal):
    text: str


class NoDaily(ModeratingRefusal):
    pass


class TooFarToPreview(ModeratingRefusal):
    last: date


class GridTooLarge(ModeratingRefusal):
    rows: int
    columns: int


class NoWordInGrid(ModeratingRefusal):
    pass


class NoSuchRound(ModeratingRefusal):
    pass


class AlreadyVoid(ModeratingRefusal):
    title: str


class NothingToReplace(ModeratingRefusal):
    pass


class DailyIsOnAgain(ModeratingRefusal):
    pass


class BadSeasonName(ModeratingRefusal):
    pass


class SeasonRunning(ModeratingRefusal):
    name: str


class NoSeasonRunning(ModeratingRefusal):
    pass
