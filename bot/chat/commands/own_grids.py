"""Shows My grid, and keeps it current while its owner guesses elsewhere."""

import asyncio
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import aiohttp
import discord
from cachetools import TTLCache
from discord import Interaction, ui

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.commands.answering import NOBODY, TOKEN_SECONDS
from gridhunt.bot.chat.commands.context import Context
from gridhunt.bot.chat.inbound.submissions import time_of
from gridhunt.bot.chat.wording.play import own_grid_text
from gridhunt.bot.game import Listener, Tasks
from gridhunt.bot.model.guesses import Judgement, Submission, Verdict
from gridhunt.bot.model.operating.outages import StoreUnavailable
from gridhunt.bot.model.rounds import Round
from gridhunt.engine import BadInput
from gridhunt.engine.translation import speaking, spoken_locale


class OwnGrids(Listener):
    """A private message can be edited only through its interaction, for 15 minutes."""

    def __init__(self, context: Context, tasks: Tasks) -> None:
        self._context = context
        self._tasks = tasks
        self._on_screen: TTLCache[tuple[int, int], tuple[Interaction, str, asyncio.Lock]]
        self._on_screen = TTLCache(math.inf, TOKEN_SECONDS)

    async def view(
        self, round: Round, interaction: Interaction, news: Sequence[str] = ()
    ) -> tuple[str, ui.View]:
        own = await self._context.game.own_grid(round, interaction.user.id, time_of(interaction.id))
        link = await self._context.link(round)
        return own_grid_text(own, news, link), controls.own_grid_buttons(own)

    def follow(self, round: Round, interaction: Interaction) -> None:
        self._on_screen[round.id, interaction.user.id] = (
            interaction,
            spoken_locale(),
            asyncio.Lock(),
        )

    @contextmanager
    def left_alone(self, round: Round, user_id: int) -> Iterator[None]:
        """For a guess whose own answer redraws the grid. If that is refused, following goes on."""
        shown = self._on_screen.pop((round.id, user_id), None)
        try:
            yield
        finally:
            if shown:
                self._on_screen.setdefault((round.id, user_id), shown)

    def judged(self, round: Round, submission: Submission, judgements: Sequence[Judgement]) -> None:
        shown = self._on_screen.get((round.id, submission.user_id))
        if shown and any(judgement.verdict is Verdict.FOUND for judgement in judgements):
            self._tasks.spawn(self._redraw(round, *shown))

    async def _redraw(
        self, round: Round, interaction: Interaction, locale: str, in_order: asyncio.Lock
    ) -> None:
        # The player may have dismissed it, and can always open it again.
        with suppress(
            BadInput, StoreUnavailable, discord.HTTPException, aiohttp.ClientError, OSError
        ):
            async with in_order:
                with speaking(locale):
                    text, view = await self.view(round, interaction)
                await interaction.edit_original_response(
                    content=text, view=view, allowed_mentions=NOBODY
                )
