"""What keeps the bot from acting in a channel, as far as it can tell without asking Discord."""

import discord

from gridhunt.bot.chat import permissions
from gridhunt.bot.chat.refusals import NotInvited
from gridhunt.bot.model.channels.faults import (
    Cause,
    InTimeout,
    NotInThread,
    PermissionsLacking,
    Purpose,
)
from gridhunt.engine.errors import Problem


class Obstacles:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        # discord.py keeps a thread that we were removed from, and makes a new one when we return.
        self._left: dict[int, discord.Thread] = {}

    def left_thread(self, thread: discord.Thread) -> None:
        if thread.is_private():
            self._left[thread.id] = thread

    def by_cache(
        self, guild: discord.Guild, channel_id: int, purpose: Purpose, now: float
    ) -> Cause | None:
        if purpose is not Purpose.READ and (until := permissions.end_of_timeout(guild, now)):
            return InTimeout(until)
        if names := permissions.missing_in(guild, channel_id, permissions.NEEDED_TO[purpose]):
            return PermissionsLacking(purpose, names)
        if self._has_left(guild, channel_id) and purpose is not Purpose.ROLE:
            sees_all = not permissions.missing_in(guild, channel_id, ["manage_threads"])
            return None if sees_all else NotInThread()
        return None

    def beyond_permissions(
        self, interaction: discord.Interaction, channel_id: int
    ) -> Problem | None:
        """What no change to the channel's permissions would mend."""
        guild = self._client.get_guild(interaction.guild_id or 0)
        if guild is None:
            return NotInvited(permissions.invite_link(interaction.application_id))
        if until := permissions.end_of_timeout(guild, interaction.created_at.timestamp()):
            return InTimeout(until)
        channel, granted = permissions.as_told(interaction, channel_id)
        if (
            isinstance(channel, discord.Thread | discord.app_commands.AppCommandThread)
            and channel.type is discord.ChannelType.private_thread
            and granted is not None
            and granted.view_channel
            and not (granted.manage_threads or channel.archived or guild.unavailable)
            # The gateway tells of every active thread that we are in.
            and (guild.get_thread(channel_id) is None or self._has_left(guild, channel_id))
        ):
            return NotInThread()
        return None

    def _has_left(self, guild: discord.Guild, channel_id: int) -> bool:
        thread = self._left.get(channel_id)
        if thread is not None and thread is not guild.get_thread(channel_id):
            del self._left[channel_id]
        return channel_id in self._left
