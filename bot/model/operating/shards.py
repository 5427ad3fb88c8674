"""The part of Discord's servers that one process is given."""

from dataclasses import dataclass
from math import gcd


@dataclass(frozen=True, slots=True)
class Shards:
    """Some of Discord's shards. The default is every server."""

    count: int = 1
    ids: frozenset[int] = frozenset({0})

    def include(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.count in self.ids

    def overlap(self, other: "Shards") -> bool:
        """Whether any server could be in both, also when their counts differ."""
        common = gcd(self.count, other.count)
        return not {i % common for i in self.ids}.isdisjoint(i % common for i in other.ids)
