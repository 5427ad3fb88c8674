"""Refusals about word lists, and the queue of them."""

from datetime import date

from gridhunt.engine.errors import Problem


class ListRefusal(Problem):
    pass


class BadListName(ListRefusal):
    pass


class BadSecret(ListRefusal):
    pass


class ListExists(ListRefusal):
    name: str


class TooManyLists(ListRefusal):
    pass


class NoSuchList(ListRefusal):
    name: str


class ThemeNotRemovable(ListRefusal):
    name: str


class ThemeNotEditable(ListRefusal):
    name: str


class ListChanged(ListRefusal):
    """Since the moderator saw it. It may also be renamed or gone."""

    name: str


class NoWordsLeft(ListRefusal):
    pass


class GridTooSmall(ListRefusal):
    name: str
    side: int


class KeptForDaily(ListRefusal):
    name: str


class WouldSpoilDaily(ListRefusal):
    """A moderator may start it all the same."""

    name: str


class PlayedElsewhere(ListRefusal):
    name: str


class QueueFull(ListRefusal):
    pass


class DayPassed(ListRefusal):
    day: date
    first_free: date


class DayTaken(ListRefusal):
    day: date
    name: str


class NotQueued(ListRefusal):
    name: str


class NotQueuedOn(ListRefusal):
    name: str
    day: date


class NothingQueuedOn(ListRefusal):
    day: date
