"""What the bot needs in a channel, and which roles a moderator may name."""

from collections.abc import Iterable

import discord

from gridhunt.engine import BadInput

NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "add_reactions": "Add Reactions",
    "read_message_history": "Read Message History",
    "attach_files": "Attach Files",
}
TO_POST = ("view_channel", "send_messages")
TO_PLAY = (*TO_POST, "add_reactions", "read_message_history", "attach_files")


def invite_link(application_id: int) -> str:
    least = discord.Permissions(**dict.fromkeys(NAMES, True))
    return discord.utils.oauth_url(application_id, permissions=least)


def missing(granted: discord.Permissions, needed: Iterable[str], *, in_thread: bool) -> list[str]:
    """The names, as Discord shows them, of the permissions that are needed and not granted."""
    flags = (
        "send_messages_in_threads" if in_thread and n == "send_messages" else n for n in needed
    )
    return [NAMES[flag] for flag in flags if not getattr(granted, flag)]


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
        raise BadInput(f"Nobody can give out “{role.name}”. Make a role for the puzzle instead.")
    if not isinstance(member, discord.Member) or not _may_give(
        member, interaction.permissions, role
    ):
        raise BadInput(
            f"You can only name a role that you could give out. For “{role.name}” "
            "you need Manage Roles and a role above it."
        )


def check_pingable(role: discord.Role, channel_id: int) -> None:
    channel = role.guild.get_channel_or_thread(channel_id)
    if not (
        role.mentionable or (channel and channel.permissions_for(role.guild.me).mention_everyone)
    ):
        raise BadInput(f"I can't ping “{role.name}”. In its settings, allow anyone to mention it.")


def check_givable(role: discord.Role) -> None:
    me = role.guild.me
    if not _may_give(me, me.guild_permissions, role):
        raise BadInput(
            f"I can't give out “{role.name}”. Give me Manage Roles, and move my role above it."
        )


def _may_give(member: discord.Member, granted: discord.Permissions, role: discord.Role) -> bool:
    is_owner = member.id == role.guild.owner_id
    return is_owner or ((granted.manage_roles or granted.administrator) and member.top_role > role)
