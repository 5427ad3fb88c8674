"""Answers every interaction inside Discord's three seconds, also when its work fails."""

import asyncio
import functools
import io
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

import aiohttp
import discord
from discord import Interaction, app_commands, ui
from discord.utils import MISSING

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.refusals import NotInServer
from gridhunt.bot.chat.wording.lists import Report
from gridhunt.bot.chat.wording.refusals import BROKEN, UNAVAILABLE, UNSEEN_OPTION, refusal_text
from gridhunt.bot.chat.wording.text import plain
from gridhunt.bot.game import Game
from gridhunt.bot.model.operating.outages import StoreUnavailable
from gridhunt.engine import BadInput

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5  # before we tell Discord that we are thinking
TOKEN_SECONDS = 14.5 * 60  # how long an interaction can still be answered
MOST_CHOICES = 25
NOBODY = discord.AllowedMentions.none()
_UNDELIVERABLE = (discord.HTTPException, aiohttp.ClientError, OSError)


class HasGame(Protocol):
    @property
    def game(self) -> Game: ...


P = ParamSpec("P")
Owner = TypeVar("Owner", bound=HasGame)
Handler = Callable[Concatenate[Owner, Interaction, P], Coroutine[Any, Any, None]]


def answered(handler: Handler[Owner, P]) -> Handler[Owner, P]:
    """The one place where the chat's errors are caught, so a host's own handlers never see them."""

    @functools.wraps(handler)
    async def run(
        owner: Owner, interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        if interaction.guild_id and not owner.game.serves(interaction.guild_id):
            return  # Another process has this server, and is answering.
        thinking = asyncio.create_task(_defer_if_slow(interaction))
        try:
            await handler(owner, interaction, *args, **kwargs)
        except Exception as error:
            await apologise(interaction, error)
        finally:
            thinking.cancel()

    return run


async def apologise(interaction: Interaction, error: Exception) -> None:
    if isinstance(error, StoreUnavailable):
        text = UNAVAILABLE
    elif isinstance(error, BadInput):
        text = plain(refusal_text(error.problem)[:900])
    elif isinstance(error, app_commands.TransformerError):
        text = UNSEEN_OPTION
    elif isinstance(error, _UNDELIVERABLE):
        text = BROKEN
        log.warning("Discord did not take an answer (%s).", getattr(error, "text", type(error)))
    else:
        text = BROKEN
        log.error("A command failed.", exc_info=error)
    with suppress(*_UNDELIVERABLE):
        await reply(interaction, text)


def place_of(interaction: Interaction) -> tuple[int, int]:
    """The server and the channel."""
    if interaction.guild_id is None or interaction.channel_id is None:
        raise BadInput(NotInServer())
    return interaction.guild_id, interaction.channel_id


async def reply(
    interaction: Interaction,
    text: str,
    view: ui.View = MISSING,
    *,
    file: discord.File = MISSING,
    private: bool = True,
) -> None:
    async with _answer_lock(interaction):
        response = interaction.response
        send = interaction.followup.send if response.is_done() else response.send_message
        await send(text, view=view, file=file, ephemeral=private, allowed_mentions=NOBODY)


async def reply_pages(
    interaction: Interaction, pages: Sequence[str], view: ui.View = MISSING
) -> None:
    for page in pages[:-1]:
        await reply(interaction, page)
    await reply(interaction, pages[-1], view)


async def reply_report(interaction: Interaction, report: Report) -> None:
    file = MISSING
    if report.file is not None:
        file = discord.File(io.BytesIO(report.file.encode(errors="replace")), "list.txt")
    await reply(interaction, report.text, file=file)


async def update(interaction: Interaction, text: str, view: ui.View | None = None) -> None:
    """Rewrite the private message whose button was pressed; if that is too late, send a new one."""
    async with _answer_lock(interaction):
        if not interaction.response.is_done():
            await interaction.response.edit_message(
                content=text, view=view or controls.no_buttons(), allowed_mentions=NOBODY
            )
            return
    await reply(interaction, text, view or MISSING)


async def open_form(interaction: Interaction, form: ui.Modal) -> None:
    async with _answer_lock(interaction):
        await interaction.response.send_modal(form)


async def choices(
    options: Awaitable[Iterable[tuple[str, str]]],
) -> list[app_commands.Choice[str]]:
    """Autocomplete cannot be put off, so a slow or failing look-up offers nothing."""
    try:
        pairs = await asyncio.wait_for(options, PATIENCE_SECONDS)
    except (TimeoutError, BadInput, StoreUnavailable):
        return []
    return [app_commands.Choice(name=name, value=value) for name, value in pairs][:MOST_CHOICES]


def _answer_lock(interaction: Interaction) -> asyncio.Lock:
    """Only one first answer may be under way."""
    lock: asyncio.Lock = interaction.extras.setdefault("gridhunt", asyncio.Lock())
    return lock


async def _defer_if_slow(interaction: Interaction) -> None:
    await asyncio.sleep(PATIENCE_SECONDS)
    async with _answer_lock(interaction):
        if not interaction.response.is_done():
            with suppress(*_UNDELIVERABLE):
                await interaction.response.defer(ephemeral=True, thinking=True)
