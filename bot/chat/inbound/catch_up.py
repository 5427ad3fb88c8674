"""Reads the guesses that were typed while the bot was not listening."""

import asyncio
import logging
from collections.abc import Callable

import discord

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.inbound.submissions import submission_in_message, time_of
from gridhunt.bot.chat.outbox.history import id_before
from gridhunt.bot.chat.outbox.requests import Gone, Refused, Requests, Resting, Unreachable, Where
from gridhunt.bot.chat.permissions import HostRule
from gridhunt.bot.game import Game, Tasks
from gridhunt.bot.model.channels.deliveries import Delivery
from gridhunt.bot.model.operating.outages import StoreUnavailable

log = logging.getLogger(__name__)

READERS = 16
LONGEST_PAUSE = 30.0


class CatchUp:
    def __init__(
        self,
        client: discord.Client,
        game: Game,
        requests: Requests,
        tasks: Tasks,
        note_heard: Callable[[int, int], None],
        host_rule: HostRule | None,
    ) -> None:
        self._client = client
        self._game = game
        self._requests = requests
        self._tasks = tasks
        self._note_heard = note_heard
        self._host_rule = host_rule
        self._unread: dict[int, Delivery] = {}
        self._wanted: dict[int, Delivery] = {}  # the reading that may release each channel
        self._readers = 0
        self._were_hidden: set[int] = set()  # The cache does not know their newest message.
        self.barred: set[int] = set()
        """Channels to read once we are allowed to."""

    def fall_behind(self, channel_id: int) -> None:
        """A reading under way began before this gap, and so no longer counts."""
        if channel_id in self.barred:
            self._were_hidden.add(channel_id)
        self._forget(channel_id)
        self._game.presence.fall_behind(channel_id)

    def release(self, channel_id: int) -> None:
        self._forget(channel_id)
        self._were_hidden.discard(channel_id)
        self._game.presence.caught_up(channel_id)

    def read(self, delivery: Delivery) -> None:
        channel_id = delivery.channel_id
        round = self._game.round_in(channel_id)
        if channel_id in self._wanted or round is None or round.id != delivery.round_id:
            return
        guild = self._client.get_guild(delivery.guild_id)  # The client would search every server.
        channel = guild.get_channel_or_thread(channel_id) if guild else None
        newest = getattr(channel, "last_message_id", None)
        if newest and newest <= delivery.heard_through and channel_id not in self._were_hidden:
            self.release(channel_id)
            return
        self._wanted[channel_id] = self._unread[channel_id] = delivery
        if self._readers < READERS:
            self._readers += 1
            self._tasks.spawn(self._read_on())

    def _forget(self, channel_id: int) -> None:
        self._wanted.pop(channel_id, None)
        self._unread.pop(channel_id, None)
        self.barred.discard(channel_id)

    def _is_wanted(self, delivery: Delivery) -> bool:
        return self._wanted.get(delivery.channel_id) is delivery

    async def _read_on(self) -> None:
        try:
            while self._unread:
                # Channels where somebody is playing right now go first.
                awaited = (c for c in self._game.presence.awaited_channels() if c in self._unread)
                delivery = self._unread.pop(next(awaited, None) or next(iter(self._unread)))
                if not await self._try(delivery):
                    self._tasks.spawn(self._keep_trying(delivery))
        finally:
            self._readers -= 1

    async def _keep_trying(self, delivery: Delivery) -> None:
        pause = 1.0
        while self._is_wanted(delivery):
            await asyncio.sleep(pause)
            if await self._try(delivery):
                return
            pause = min(2 * pause, LONGEST_PAUSE)

    async def _try(self, delivery: Delivery) -> bool:
        barred = False
        try:
            await self._read_history(delivery)
        except (Unreachable, StoreUnavailable):
            return False
        except (Refused, Resting, Gone):
            barred = True  # The moderator is told. Play goes on without what we may not read.
        except Exception:
            log.exception("Could not read the history of channel %d.", delivery.channel_id)
        if self._is_wanted(delivery):
            self.release(delivery.channel_id)
            if barred:
                self.barred.add(delivery.channel_id)
        return True

    async def _read_history(self, delivery: Delivery) -> None:
        where = Where(delivery.guild_id, delivery.channel_id)
        round, rule = self._game.round_in(where.channel_id), self._host_rule
        if round is None or self._client.user is None:
            return
        # If we died before noting the board, guesses begin wherever in history it stands.
        board_seen = delivery.heard_through > 0
        since = delivery.heard_through or id_before(delivery.opened_at)
        async for message in self._requests.history(where, since):
            too_late = round.ends_at and time_of(message.id) > round.ends_at
            if too_late or not self._is_wanted(delivery):
                return
            if board_seen:
                submission = submission_in_message(message, round, self._client.user.id)
                if submission and (not rule or await rule(where.guild_id, message.author)):
                    self._game.hear(submission)
                self._note_heard(where.channel_id, message.id)
            elif self._requests.is_ours(message):
                board_seen = controls.carries(message, Action.BOARD_TOP, delivery.round_id)
