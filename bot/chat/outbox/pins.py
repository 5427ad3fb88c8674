"""Keeps each open daily's board pinned. A refusal is a fault for `status`, and holds nothing up."""

import asyncio
from contextlib import suppress

from gridhunt.bot.chat.outbox.pacer import Priority
from gridhunt.bot.chat.outbox.requests import Gone, Refused, Requests, Resting, Unreachable, Where
from gridhunt.bot.game import Game, Tasks
from gridhunt.bot.model.channels.deliveries import Pin
from gridhunt.bot.model.channels.faults import Purpose
from gridhunt.bot.model.operating.outages import StoreUnavailable

LONGEST_PAUSE = 60.0


class Pins:
    """One task per server whose pins may be out of date. What to do is read from the store."""

    def __init__(self, game: Game, requests: Requests, tasks: Tasks) -> None:
        self._deliveries = game.deliveries
        self._requests = requests
        self._tasks = tasks
        self._stale: dict[int, bool] = {}  # by server; False while its task is not needed again
        self._refused: set[int] = set()

    def __len__(self) -> int:
        return len(self._stale)

    def review(self, guild_id: int) -> None:
        if guild_id not in self._stale:
            self._tasks.spawn(self._work(guild_id))
        self._stale[guild_id] = True

    def retry_refused(self, guild_id: int) -> None:
        if guild_id in self._refused or guild_id in self._stale:
            self.review(guild_id)

    async def _work(self, guild_id: int) -> None:
        pause = 1.0
        try:
            while self._stale[guild_id]:
                self._stale[guild_id] = False
                self._refused.discard(guild_id)
                if not await self._change_all(guild_id):
                    self._stale[guild_id] = True
                    await asyncio.sleep(pause)
                    pause = min(2 * pause, LONGEST_PAUSE)
        finally:
            del self._stale[guild_id]

    async def _change_all(self, guild_id: int) -> bool:
        """False if it is worth trying again soon."""
        done = True
        try:
            for pin, wanted in (await self._deliveries.pins_to_change(guild_id)).items():
                try:
                    await (self._pin if wanted else self._unpin)(pin)
                except Refused:
                    self._refused.add(guild_id)
                except (Resting, Unreachable):
                    done = False
        except StoreUnavailable:
            return False
        return done

    async def _pin(self, pin: Pin) -> None:
        where = Where(pin.guild_id, pin.channel_id)
        message = self._requests.channel(where).get_partial_message(pin.message_id)
        await self._requests.check(where, Purpose.PIN)
        await self._deliveries.note_pin(pin, confirmed=False)
        try:
            with suppress(Gone):
                await self._requests.call(where, Purpose.PIN, Priority.RECAP, message.pin)
        except Refused:
            await self._deliveries.drop_pin(pin)  # Should a moderator pin it now, it is theirs.
            raise
        await self._deliveries.note_pin(pin, confirmed=True)

    async def _unpin(self, pin: Pin) -> None:
        where = Where(pin.guild_id, pin.channel_id)
        message = self._requests.channel(where).get_partial_message(pin.message_id)
        with suppress(Gone):
            await self._requests.call(where, Purpose.PIN, Priority.RECAP, message.unpin)
        await self._deliveries.drop_pin(pin)
