"""What the bot needs in a channel, and which roles a moderator may name."""

from collections.abc import Iterable

import discord

from gridhunt.bot.chat.refusals import RoleAboveBot, RoleAboveMember, RoleForNobody, RoleNotPingable
from gridhunt.bot.model.faults import Purpose
from gridhunt.engine import BadInput

TO_POST = ("view_channel", "send_messages")
TO_PLAY = (*TO_POST, "add_reactions", "read_message_history", "attach_files")
TO_BE_INVITED = (*TO_POST, "send_messages_in_threads", *TO_PLAY[len(TO_POST) :])
NEEDED_TO = {
    Purpose.POST: TO_POST,
    Purpose.ATTACH: (*TO_POST, "attach_files"),
    Purpose.EDIT: ("view_channel",),
    Purpose.REACT: ("view_channel", "add_reactions", "read_message_history"),
    Purpose.READ: ("view_channel", "read_message_history"),
    Purpose.ROLE: (),
}


def invite_link(application_id: int) -> str:
    least = discord.Permissions(**dict.fromkeys(TO_BE_INVITED, True))
    return discord.utils.oauth_url(application_id, permissions=least)


def missing(granted: discord.Permissions, needed: Iterable[str], *, in_thread: bool) -> list[str]:
    """The permissions that are needed and not granted, by discord.py's names."""
    flags = (
        "send_messages_in_threads" if in_thread and n == "send_messages" else n for n in needed
    )
    return [flag for flag in flags if not getattr(granted, flag)]


def missing_in(guild: discord.Guild | None, channel_id: int, needed: Iterable[str]) -> list[str]:
    """By the cache. Of a channel that it lacks, such as an archived thread, nothing is known."""
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    in_thread = isinstance(channel, discord.Thread)
    if guild is None or channel is None or guild.me is None:
        return []
    try:
        return missing(channel.permissions_for(guild.me), needed, in_thread=in_thread)
    except discord.ClientException:  # a thread whose parent is gone
        return []


def missing_for(
    interaction: discord.Interaction, channel_id: int, needed: Iterable[str]
) -> list[str]:
    """An interaction says what the bot may do in its own channel, more surely than the cache."""
    if channel_id != interaction.channel_id:
        return missing_in(interaction.guild, channel_id, needed)
    in_thread = isinstance(interaction.channel, discord.Thread)
    return missing(interaction.app_permissions, needed, in_thread=in_thread)


def check_nameable(interaction: discord.Interaction, role: discord.Role) -> None:
    """The bot must not be a way round the server's own hierarchy."""
    member = interaction.user
    if role.is_default() or role.managed:
        raise BadInput(RoleForNobody(role.name))
    if not isinstance(member, discord.Member) or not _may_give(
        member, interaction.permissions, role
    ):
        raise BadInput(RoleAboveMember(role.name))


def check_pingable(role: discord.Role, channel_id: int) -> None:
    channel = role.guild.get_channel_or_thread(channel_id)
    if not (
        role.mentionable or (channel and channel.permissions_for(role.guild.me).mention_everyone)
    ):
        raise BadInput(RoleNotPingable(role.name))


def check_givable(role: discord.Role) -> None:
    me = role.guild.me
    if not _may_give(me, me.guild_permissions, role):
        raise BadInput(RoleAboveBot(role.name))


def _may_give(member: discord.Member, granted: discord.Permissions, role: discord.Role) -> bool:
    is_owner = member.id == role.guild.owner_id
    return is_owner or ((granted.manage_roles or granted.administrator) and member.top_role > role)
