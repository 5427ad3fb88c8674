"""Shows My grid, and keeps it current while its owner guesses elsewhere."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

import aiohttp
import discord
from discord import Interaction, ui

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.commands.answering import NOBODY
from gridhunt.bot.chat.commands.desk import Desk
from gridhunt.bot.chat.commands.recent import Recent
from gridhunt.bot.chat.wording.play import own_grid_text
from gridhunt.bot.game import Round
from gridhunt.bot.game.tasks import Tasks
from gridhunt.bot.model.outages import StoreUnavailable
from gridhunt.engine import BadInput


class OwnGrids:
    """A private message can be edited only through its interaction, for 15 minutes."""

    def __init__(self, desk: Desk, tasks: Tasks) -> None:
        self._desk = desk
        self._tasks = tasks
        self._on_screen: Recent[tuple[int, int], tuple[Interaction, asyncio.Lock]] = Recent()

    async def view(
        self, round: Round, user_id: int, news: Sequence[str] = ()
    ) -> tuple[str, ui.View]:
        own = await self._desk.game.private.own_grid(round.channel_id, user_id)
        return own_grid_text(own, news, await self._desk.link(round)), controls.own_grid_buttons(
            own
        )

    def follow(self, round: Round, interaction: Interaction) -> None:
        self._on_screen.put((round.id, interaction.user.id), (interaction, asyncio.Lock()))

    def unfollow(self, round: Round, user_id: int) -> None:
        self._on_screen.pop((round.id, user_id))

    def refresh(self, round: Round, user_id: int) -> None:
        if shown := self._on_screen.get((round.id, user_id)):
            self._tasks.spawn(self._redraw(round, *shown))

    async def _redraw(self, round: Round, interaction: Interaction, in_order: asyncio.Lock) -> None:
        # The player may have dismissed it, and can always open it again.
        with suppress(
            BadInput, StoreUnavailable, discord.HTTPException, aiohttp.ClientError, OSError
        ):
            async with in_order:
                text, view = await self.view(round, interaction.user.id)
                await interaction.edit_original_response(
                    content=text, view=view, allowed_mentions=NOBODY
                )
