"""Where the bot may act: each check raises the refusal that Discord gives."""

from __future__ import annotations

from discord import Permissions

from .limits import Refusal
from .world import BOT_ID, Json, World


def _require(allowed: bool) -> None:
    if not allowed:
        raise Refusal(403, 50013, "Missing Permissions")


def _check_available(world: World, guild_id: int) -> None:
    if guild_id in world.unavailable:
        raise Refusal(503, 0, "Service Unavailable")


def check_channel(world: World, channel_id: int) -> Permissions:
    """Refuse a channel that the bot cannot see; otherwise return what it may do there."""
    guild_id = world.guild_of(channel_id)
    _check_available(world, guild_id)
    if channel_id in world.deleted_channels:
        raise Refusal(404, 10003, "Unknown Channel")
    may = world.bot_permissions(channel_id)
    if not world.has_bot(guild_id) or not may.view_channel:
        raise Refusal(403, 50001, "Missing Access")
    return may


def _check_unlocked(world: World, channel_id: int, may: Permissions) -> None:
    thread = world.threads.get(channel_id)
    if thread and thread.locked and not may.manage_threads:
        raise Refusal(403, 160005, "Thread is locked")


def _check_awake(world: World, channel_id: int) -> None:
    thread = world.threads.get(channel_id)
    if thread and thread.archived:
        raise Refusal(400, 50083, "Thread is archived")


def check_post(world: World, channel_id: int, body: Json) -> None:
    may = check_channel(world, channel_id)
    _require(may.send_messages_in_threads if channel_id in world.threads else may.send_messages)
    _require(may.attach_files or not body.get("attachments"))
    _require(may.embed_links or not body.get("embeds"))
    _check_unlocked(world, channel_id, may)


def check_edit(world: World, channel_id: int) -> None:
    may = check_channel(world, channel_id)
    _check_awake(world, channel_id)
    _check_unlocked(world, channel_id, may)


def check_reaction(world: World, channel_id: int) -> None:
    may = check_channel(world, channel_id)
    _require(may.add_reactions and may.read_message_history)
    _check_awake(world, channel_id)


def check_member(world: World, guild_id: int, user_id: int) -> None:
    _check_available(world, guild_id)
    if not world.has_bot(guild_id):
        raise Refusal(404, 10004, "Unknown Guild")
    if (guild_id, user_id) in world.departed:
        raise Refusal(404, 10007, "Unknown Member")


def check_assignable(world: World, guild_id: int, role_id: int) -> None:
    role = world.roles[guild_id].get(role_id)
    if role is None:
        raise Refusal(404, 10011, "Unknown Role")
    _require(Permissions(world.permissions(guild_id, BOT_ID)).manage_roles and not role["managed"])
    _require(any(_rank(own) > _rank(role) for own in world.roles_of(guild_id, BOT_ID)))


def _rank(role: Json) -> tuple[int, int]:
    """Of two roles in one position, the older is the higher."""
    return role["position"], -int(role["id"])
