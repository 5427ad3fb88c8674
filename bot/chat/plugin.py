"""Puts the game into a discord.py bot, and takes it out again without a trace."""

import asyncio
import logging
import os
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from discord import AppCommandType
from discord.ext import commands

from gridhunt.bot.chat import monitoring
from gridhunt.bot.chat.commands.admin import Admin
from gridhunt.bot.chat.commands.desk import Desk
from gridhunt.bot.chat.commands.lists import Lists
from gridhunt.bot.chat.commands.own_grids import OwnGrids
from gridhunt.bot.chat.commands.playing import Playing
from gridhunt.bot.chat.commands.router import Router
from gridhunt.bot.chat.commands.wordsearch import Wordsearch
from gridhunt.bot.chat.gateway_events import GatewayEvents
from gridhunt.bot.chat.hearing import Hearing
from gridhunt.bot.chat.outbox import Outbox
from gridhunt.bot.chat.relay import Relay
from gridhunt.bot.chat.wording.guide import Ears
from gridhunt.bot.game import Game
from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.tasks import Tasks
from gridhunt.bot.model.operating.settings import NoGuildsIntent
from gridhunt.bot.model.shards import Shards
from gridhunt.bot.settings import Settings
from gridhunt.engine import BadInput

log = logging.getLogger(__name__)

Host = commands.Bot | commands.AutoShardedBot
DRAIN_SECONDS = 2.0  # Whatever is left then is finished by the next start.


class Plugin:
    game: Game
    outbox: Outbox
    hearing: Hearing

    def __init__(self, bot: Host, settings: Settings, clock: Clock | None = None) -> None:
        self._bot = bot
        self._settings = settings
        self._clock = clock
        self._stop = asyncio.Event()
        self._keeper: asyncio.Task[None] | None = None

    async def start(self) -> None:
        if not self._bot.intents.guilds:
            raise BadInput(NoGuildsIntent())
        async with AsyncExitStack() as undo:
            await self._build(undo)
            self._keeper = asyncio.create_task(self._keep(undo.pop_all()), name="gridhunt")
        if self.game.database.claim.elders:
            log.info("Standing by for the servers that an older process still serves.")
        if not self.ears().text:
            log.warning(
                "No message content: players use buttons, commands and mentions. For typed "
                "guesses, turn on Message Content Intent on the Bot page of the developer portal "
                "and restart. A host bot must also ask for it in its Intents."
            )

    async def stop(self) -> None:
        if self._keeper:
            self._stop.set()
            await asyncio.wait([self._keeper])
            if not self._keeper.cancelled():
                self._keeper.result()
            self._stop.clear()

    def ears(self) -> Ears:
        intents, user = self._bot.intents, self._bot.user
        bot_id = user.id if user and intents.guild_messages else None
        return Ears(intents.guild_messages and intents.message_content, bot_id)

    async def _keep(self, undo: AsyncExitStack) -> None:
        """A task, so that a host which ends its loop without unloading us still undoes it all.

        Otherwise SQLite's threads would keep that host's process alive for ever.
        """
        async with undo:
            await self._stop.wait()

    async def _build(self, undo: AsyncExitStack) -> None:
        """Each step notes how it is undone; `stop` goes through them backwards."""
        bot, settings, shards = self._bot, self._settings, _shards_of(self._bot)
        game = self.game = await Game.open(
            os.fspath(settings.database),
            shards=shards,
            dictionary=Path(settings.dictionary) if settings.dictionary else None,
            clock=self._clock,
        )
        undo.push_async_callback(game.close)

        # Discord's limit is for the whole bot, so each process takes its shards' share.
        rate = settings.requests_per_second * len(shards.ids) / shards.count
        self.outbox = Outbox(bot, game, self.ears, rate)
        undo.push_async_callback(self.outbox.close)
        tasks = Tasks()
        undo.push_async_callback(tasks.close)
        self.hearing = Hearing(bot, game, self.outbox, tasks)
        desk = Desk(game, self.outbox, self.ears)
        own_grids = OwnGrids(desk, tasks)
        relay = Relay(bot, game, self.outbox, self.hearing, own_grids)
        undo.push_async_callback(relay.announcements.close)

        if settings.metrics_port:
            await undo.enter_async_context(
                monitoring.serving(
                    settings.metrics_host, settings.metrics_port, game, self.outbox, self.hearing
                )
            )

        await game.start(relay)
        undo.push_async_callback(self._drain, relay)
        self._connect(undo, desk, Playing(desk, own_grids))
        if bot.is_ready():
            self.hearing.became_ready()

    def _connect(self, undo: AsyncExitStack, desk: Desk, playing: Playing) -> None:
        bot, lists = self._bot, Lists(desk)
        router = Router(self.game, playing.presses() | lists.presses())
        events = GatewayEvents(bot, self.game, self.outbox, self.hearing)
        for name, handler in [*events.handlers(), ("on_interaction", router.route)]:
            bot.add_listener(handler, name)
            undo.callback(bot.remove_listener, handler, name)
        for group in Wordsearch(desk, playing), Admin(desk, lists):
            bot.tree.add_command(group)
            undo.callback(bot.tree.remove_command, group.name)
        menu = lists.message_menu()
        bot.tree.add_command(menu)
        undo.callback(bot.tree.remove_command, menu.name, type=AppCommandType.message)

    async def _drain(self, relay: Relay) -> None:
        self.hearing.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                while self.game.referee.backlog or self.outbox.depth or relay.announcements:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
        with suppress(TimeoutError):
            await asyncio.wait_for(self.hearing.bookmark(), 0.5)


class Gridhunt(commands.Cog):
    """The word-search game."""

    def __init__(self, bot: Host, settings: Settings) -> None:
        self.plugin = Plugin(bot, settings)

    async def cog_load(self) -> None:
        await self.plugin.start()

    async def cog_unload(self) -> None:
        await self.plugin.stop()


def _shards_of(bot: Host) -> Shards:
    """A bot that was given no shard ids has every server, however many shards it ends up with."""
    ids = getattr(bot, "shard_ids", None) or ([] if bot.shard_id is None else [bot.shard_id])
    return Shards(bot.shard_count, frozenset(ids)) if ids and bot.shard_count else Shards()
