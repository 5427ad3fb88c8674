"""What each of Discord's events means to the game."""

from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

import discord

from gridhunt.bot.chat.inbound.connection import Connection
from gridhunt.bot.chat.inbound.inbox import Inbox
from gridhunt.bot.chat.outbox import Outbox
from gridhunt.bot.game import Game
from gridhunt.bot.model.operating.outages import StoreUnavailable

EventHandler = Callable[..., Coroutine[Any, Any, None]]


class GatewayEvents:
    def __init__(
        self,
        client: discord.Client,
        game: Game,
        outbox: Outbox,
        connection: Connection,
        inbox: Inbox,
    ) -> None:
        self._client = client
        self._game = game
        self._outbox = outbox
        self._connection = connection
        self._inbox = inbox

    def handlers(self) -> list[tuple[str, EventHandler]]:
        inbox = self._inbox
        # A sharded client sends the plain events too, but without saying for which shard.
        on = "on_shard_" if isinstance(self._client, discord.AutoShardedClient) else "on_"
        return [
            ("on_message", inbox.hear_by_host_rule),
            (f"{on}connect", _as_handler(inbox.began_session)),
            (f"{on}disconnect", _as_handler(self._connection.disconnected)),
            (f"{on}resumed", _as_handler(inbox.went_live)),
            ("on_shard_ready", _as_handler(inbox.went_live)),
            ("on_ready", _as_handler(inbox.became_ready)),
            ("on_guild_unavailable", _as_handler(lambda guild: inbox.server_went_dark(guild.id))),
            ("on_guild_available", _as_handler(lambda guild: inbox.server_came_back(guild.id))),
            ("on_guild_join", self._joined),
            ("on_guild_remove", self._removed),
            ("on_guild_channel_delete", self._channel_deleted),
            ("on_raw_thread_delete", self._thread_deleted),
            ("on_raw_message_delete", self._message_deleted),
            ("on_raw_bulk_message_delete", self._messages_deleted),
            ("on_guild_channel_update", self._permissions_may_differ),
            ("on_guild_role_update", self._permissions_may_differ),
            ("on_member_update", self._member_updated),
            ("on_raw_thread_update", self._thread_updated),
            ("on_thread_join", self._thread_joined),
            ("on_thread_remove", self._thread_left),
        ]

    async def _joined(self, guild: discord.Guild) -> None:
        await self._unless_down(guild.id, lambda: self._game.presence.server_joined(guild.id))
        self._inbox.server_came_back(guild.id)

    async def _removed(self, guild: discord.Guild) -> None:
        await self._unless_down(guild.id, lambda: self._game.presence.server_left(guild.id))

    async def _channel_deleted(self, channel: discord.abc.GuildChannel) -> None:
        await self._gone(channel.guild.id, channel.id)

    async def _thread_deleted(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._gone(event.guild_id, event.thread_id)

    async def _gone(self, guild_id: int, channel_id: int) -> None:
        presence = self._game.presence
        await self._unless_down(guild_id, lambda: presence.channel_deleted(guild_id, channel_id))

    async def _message_deleted(self, event: discord.RawMessageDeleteEvent) -> None:
        self._inbox.message_deleted(event.channel_id, event.message_id)
        with suppress(StoreUnavailable):
            await self._outbox.messages_deleted(event.channel_id, {event.message_id})

    async def _messages_deleted(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        with suppress(StoreUnavailable):
            await self._outbox.messages_deleted(event.channel_id, event.message_ids)

    async def _permissions_may_differ(
        self,
        _: object,
        now: discord.Role | discord.Member | discord.abc.GuildChannel | discord.Thread,
    ) -> None:
        self._outbox.retry_refused(now.guild.id)
        self._inbox.permissions_changed(now.guild)

    async def _member_updated(self, before: object, now: discord.Member) -> None:
        if now == self._client.user:
            await self._permissions_may_differ(before, now)

    async def _thread_updated(self, event: discord.RawThreadUpdateEvent) -> None:
        self._outbox.retry_refused(event.guild_id)

    async def _thread_joined(self, thread: discord.Thread) -> None:
        if thread.is_private():
            await self._permissions_may_differ(None, thread)

    async def _thread_left(self, thread: discord.Thread) -> None:
        self._outbox.requests.obstacles.left_thread(thread)
        self._inbox.left_thread(thread)

    async def _unless_down(self, guild_id: int, change: Callable[[], Awaitable[None]]) -> None:
        """What is missed here comes to light at the next connection, or the next refused call."""
        if self._game.serves(guild_id):
            with suppress(StoreUnavailable):
                await change()


def _as_handler(action: Callable[..., None]) -> EventHandler:
    async def handler(*arguments: object) -> None:
        action(*arguments)

    return handler
