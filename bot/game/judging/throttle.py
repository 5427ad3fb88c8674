"""Stops dictionary spam: ten misses in a minute, and a player waits for that minute to end."""

from array import array
from bisect import bisect_right

from gridhunt.bot.model.limits import MOST_MISSES, THROTTLE_SECONDS


class Throttle:
    """Runs on the guesses' own times, so history read after an outage is treated the same."""

    __slots__ = ("_warned", "_when", "_who")

    def __init__(self) -> None:
        # The last minute's misses, oldest first. Arrays take a tenth of a dictionary's memory.
        self._who = array("q")
        self._when = array("d")
        self._warned: set[int] = set()

    def blocks(self, user_id: int, at: float) -> bool:
        self.let_go(at)
        return self._who.count(user_id) >= MOST_MISSES

    def note_miss(self, user_id: int, at: float) -> None:
        self._who.append(user_id)
        self._when.append(at)
        self._warned.discard(user_id)

    def warn(self, user_id: int) -> bool:
        """True only the first time in each wait."""
        first_time = user_id not in self._warned
        self._warned.add(user_id)
        return first_time

    def let_go(self, now: float) -> None:
        """Drop the misses that no longer matter."""
        if expired := bisect_right(self._when, now - THROTTLE_SECONDS):
            del self._who[:expired], self._when[:expired]
            if not self._who:
                self._warned.clear()
