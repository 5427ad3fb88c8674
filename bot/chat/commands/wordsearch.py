"""/wordsearch: the commands for everyone."""

from typing import Literal

from discord import Interaction, app_commands

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.commands.answering import answered, place_of, reply
from gridhunt.bot.chat.commands.context import (
    DESCRIPTIONS,
    Commands,
    Context,
    LevelName,
    Minutes,
    ShowName,
    Size,
)
from gridhunt.bot.chat.commands.playing import Playing
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.wording.board import title_of
from gridhunt.bot.chat.wording.guide import help_text
from gridhunt.bot.chat.wording.play import ASK_TO_FORGET
from gridhunt.bot.chat.wording.standings import record_text
from gridhunt.bot.chat.wording.text import lines
from gridhunt.bot.model.limits import USUAL_MINUTES
from gridhunt.bot.model.refusals.playing import AlreadyOpen
from gridhunt.bot.model.rounds import Setup, Show
from gridhunt.bot.model.standings import Period
from gridhunt.engine import BadInput, Level


@app_commands.guild_only()
@app_commands.guild_install()
class Wordsearch(Commands, name="wordsearch", description="Play word searches"):
    def __init__(self, context: Context, playing: Playing) -> None:
        super().__init__(context)
        self._playing = playing

    @app_commands.command(description="Start a quick round in this channel")
    @app_commands.rename(list_name="list")
    @app_commands.describe(list_name="A word list or theme. The default is a theme", **DESCRIPTIONS)
    @answered
    async def start(
        self,
        interaction: Interaction,
        list_name: str | None = None,
        size: Size | None = None,
        level: LevelName = "normal",
        show: ShowName = "lengths",
        minutes: Minutes = USUAL_MINUTES,
    ) -> None:
        guild_id, channel_id = place_of(interaction)
        self.context.check_can_post(interaction, channel_id)
        setup = Setup(
            guild_id=guild_id, channel_id=channel_id, size=size, level=Level(level), show=Show(show)
        )
        moderator = interaction.permissions.manage_messages
        try:
            round = await self.game.start_round(setup, list_name, minutes, by_moderator=moderator)
            news = f"Started {title_of(round)}."
        except BadInput as error:
            if not isinstance(error.problem, AlreadyOpen):
                raise
            round = error.problem.round
            news = f"A round is already open here: {title_of(round)}."
        await reply(interaction, lines(news, await self.context.link_when_posted(round)))

    @start.autocomplete("list_name")
    async def _playable(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        reserved = interaction.permissions.manage_messages
        return await self.context.list_choices(interaction, typed, reserved=reserved)

    @app_commands.command(description="Send a guess that only you see")
    @app_commands.describe(text="A word, or its first and last cell, such as B1 E1")
    @answered
    async def guess(self, interaction: Interaction, text: app_commands.Range[str, 1, 600]) -> None:
        await self._playing.guess(interaction, text)

    @app_commands.command(description="See the board again, also row by row for screen readers")
    @answered
    async def grid(self, interaction: Interaction) -> None:
        await self._playing.grid(interaction)

    @app_commands.command(description="Get one of your three hints for this round")
    @answered
    async def hint(self, interaction: Interaction) -> None:
        await self._playing.hint(interaction)

    @app_commands.command(description="See the leaderboard")
    @app_commands.describe(period="The default is all time")
    @answered
    async def top(
        self,
        interaction: Interaction,
        period: Literal["round", "today", "week", "month", "all"] = "all",
    ) -> None:
        await self._playing.top(interaction, Period(period))

    @app_commands.command(description="See your words, rank and streak")
    @answered
    async def me(self, interaction: Interaction) -> None:
        record = await self.game.record(place_of(interaction)[0], interaction.user.id)
        await reply(interaction, record_text(record))

    @app_commands.command(description="Erase your guesses and scores in this server")
    @answered
    async def forget(self, interaction: Interaction) -> None:
        await reply(
            interaction, ASK_TO_FORGET, controls.confirmation("Forget me", Action.FORGET, "")
        )

    @app_commands.command(description="Learn how to play")
    @answered
    async def help(self, interaction: Interaction) -> None:
        moderator = interaction.permissions.manage_messages
        await reply(interaction, help_text(self.context.access(), moderator=moderator))
