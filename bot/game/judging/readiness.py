"""The one place that decides whether a channel's guesses may be judged now."""

from collections.abc import Callable

from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.store.database.writer import Database


class Readiness:
    """Not while older guesses may still be on their way: they would lose a race that they won.

    That is so while a server's messages are not arriving, which `hears` tells, and then until the
    channel's history has been read. It is so too where guesses were dropped for lack of room.
    """

    def __init__(
        self, database: Database, open_rounds: OpenRounds, hears: Callable[[int], bool]
    ) -> None:
        self._database = database
        self._open_rounds = open_rounds
        self._hears = hears
        self._closing = False
        self.behind: set[int] = set()
        self.overflowed: set[int] = set()

    def may_judge(self, channel_id: int) -> bool:
        play = self._open_rounds.glance(channel_id)
        has_gap = channel_id in self.behind or channel_id in self.overflowed
        return play is None or (not has_gap and self._hears(play.round.guild_id))

    def attends(self, guild_id: int) -> bool:
        return self._database.serves(guild_id) and self._hears(guild_id)

    def may_ring(self, guild_id: int, channel_id: int) -> bool:
        """An alarm may end a round, which would lose the guesses that are not judged yet."""
        if self._closing:
            return False
        gone = not self._database.serves(guild_id)  # Its alarm lapses; a takeover sets it anew.
        return gone or (self._hears(guild_id) and self.may_judge(channel_id))

    def stop_hearing(self) -> None:
        self._closing = True
