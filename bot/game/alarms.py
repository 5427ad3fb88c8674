"""One task that sleeps until the next channel has something due."""

import asyncio
import heapq
import logging
import math
from collections.abc import Awaitable, Callable

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.work.tasks import Tasks
from gridhunt.bot.game.work.turns import Turns
from gridhunt.bot.model.operating.outages import StoreUnavailable
from gridhunt.engine import BadInput

log = logging.getLogger(__name__)

AT_ONCE = 4  # enough to share commits, and few enough to leave the processor to the players
TURN_SECONDS = 0.25  # An alarm that takes longer goes on, but keeps no other waiting.
LOOK_SECONDS = 0.05  # between looks for more that are due, while some are ringing
RETRY_SECONDS = 5.0
RETRY_AFTER_BUG_SECONDS = 300.0

_Alarm = tuple[float, int, int]  # when, the server, the channel
_MayRing = Callable[[int, int], bool]
_Ring = Callable[[int, int], Awaitable[None]]


class Alarms:
    """An alarm is only a reminder to look: what is really due is read from the database."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._heap: list[_Alarm] = []
        self._earliest: dict[int, float] = {}
        self._due: set[_Alarm] = set()  # waiting for their turns
        self._put_off: dict[int, _Alarm] = {}
        self._wake = asyncio.Event()
        self._turns = Turns(AT_ONCE)
        self._ringing = Tasks()

    @property
    def lag(self) -> float:
        """How many seconds overdue the oldest alarm is."""
        waiting = [*self._heap[:1], *self._due, *self._put_off.values()]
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

    async def run(self, may_ring: _MayRing, ring: _Ring) -> None:
        """Call `ring` for each due alarm; put off those that `may_ring` refuses."""
        try:
            while True:
                self._wake.clear()
                while self._heap and self._heap[0][0] <= self._clock.now():
                    alarm = when, _, channel_id = heapq.heappop(self._heap)
                    if self._earliest.get(channel_id) == when:
                        self._due.add(alarm)
                        self._ringing.spawn(self._ring_in_turn(alarm, may_ring, ring))
                if self._ringing:
                    await self._ringing.wait(LOOK_SECONDS)
                else:
                    next_at = self._heap[0][0] if self._heap else math.inf
                    await self._clock.sleep_until(next_at, self._wake)
        finally:
            await self._ringing.close()

    async def _ring_in_turn(self, alarm: _Alarm, may_ring: _MayRing, ring: _Ring) -> None:
        when, guild_id, channel_id = alarm
        async with self._turns.of(guild_id):
            self._due.discard(alarm)
            if self._earliest.get(channel_id) == when:
                del self._earliest[channel_id]
                ringing = self._ringing.spawn(self._ring(alarm, may_ring, ring))
                await asyncio.wait([ringing], timeout=TURN_SECONDS)

    async def _ring(self, alarm: _Alarm, may_ring: _MayRing, ring: _Ring) -> None:
        _, guild_id, channel_id = alarm
        if not may_ring(guild_id, channel_id):
            self._put_off[channel_id] = alarm
            return
        try:
            await ring(guild_id, channel_id)
        except (BadInput, StoreUnavailable) as error:
            log.warning("What is due in channel %d must wait: %s", channel_id, error)
            self.set(self._clock.now() + RETRY_SECONDS, guild_id, channel_id)
        except Exception:
            log.exception("Could not do what was due in channel %d.", channel_id)
            self.set(self._clock.now() + RETRY_AFTER_BUG_SECONDS, guild_id, channel_id)
