"""/wordsearch-admin daily."""

import asyncio
from typing import Any, Literal

import discord
from discord import Interaction, app_commands

from gridhunt.bot.chat import controls, permissions
from gridhunt.bot.chat.commands.answering import answered, choices, place_of, reply, reply_report
from gridhunt.bot.chat.commands.context import DESCRIPTIONS, Commands, LevelName, ShowName, Size
from gridhunt.bot.chat.commands.dates import asking_which_day, day_choices
from gridhunt.bot.chat.commands.router import Press
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.refusals import SetAndCleared
from gridhunt.bot.chat.wording.admin import daily as wording
from gridhunt.bot.chat.wording.admin.previews import preview_report
from gridhunt.bot.chat.wording.admin.undoing import offer_to_take
from gridhunt.bot.chat.wording.text import lines
from gridhunt.bot.game import read_time, read_timezone, timezones_like
from gridhunt.bot.model.refusals.moderating import NoDaily
from gridhunt.bot.model.rounds import Mode, Show
from gridhunt.bot.model.schedules import Schedule, Upcoming
from gridhunt.engine import BadInput, Level
from gridhunt.engine.translation import spoken_locale

Channel = discord.TextChannel | discord.Thread
ModeName = Literal["race", "solo"]
Clearable = Literal["ping", "winner_role", "both roles", "size"]

OPTIONS = {
    "time": "Such as 9, 09:00, 9am or 21.30",
    "timezone": "Type a big city near you, and pick from the list",
    "channel": "The default is this one",
    "ping": "A role to ping for each new puzzle",
    "winner_role": "A role for each day's winner",
}
_CLEARED = {
    "ping": ["ping_role_id"],
    "winner_role": ["winner_role_id"],
    "both roles": ["ping_role_id", "winner_role_id"],
    "size": ["size"],
}


