"""/wordsearch-admin daily."""

import asyncio
from typing import Literal

import discord
from discord import Interaction, app_commands

from gridhunt.bot.chat import permissions
from gridhunt.bot.chat.commands.answering import answered, choices, place_of, reply
from gridhunt.bot.chat.commands.context import DESCRIPTIONS, Commands, LevelName, ShowName, Size
from gridhunt.bot.chat.refusals import NotYourChannel
from gridhunt.bot.chat.wording.admin import status as wording
from gridhunt.bot.game import read_time, read_timezone, timezones_like
from gridhunt.bot.model.rounds import Mode, Show
from gridhunt.bot.model.schedules import Schedule
from gridhunt.engine import BadInput, Level

Channel = discord.TextChannel | discord.Thread
ModeName = Literal["race", "solo"]


class Daily(Commands, name="daily", description="A puzzle every day"):
    @app_commands.command(description="Post a puzzle now and every day, or change its settings")
    @app_commands.describe(
        time="Such as 9, 09:00, 9am or 21.30",
        timezone="Type a big city near you, and pick from the list",
        channel="The default is this one",
        ping="A role to ping for each new puzzle",
        winner_role="A role for each day's winner",
        mode="race (default): one grid for the channel. solo: a grid and a clock for each player",
        **{option: DESCRIPTIONS[option] for option in ("size", "level", "show")},
    )
    @answered
    async def on(
        self,
        interaction: Interaction,
        time: str,
        timezone: str,
        channel: Channel | None = None,
        size: Size | None = None,
        level: LevelName = "normal",
        show: ShowName = "lengths",
        ping: discord.Role | None = None,
        winner_role: discord.Role | None = None,
        mode: ModeName = "race",
    ) -> None:
        guild_id, channel_id = place_of(interaction)[0], _chosen(interaction, channel)
        schedule = Schedule(
            guild_id=guild_id,
            channel_id=channel_id,
            local_time=read_time(time),
            timezone=await asyncio.to_thread(read_timezone, timezone),
            mode=Mode(mode),
            size=size,
            level=Level(level),
            show=Show(show),
            ping_role_id=ping.id if ping else None,
            winner_role_id=winner_role.id if winner_role else None,
        )
        self.context.check_can_post(interaction, channel_id)
        if ping:
            permissions.check_nameable(interaction, ping)
            permissions.check_pingable(ping, channel_id)
        if winner_role:
            permissions.check_nameable(interaction, winner_role)
            permissions.check_givable(winner_role)
        round = await self.game.dailies.turn_on(schedule)
        plan = await self.game.dailies.upcoming(guild_id)
        upcoming = next(one for one in plan if one.schedule.channel_id == channel_id)
        link = await self.context.link_when_posted(round) if round else None
        missing = permissions.missing_for(interaction, channel_id, permissions.TO_PLAY)
        await reply(interaction, wording.daily_on(upcoming, link, missing))

    @on.autocomplete("timezone")
    async def _zones(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await choices(asyncio.to_thread(lambda: [(z, z) for z in timezones_like(typed)]))

    @app_commands.command(description="Stop the daily puzzle")
    @app_commands.describe(channel="The default is this one")
    @answered
    async def off(self, interaction: Interaction, channel: Channel | None = None) -> None:
        await self.game.dailies.turn_off(place_of(interaction)[0], _chosen(interaction, channel))
        await reply(interaction, wording.daily_off())


def _chosen(interaction: Interaction, channel: Channel | None) -> int:
    """Moderating one channel gives no say over another."""
    here = place_of(interaction)[1]
    if channel is None or channel.id == here:
        return here
    there = permissions.of_member(interaction, channel.id)
    moderates_here = interaction.permissions.manage_messages
    if not there.view_channel or (moderates_here and not there.manage_messages):
        raise BadInput(NotYourChannel())
    return channel.id
