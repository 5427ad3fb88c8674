"""Stops dictionary spam: ten misses in a minute, and a player waits for that minute to end."""

MOST_MISSES = 10
WINDOW_SECONDS = 60.0


class Throttle:
    """Runs on the guesses' own times, so history read after an outage is treated the same."""

    __slots__ = ("_misses", "_warned")

    def __init__(self) -> None:
        self._misses: dict[int, tuple[float, ...]] = {}
        self._warned: set[int] = set()

    def blocks(self, user_id: int, at: float) -> bool:
        misses = self._misses.get(user_id, ())
        return len(misses) == MOST_MISSES and at - misses[0] < WINDOW_SECONDS

    def note_miss(self, user_id: int, at: float) -> None:
        self._misses[user_id] = (*self._misses.get(user_id, ())[1 - MOST_MISSES :], at)
        self._warned.discard(user_id)

    def warn(self, user_id: int) -> bool:
        """True only the first time in each wait."""
        first_time = user_id not in self._warned
        self._warned.add(user_id)
        return first_time

    def let_go(self, now: float) -> None:
        """Drop the players whose misses no longer matter."""
        if self._misses:
            self._misses = {
                user_id: misses
                for user_id, misses in self._misses.items()
                if now - misses[-1] < WINDOW_SECONDS
            }
            self._warned &= self._misses.keys()
