"""One task that sleeps until the next channel has something due."""

import asyncio
import heapq
import logging
import math
from collections.abc import Awaitable, Callable

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.model.operating.outages import StoreUnavailable
from gridhunt.engine import BadInput

log = logging.getLogger(__name__)

AT_ONCE = 4  # enough to share commits, and few enough to leave the processor to the players
RETRY_SECONDS = 5.0
RETRY_AFTER_BUG_SECONDS = 300.0


class Alarms:
    """An alarm is only a reminder to look: what is really due is read from the database."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._heap: list[tuple[float, int, int]] = []
        self._earliest: dict[int, float] = {}
        self._put_off: dict[int, tuple[float, int, int]] = {}
        self._wake = asyncio.Event()

    @property
    def lag(self) -> float:
        """How many seconds overdue the oldest alarm is."""
        waiting = [*self._heap[:1], *self._put_off.values()]
        return max(0.0, self._clock.now() - min(waiting)[0]) if waiting else 0.0

    def set(self, when: float, guild_id: int, channel_id: int) -> None:
        if when < self._earliest.get(channel_id, math.inf):
            self._earliest[channel_id] = when
            heapq.heappush(self._heap, (when, guild_id, channel_id))
            self._wake.set()

    def reconsider(self, channel_id: int | None = None) -> None:
        """Ring again what was put off, for one channel or for all."""
        for channel in list(self._put_off) if channel_id is None else [channel_id]:
            if alarm := self._put_off.pop(channel, None):
                self.set(*alarm)

    async def run(
        self, may_ring: Callable[[int, int], bool], ring: Callable[[int, int], Awaitable[None]]
    ) -> None:
        """Call `ring` for each due alarm; put off those that `may_ring` refuses."""
        while True:
            self._wake.clear()
            await asyncio.gather(*(self._ring_due(may_ring, ring) for _ in range(AT_ONCE)))
            await self._clock.sleep_until(self._heap[0][0] if self._heap else math.inf, self._wake)

    async def _ring_due(
        self, may_ring: Callable[[int, int], bool], ring: Callable[[int, int], Awaitable[None]]
    ) -> None:
        while self._heap and self._heap[0][0] <= self._clock.now():
            alarm = when, guild_id, channel_id = heapq.heappop(self._heap)
            if self._earliest.get(channel_id) != when:
                continue
            del self._earliest[channel_id]
            if not may_ring(guild_id, channel_id):
                self._put_off[channel_id] = alarm
                continue
            try:
                await ring(guild_id, channel_id)
            except (BadInput, StoreUnavailable) as error:
                log.warning("What is due in channel %d must wait: %s", channel_id, error)
                self.set(self._clock.now() + RETRY_SECONDS, guild_id, channel_id)
            except Exception:
                log.exception("Could not do what was due in channel %d.", channel_id)
                self.set(self._clock.now() + RETRY_AFTER_BUG_SECONDS, guild_id, channel_id)
