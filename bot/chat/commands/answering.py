"""Answers every interaction inside Discord's three seconds, also when its work fails."""

import asyncio
import functools
import io
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Concatenate, Literal, ParamSpec, Protocol, TypeVar

import aiohttp
import discord
from discord import Interaction, app_commands, ui
from discord.utils import MISSING

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.commands.languages import members_locale
from gridhunt.bot.chat.permissions import HostRule
from gridhunt.bot.chat.refusals import NotInServer, TurnedAwayByHost
from gridhunt.bot.chat.wording.admin.lists import Report
from gridhunt.bot.chat.wording.faults import cause_text
from gridhunt.bot.chat.wording.refusals import broken, refusal_text, unavailable, unseen_option
from gridhunt.bot.chat.wording.text import plain
from gridhunt.bot.game import Game
from gridhunt.bot.model.channels.faults import Cause
from gridhunt.bot.model.operating.outages import StoreUnavailable
from gridhunt.engine import BadInput
from gridhunt.engine.translation import speaking

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5  # before we tell Discord that we are thinking
TOKEN_SECONDS = 14.5 * 60  # how long an interaction can still be answered
MOST_CHOICES = 25
LONGEST_REFUSAL = 900  # which leaves room to escape every character
NOBODY = discord.AllowedMentions.none()


class HasGame(Protocol):
    @property
    def game(self) -> Game: ...

    @property
    def host_rule(self) -> HostRule | None: ...


@dataclass(slots=True)
class _Answer:
    """Only one first answer may be under way. `placeholder` is Discord's "is thinking"."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    placeholder: Literal["private", "public"] | None = None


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
        with speaking(await members_locale(owner.game, interaction)):
            try:
                rule, guild_id = owner.host_rule, interaction.guild_id
                if rule and guild_id and not await rule(guild_id, interaction.user):
                    raise BadInput(TurnedAwayByHost())
                await handler(owner, interaction, *args, **kwargs)
            except Exception as error:
                await apologise(interaction, error)
            finally:
                thinking.cancel()

    return run


async def apologise(interaction: Interaction, error: Exception) -> None:
    if isinstance(error, StoreUnavailable):
        text = unavailable()
    elif isinstance(error, BadInput):
        problem = error.problem
        text = cause_text(problem) if isinstance(problem, Cause) else refusal_text(problem)
        text = plain(text[:LONGEST_REFUSAL] if len(text) > LONGEST_REFUSAL else text)
    elif isinstance(error, app_commands.TransformerError):
        text = unseen_option()
    elif _is_undelivered(interaction, error):
        text = broken()
        log.warning("Discord did not take an answer (%s).", getattr(error, "text", type(error)))
    else:
        text = broken()
        log.error("A command failed.", exc_info=error)
    with _if_deliverable(interaction):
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
    if file is not MISSING:  # The upload would count against the three seconds.
        await defer(interaction, private=private)
    answer, response = _answer_to(interaction), interaction.response
    async with answer.lock:
        if answer.placeholder == ("private" if private else "public"):
            await interaction.edit_original_response(
                content=text, view=view, attachments=[file] if file else [], allowed_mentions=NOBODY
            )
            answer.placeholder = None
            return
        if answer.placeholder:
            # No edit changes who sees a message, and a follow-up would only act as an edit.
            await interaction.edit_original_response(content="…")
            answer.placeholder = None
            await interaction.delete_original_response()
        send = interaction.followup.send if response.is_done() else response.send_message
        await send(text, view=view, file=file, ephemeral=private, allowed_mentions=NOBODY)


async def defer(interaction: Interaction, *, private: bool = True) -> None:
    """Show that we are thinking, unless there is an answer already. The next `reply` fills it."""
    answer = _answer_to(interaction)
    async with answer.lock:
        if not interaction.response.is_done():
            await interaction.response.defer(ephemeral=private, thinking=True)
            answer.placeholder = "private" if private else "public"


async def reply_pages(
    interaction: Interaction, pages: Sequence[str], view: ui.View = MISSING
) -> None:
    for page in pages[:-1]:
        await reply(interaction, page)
    await reply(interaction, pages[-1], view)


async def reply_report(interaction: Interaction, report: Report, view: ui.View = MISSING) -> None:
    file = MISSING
    if isinstance(report.file, bytes):
        file = discord.File(io.BytesIO(report.file), "list.xlsx")
    elif report.file is not None:
        file = discord.File(io.BytesIO(report.file.encode(errors="replace")), "list.txt")
    await reply(interaction, report.text, view, file=file)


async def update(interaction: Interaction, text: str, view: ui.View | None = None) -> None:
    """Rewrite the private message whose button was pressed; if that is too late, send a new one."""
    async with _answer_to(interaction).lock:
        if not interaction.response.is_done():
            await interaction.response.edit_message(
                content=text, view=view or controls.no_buttons(), allowed_mentions=NOBODY
            )
            return
    await reply(interaction, text, view or MISSING)


async def open_form(interaction: Interaction, form: ui.Modal) -> None:
    async with _answer_to(interaction).lock:
        await interaction.response.send_modal(form)


async def opened_in_time(interaction: Interaction, form: ui.Modal) -> bool:
    """For a form that took work to fill: none can follow Discord's "is thinking"."""
    with suppress(discord.InteractionResponded):
        await open_form(interaction, form)
        return True
    return False


async def choices(
    options: Awaitable[Iterable[tuple[str, str]]],
) -> list[app_commands.Choice[str]]:
    """Autocomplete cannot be put off, so a slow or failing look-up offers nothing."""
    try:
        pairs = await asyncio.wait_for(options, PATIENCE_SECONDS)
    except (TimeoutError, BadInput, StoreUnavailable):
        return []
    return [app_commands.Choice(name=name, value=value) for name, value in pairs][:MOST_CHOICES]


def _answer_to(interaction: Interaction) -> _Answer:
    answer: _Answer = interaction.extras.setdefault("gridhunt", _Answer())
    return answer


def _is_undelivered(interaction: Interaction, error: Exception) -> bool:
    """Once the bot has shut down, an answer that is still under way meets a closed session."""
    shut_down = isinstance(error, RuntimeError) and interaction.client.is_closed()
    return shut_down or isinstance(error, discord.HTTPException | aiohttp.ClientError | OSError)


@contextmanager
def _if_deliverable(interaction: Interaction) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not _is_undelivered(interaction, error):
            raise


async def _defer_if_slow(interaction: Interaction) -> None:
    await asyncio.sleep(PATIENCE_SECONDS)
    with _if_deliverable(interaction):
        await defer(interaction)
