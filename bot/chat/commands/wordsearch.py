"""/wordsearch: the commands for everyone."""

from typing import Literal

from discord import Interaction, app_commands

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.commands.answering import answered, choices, place_of, reply
from gridhunt.bot.chat.commands.context import (
    DESCRIPTIONS,
    Commands,
    Context,
    LevelName,
    Minutes,
    ShowName,
    Size,
)
from gridhunt.bot.chat.commands.languages import Localised
from gridhunt.bot.chat.commands.leaderboards import Leaderboards
from gridhunt.bot.chat.commands.playing import Playing
from gridhunt.bot.chat.commands.quick_rounds import QuickRounds, Wish
from gridhunt.bot.chat.commands.router import Press
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.wording.guide import help_text
from gridhunt.bot.chat.wording.play import ask_to_forget
from gridhunt.bot.chat.wording.standings import record_text
from gridhunt.bot.model.limits import LONGEST_NAME, USUAL_MINUTES
from gridhunt.bot.model.standings import Counted, Period, Scope
from gridhunt.engine.translation import pgettext

PeriodName = Literal[
    "round", "today", "yesterday", "week", "last-week", "month", "last-month", "season", "all"
]


@app_commands.allowed_contexts(guilds=True)
@app_commands.guild_install()
class Wordsearch(Commands, Localised, name="wordsearch", description="Play word searches"):
    def __init__(self, context: Context, playing: Playing) -> None:
        super().__init__(context)
        self._playing = playing
        self._quick_rounds = QuickRounds(context)
        self._leaderboards = Leaderboards(context.game)

    def presses(self) -> dict[Action, Press]:
        return self._playing.presses() | self._quick_rounds.presses() | self._leaderboards.presses()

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
        await self._quick_rounds.start(interaction, Wish(size, level, show, minutes, list_name))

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
        await self._playing.offer_hint(interaction)

    @app_commands.command(description="See the leaderboard")
    @app_commands.describe(
        period="The default is all time",
        rounds="Count all rounds, or only the dailies",
        public="Show it to the whole channel",
        season="An earlier season",
    )
    @answered
    async def top(
        self,
        interaction: Interaction,
        period: PeriodName = "all",
        rounds: Literal["all", "dailies"] | None = None,
        public: bool = False,
        season: app_commands.Range[str, 1, LONGEST_NAME] | None = None,
    ) -> None:
        scope = Scope(
            Period.SEASON if season else Period(period),
            Counted(rounds) if rounds else None,
            season=await self.game.season_named(place_of(interaction)[0], season) if season else 0,
        )
        await self._leaderboards.show(interaction, scope, public=public)

    @top.autocomplete("season")
    async def _seasons(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        async def matching() -> list[tuple[str, str]]:
            seasons = await self.game.seasons(place_of(interaction)[0])
            return [(s.name, s.name) for s in seasons if typed.casefold() in s.name.casefold()]

        return await choices(matching())

    @app_commands.command(description="See your words, rank and streak")
    @answered
    async def me(self, interaction: Interaction) -> None:
        record = await self.game.record(place_of(interaction)[0], interaction.user.id)
        await reply(interaction, record_text(record))

    @app_commands.command(description="Erase your guesses and scores in this server")
    @answered
    async def forget(self, interaction: Interaction) -> None:
        await reply(
            interaction,
            ask_to_forget(),
            controls.confirmation(pgettext("button", "Forget me"), Action.FORGET, ""),
        )

    @app_commands.command(description="Learn how to play")
    @answered
    async def help(self, interaction: Interaction) -> None:
        moderator = interaction.permissions.manage_messages
        await reply(interaction, help_text(self.context.access(), moderator=moderator))
