"""Which process serves a server: the oldest living one whose shards include it."""

from dataclasses import dataclass

from gridhunt.bot.model.operating.shards import Shards


@dataclass(frozen=True, slots=True)
class Claim:
    """`term` changes with each new connection: another process may have served in between."""

    shards: Shards
    older: tuple[Shards, ...] = ()
    term: int = 0

    def covers(self, guild_id: int) -> bool:
        for shards in self.older:
            if shards.include(guild_id):
                return False
        return self.shards.include(guild_id)
