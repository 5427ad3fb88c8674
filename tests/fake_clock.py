"""A clock that moves only when a test moves it."""

import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

from gridhunt.bot.game.clock import Clock


def instant(text, zone="UTC"):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


class FakeClock(Clock):
    def __init__(self, now):
        self._now = now
        self._sleepers = {}

    def now(self):
        return self._now

    async def sleep_until(self, when, wake):
        if when <= self._now:
            await asyncio.sleep(0)
            return
        due = asyncio.Event()
        self._sleepers[due] = (when, wake)
        waits = [asyncio.ensure_future(event.wait()) for event in (due, wake)]
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            del self._sleepers[due]
            for wait in waits:
                wait.cancel()

    def set(self, now):
        self._now = now
        for due, (when, _) in self._sleepers.items():
            if when <= now:
                due.set()

    async def settle(self, sleepers=2):
        """Return once the game's alarms and housekeeping have done all that is due."""
        async with asyncio.timeout(20):
            while sleepers > sum(
                not due.is_set() and not wake.is_set() for due, (_, wake) in self._sleepers.items()
            ):
                await asyncio.sleep(0.001)