class Daily(Commands, name="daily", description="A puzzle every day"):
    def presses(self) -> dict[Action, Press]:
        return {Action.PREVIEW_ON: self._preview_on}

    @app_commands.command(
        description="Post a puzzle now and every day, or set all its settings anew"
    )
    @app_commands.describe(
        **OPTIONS,
        mode="race (default): one grid for the channel. solo: a grid and a clock for each player",
        **{name: DESCRIPTIONS[name] for name in ("size", "level", "show")},
    )
    @answered
    async def on(
        self,
        interaction: Interaction,
        time: str,
        timezone: str,
        channel: Channel | None = None,
        size: Size | None = None,
        level: LevelName | None = None,
        show: ShowName | None = None,
        ping: discord.Role | None = None,
        winner_role: discord.Role | None = None,
        mode: ModeName | None = None,
    ) -> None:
        guild_id, channel_id = place_of(interaction)[0], _chosen(interaction, channel)
        given = await _fields(time, timezone, size, level, show, ping, winner_role, mode)
        schedule = Schedule(guild_id=guild_id, channel_id=channel_id, **given)
        self.context.check_can_post(interaction, channel_id)
        _check_roles(interaction, channel_id, ping, winner_role)
        before = (await self._next_puzzles(guild_id)).get(channel_id)
        round = await self.game.dailies.turn_on(schedule)
        upcoming = await self._next_puzzle(guild_id, channel_id)
        link = await self.context.link_when_posted(round) if round else None
        missing = permissions.missing_for(interaction, channel_id, permissions.TO_PLAY)
        reset = wording.settings_reset(before.schedule, schedule, given) if before else ""
        await reply(interaction, wording.daily_on(upcoming, link, missing, reset))

    @app_commands.command(description="Change some of the daily's settings, and keep the rest")
    @app_commands.describe(
        **OPTIONS,
        size="Rows and columns. 10 fits a phone",
        level=DESCRIPTIONS["level"],
        show="What the board tells of the hidden words",
        mode="race: one grid for the channel. solo: a grid and a clock for each player",
        clear="Stop using a role, or go back to the usual size",
    )
    @answered
    async def change(
        self,
        interaction: Interaction,
        time: str | None = None,
        timezone: str | None = None,
        channel: Channel | None = None,
        size: Size | None = None,
        level: LevelName | None = None,
        show: ShowName | None = None,
        ping: discord.Role | None = None,
        winner_role: discord.Role | None = None,
        mode: ModeName | None = None,
        clear: Clearable | None = None,
    ) -> None:
        await self.context.moderators.require(interaction)
        guild_id, channel_id = place_of(interaction)[0], _chosen(interaction, channel)
        changes = await _fields(time, timezone, size, level, show, ping, winner_role, mode)
        cleared = dict.fromkeys(_CLEARED[clear] if clear else ())
        if cleared.keys() & changes.keys():
            raise BadInput(SetAndCleared())
        _check_roles(interaction, channel_id, ping, winner_role)
        before, link = await self._next_puzzle(guild_id, channel_id), None
        if changes or cleared:
            round = await self.game.dailies.change(guild_id, channel_id, **changes, **cleared)
            link = await self.context.link_when_posted(round) if round else None
        after = await self._next_puzzle(guild_id, channel_id)
        await reply(interaction, wording.daily_changed(before.schedule, after, link))

    @app_commands.command(description="See a coming daily's words. You then won't rank in it")
    @app_commands.describe(
        date="Such as Oct 31 or next friday. The default is the next daily",
        channel=OPTIONS["channel"],
    )
    @answered
    async def preview(
        self, interaction: Interaction, date: str | None = None, channel: Channel | None = None
    ) -> None:
        await self.context.moderators.require(interaction)
        channel_id = _chosen(interaction, channel)
        async with asking_which_day(interaction, Action.PREVIEW_ON, channel_id):
            await self._preview(interaction, channel_id, date)

    @preview.autocomplete("date")
    async def _days(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await day_choices(self.game, interaction, typed)

    @on.autocomplete("timezone")
    @change.autocomplete("timezone")
    async def _zones(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def with_local_times() -> list[tuple[str, str]]:
            now = self.game.clock.now()
            zones = await asyncio.to_thread(timezones_like, typed, now)
            return [(wording.zone_label(named, now), named.zone.key) for named in zones]

        return await choices(with_local_times())

    @app_commands.command(description="Stop the daily puzzle")
    @app_commands.describe(channel="The default is this one")
    @answered
    async def off(self, interaction: Interaction, channel: Channel | None = None) -> None:
        self.context.moderators.admit(interaction)
        guild_id, channel_id = place_of(interaction)[0], _chosen(interaction, channel)
        roles = await self.game.undoing.roles_left(guild_id, channel_id)
        if not roles or channel_id in await self._next_puzzles(guild_id):
            await self.game.dailies.turn_off(guild_id, channel_id)
        if roles:
            text = lines(wording.daily_off(), offer_to_take(roles))
            await reply(interaction, text, controls.role_buttons(channel_id))
        else:
            await reply(interaction, wording.daily_off())

    async def _preview_on(self, interaction: Interaction, detail: str) -> None:
        await self.context.moderators.check(interaction)
        day, channel_id = detail.split(":")
        await self._preview(interaction, int(channel_id), day)

    async def _preview(self, interaction: Interaction, channel_id: int, when: str | None) -> None:
        guild_id = place_of(interaction)[0]
        day = await self.game.queue.read_day(guild_id, when, spoken_locale()) if when else None
        preview = await self.game.dailies.preview(guild_id, channel_id, day, interaction.user.id)
        await reply_report(interaction, preview_report(preview))

    async def _next_puzzles(self, guild_id: int) -> dict[int, Upcoming]:
        return {one.schedule.channel_id: one for one in await self.game.dailies.upcoming(guild_id)}

    async def _next_puzzle(self, guild_id: int, channel_id: int) -> Upcoming:
        if upcoming := (await self._next_puzzles(guild_id)).get(channel_id):
            return upcoming
        raise BadInput(NoDaily())


async def _fields(
    time: str | None,
    timezone: str | None,
    size: int | None,
    level: str | None,
    show: str | None,
    ping: discord.Role | None,
    winner_role: discord.Role | None,
    mode: str | None,
) -> dict[str, Any]:
    """The fields of a schedule, for the options that were given."""
    fields = {
        "local_time": None if time is None else read_time(time),
        "timezone": None if timezone is None else await asyncio.to_thread(read_timezone, timezone),
        "size": size,
        "level": level and Level(level),
        "show": show and Show(show),
        "ping_role_id": ping and ping.id,
        "winner_role_id": winner_role and winner_role.id,
        "mode": mode and Mode(mode),
    }
    return {name: value for name, value in fields.items() if value is not None}


def _check_roles(
    interaction: Interaction,
    channel_id: int,
    ping: discord.Role | None,
    winner_role: discord.Role | None,
) -> None:
    if ping:
        permissions.check_nameable(interaction, ping)
        permissions.check_pingable(ping, channel_id)
    if winner_role:
        permissions.check_nameable(interaction, winner_role)
        permissions.check_givable(winner_role)


def _chosen(interaction: Interaction, channel: Channel | None) -> int:
    channel_id = channel.id if channel else place_of(interaction)[1]
    permissions.check_moderates(interaction, channel_id)
    return channel_id
