"""/wordsearch-admin season."""

from discord import Interaction, app_commands

from gridhunt.bot.chat.commands.answering import answered, place_of, reply
from gridhunt.bot.chat.commands.context import Commands
from gridhunt.bot.chat.wording.admin import seasons as wording
from gridhunt.bot.model.limits import LONGEST_NAME


class Seasons(Commands, name="season", description="A leaderboard that starts afresh, and ends"):
    @app_commands.command(description="Start a season now. It counts dailies only")
    @app_commands.describe(name="Such as Spring 2027")
    @answered
    async def start(
        self, interaction: Interaction, name: app_commands.Range[str, 1, LONGEST_NAME]
    ) -> None:
        await self.context.moderators.require(interaction)
        season = await self.game.moderation.start_season(place_of(interaction)[0], name)
        await reply(interaction, wording.started(season))

    @app_commands.command(description="End the season now, and post its final table")
    @answered
    async def end(self, interaction: Interaction) -> None:
        await self.context.moderators.require(interaction)
        season, channel_id = await self.game.moderation.end_season(*place_of(interaction))
        await reply(interaction, wording.ended(season, channel_id))
