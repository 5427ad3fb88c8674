"""How much the page may ask of the process, which also has chat to serve."""

import sys
from collections.abc import Callable

LARGEST_BODY = 256  # bytes; a drag takes 20
BODY_SECONDS = 5.0
IDLE_SECONDS = 20.0

REQUESTS_A_SECOND_A_LINK = 5
REQUESTS_A_SECOND_IN_ALL = 300
# These are counted apart, so that a stranger cannot use up the share of those who are playing.
UNKNOWN_LINKS_A_SECOND = 200
FILES_A_SECOND = 1000
NEW_CONNECTIONS_A_SECOND = 500
BURST_SECONDS = 4
REFUSAL_SECONDS = 1.0

PAGES_A_PLAYER = 4
MOST_CONNECTIONS = 4000
WAITING_CONNECTIONS = 1024

# Chat's own reads wait behind no more than these.
READS_AT_ONCE = 8
OPENINGS_AT_ONCE = 2
PAUSE_BETWEEN_UPDATES = 0.001


class Rate:
    """A token bucket: so many a second, of which BURST_SECONDS' worth can be saved up."""

    __slots__ = ("_a_second", "_counted_at", "_left", "_now")

    def __init__(self, a_second: int, now: Callable[[], float]) -> None:
        self._a_second = a_second
        self._now = now
        self._left = float(a_second * BURST_SECONDS)
        self._counted_at = now()

    def allows_one(self) -> bool:
        now = self._now()
        earned = max(0.0, now - self._counted_at) * self._a_second
        self._left = min(self._left + earned, self._a_second * BURST_SECONDS)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


def most_connections() -> int:
    """Half of the process's open files stay free for Discord and the database."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if files == resource.RLIM_INFINITY:
        return MOST_CONNECTIONS
    return min(MOST_CONNECTIONS, files // 2)


def most_pages() -> int:
    """Each open page holds a connection, and the rest stay free for drags and files."""
    return most_connections() * 3 // 4
