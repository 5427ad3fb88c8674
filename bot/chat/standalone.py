"""gridhunt as a bot of its own."""

import asyncio
import logging
from typing import Any

import aiohttp
import discord
from discord.ext import commands

from gridhunt.bot.chat.permissions import invite_link
from gridhunt.bot.chat.plugin import Plugin
from gridhunt.bot.game import Shards
from gridhunt.bot.settings import Settings
from gridhunt.engine import BadInput

log = logging.getLogger(__name__)

WRONG_TOKEN = (
    "Discord refused DISCORD_TOKEN. "
    "Press Reset Token on the Bot page of the developer portal, and put the new one in .env."
)
INTENT_WITHDRAWN = "Discord withdrew the Message Content Intent. Start again to play without it."
UNREACHABLE = (aiohttp.ClientError, OSError, discord.DiscordServerError, discord.GatewayNotFound)
CLOSING_SECONDS = 1.0
_CLOSE_CODES = {
    4004: WRONG_TOKEN,
    4010: "Discord refused these shards. Check GRIDHUNT_SHARD_COUNT and GRIDHUNT_SHARD_IDS.",
    4011: "The bot has too many servers for its shards. Raise GRIDHUNT_SHARD_COUNT.",
}


class Standalone(commands.AutoShardedBot):
    def __init__(self, settings: Settings, shards: Shards | None, *, reads_text: bool) -> None:
        sharding: dict[str, Any] = {}
        if shards:
            sharding = {"shard_count": shards.count, "shard_ids": sorted(shards.ids)}
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True, message_content=reads_text),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            **sharding,
        )
        self.plugin = Plugin(self, settings)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        # Messages are nearly all that arrives, and this spares each of them two tasks.
        if event == "message":
            try:
                self.plugin.hearing.hear(args[0])
            except Exception:
                log.exception("Could not read a message.")
        else:
            super().dispatch(event, *args, **kwargs)

    async def setup_hook(self) -> None:
        if self.shard_ids is None or 0 in self.shard_ids:
            try:
                await self.tree.sync()
            except discord.HTTPException as error:
                log.warning("Could not register the commands; those from before stay. %s", error)

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers.", self.user, len(self.guilds))


async def application_of(token: str) -> discord.AppInfo:
    """Asked before connecting, since an intent that is not granted closes the gateway."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await client.login(token)
        except discord.LoginFailure:
            raise BadInput(WRONG_TOKEN) from None
        return client.application or await client.application_info()


def reads_text(application: discord.AppInfo) -> bool:
    flags = application.flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


async def serve(token: str, settings: Settings, shards: Shards | None, stop: asyncio.Event) -> None:
    """Play until `stop` is set."""
    playing = asyncio.create_task(_play(token, settings, shards))
    stopping = asyncio.create_task(stop.wait())
    await asyncio.wait([playing, stopping], return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()
    playing.cancel()
    await asyncio.wait([playing])
    if not playing.cancelled():
        playing.result()


async def _play(token: str, settings: Settings, shards: Shards | None) -> None:
    application = await application_of(token)
    log.info("Invite the bot with this link: %s", invite_link(application.id))
    bot = await Standalone(settings, shards, reads_text=reads_text(application)).__aenter__()
    try:
        await bot.plugin.start()
        await bot.start(token)
    except discord.PrivilegedIntentsRequired:
        raise ConnectionError(INTENT_WITHDRAWN) from None
    except discord.ConnectionClosed as error:
        if error.code in _CLOSE_CODES:
            raise BadInput(_CLOSE_CODES[error.code]) from None
        raise ConnectionError(f"Discord closed the connection with code {error.code}.") from None
    finally:
        await bot.plugin.stop()  # First, while there is still a connection to drain the outbox by.
        await asyncio.wait([asyncio.create_task(bot.close())], timeout=CLOSING_SECONDS)
