"""Starts a quick round: in the channel or, where a daily is open, in a thread beside it."""

from functools import partial
from typing import Final, NamedTuple, Self

import discord
from discord import Interaction, ui
from discord.utils import MISSING

from gridhunt.bot.chat import controls, permissions
from gridhunt.bot.chat.commands.answering import place_of, reply, update
from gridhunt.bot.chat.commands.context import Context
from gridhunt.bot.chat.commands.router import Press
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.refusals import CannotStartThread, MemberCannotStartThread
from gridhunt.bot.chat.wording.board import title_of
from gridhunt.bot.chat.wording.refusals import refusal_text
from gridhunt.bot.chat.wording.text import lines, plain
from gridhunt.bot.model.limits import LONGEST_NAME
from gridhunt.bot.model.refusals.lists import KeptForDaily, WouldSpoilDaily
from gridhunt.bot.model.refusals.playing import AlreadyOpen, QuickRoundsForModerators
from gridhunt.bot.model.rounds import Round, Setup, Show
from gridhunt.engine import BadInput, Level
from gridhunt.engine.translation import _, pgettext, speaking

THREAD_IDLE_MINUTES: Final = 60  # before Discord takes it off the channel list


class Wish(NamedTuple):
    """The options of `start`. As text, they fit in a button's id."""

    size: int | None
    level: str
    show: str
    minutes: int
    list_name: str | None

    def __str__(self) -> str:
        name = " ".join((self.list_name or "").split())[:LONGEST_NAME]
        return f"{self.size or ''}:{self.level}:{self.show}:{self.minutes}:{name}"

    @classmethod
    def read(cls, text: str) -> Self:
        size, level, show, minutes, list_name = text.split(":", 4)
        return cls(int(size) if size else None, level, show, int(minutes), list_name or None)


class QuickRounds:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._game = context.game

    def presses(self) -> dict[Action, Press]:
        return {Action.THREAD: self._start_in_thread, Action.START_ANYWAY: self._start_anyway}

    async def start(self, interaction: Interaction, wish: Wish) -> None:
        try:
            await reply(interaction, *await self._start_here(interaction, wish, anyway=False))
        except BadInput as error:
            if not isinstance(error.problem, WouldSpoilDaily):
                raise
            label = pgettext("button", "Start anyway")
            buttons = controls.confirmation(label, Action.START_ANYWAY, wish)
            await reply(interaction, plain(refusal_text(error.problem)), buttons)

    async def _start_anyway(self, interaction: Interaction, detail: str) -> None:
        wish = Wish.read(detail)
        await update(interaction, *await self._start_here(interaction, wish, anyway=True))

    async def _start_here(
        self, interaction: Interaction, wish: Wish, *, anyway: bool
    ) -> tuple[str, ui.View]:
        channel_id = place_of(interaction)[1]
        self._context.check_can_post(interaction, channel_id)
        round, news = await self._start(interaction, channel_id, wish, anyway=anyway)
        if round.mode.is_daily and isinstance(interaction.channel, discord.TextChannel):
            offer = _("Your quick round can have a thread beside it.")
            return lines(news, offer), controls.thread_buttons(str(wish))
        return news, MISSING

    async def _start_in_thread(self, interaction: Interaction, detail: str) -> None:
        with speaking(await self._game.language_of(place_of(interaction)[0])):
            thread = await _our_thread(interaction)
        # A thread is offered only after any warning about the list.
        news = (await self._start(interaction, thread.id, Wish.read(detail), anyway=True))[1]
        await update(interaction, lines(thread.mention, news))

    async def _start(
        self, interaction: Interaction, channel_id: int, wish: Wish, *, anyway: bool
    ) -> tuple[Round, str]:
        """The round that is open afterwards, and what to say of it."""
        setup = Setup(
            guild_id=place_of(interaction)[0],
            channel_id=channel_id,
            size=wish.size,
            level=Level(wish.level),
            show=Show(wish.show),
        )
        try:
            round = await self._open(interaction, setup, wish, anyway=anyway)
            news = _("Started {title}.", title=title_of(round))
            key = wish.list_name and round.list_key
            if key and await self._game.lists.is_reserved(round.guild_id, key):
                warning = _(
                    "⚠️ The daily draws on this list too. The channel now sees some of its "
                    "words, and you won't rank in its dailies."
                )
                news = lines(news, warning)
        except BadInput as error:
            if not isinstance(error.problem, AlreadyOpen):
                raise
            round = error.problem.round
            news = _("A round is already open here: {title}.", title=title_of(round))
        return round, lines(news, await self._context.link_when_posted(round))

    async def _open(
        self, interaction: Interaction, setup: Setup, wish: Wish, *, anyway: bool
    ) -> Round:
        """Discord is asked whether the server counts a member as a moderator only if it matters."""
        options = setup, wish.list_name, wish.minutes
        start = partial(self._game.start_round, *options, by=interaction.user.id, anyway=anyway)
        try:
            return await start(by_moderator=interaction.permissions.manage_messages)
        except BadInput as error:
            matters = isinstance(error.problem, QuickRoundsForModerators | KeptForDaily)
            if not (matters and await self._context.moderators.includes(interaction)):
                raise
        return await start(by_moderator=True)


async def _our_thread(interaction: Interaction) -> discord.Thread:
    """One at a time for each channel, so that the button cannot fill it with threads."""
    channel, needed = interaction.channel, permissions.TO_START_THREAD
    if not isinstance(channel, discord.TextChannel) or permissions.missing(
        interaction.permissions, needed
    ):
        raise BadInput(MemberCannotStartThread())
    if missing := permissions.missing(interaction.app_permissions, needed):
        raise BadInput(CannotStartThread(missing))
    for thread in channel.threads:
        if thread.owner_id == channel.guild.me.id and not (thread.locked or thread.archived):
            return thread
    return await channel.create_thread(
        # Translators: the name of a thread.
        name=_("Quick word search"),
        type=discord.ChannelType.public_thread,
        auto_archive_duration=THREAD_IDLE_MINUTES,
    )
