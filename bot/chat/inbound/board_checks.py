"""Looks whether boards are still there after a gap, since history does not show deletions."""

import asyncio
from contextlib import suppress
from functools import partial

from gridhunt.bot.chat.outbox import Outbox
from gridhunt.bot.chat.outbox.pacer import Priority
from gridhunt.bot.chat.outbox.requests import Gone, Refused, Resting, Unreachable, Where
from gridhunt.bot.game import Game, Tasks
from gridhunt.bot.model.channels.deliveries import Delivery
from gridhunt.bot.model.channels.faults import Purpose
from gridhunt.bot.model.operating.outages import StoreUnavailable

# Nearly every board is still there, so this takes only a small share of the rate limit.
GAP_SECONDS = 0.2
RETRY_SECONDS = 2.0


class BoardChecks:
    def __init__(self, game: Game, outbox: Outbox, tasks: Tasks) -> None:
        self._game = game
        self._outbox = outbox
        self._tasks = tasks
        self._boards: dict[Where, int] = {}
        self._at_work = False

    def add(self, delivery: Delivery) -> None:
        if delivery.message_id is None:
            return
        self._boards[Where(delivery.guild_id, delivery.channel_id)] = delivery.message_id
        if not self._at_work:
            self._at_work = True
            self._tasks.spawn(self._work())

    async def _work(self) -> None:
        try:
            while self._boards:
                where = next(iter(self._boards))
                message_id = self._boards.pop(where)
                if self._game.round_in(where.channel_id) is None:
                    continue
                try:
                    if self._game.presence.is_behind(where.channel_id):  # Guesses come first.
                        self._boards[where] = message_id
                    else:
                        await self._check(where, message_id)
                except (Unreachable, StoreUnavailable):
                    self._boards.setdefault(where, message_id)
                    await asyncio.sleep(RETRY_SECONDS)
                await asyncio.sleep(GAP_SECONDS)
        finally:
            self._at_work = False

    async def _check(self, where: Where, message_id: int) -> None:
        requests = self._outbox.requests
        fetch = partial(requests.channel(where).fetch_message, message_id)
        try:
            with suppress(Refused, Resting):  # The next edit tells, too.
                await requests.call(where, Purpose.READ, Priority.CHECK, fetch)
        except Gone:
            await self._outbox.messages_deleted(where.channel_id, {message_id})
