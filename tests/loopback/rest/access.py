"""Where the bot may act: each check raises the refusal that Discord gives."""

from __future__ import annotations

from discord import Permissions

from ..limits import Refusal
from ..payloads import BOT_ID, Json
from ..world import World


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
    if not world.has_bot(guild_id) or not world.bot_sees(channel_id):
        raise Refusal(403, 50001, "Missing Access")
    return world.bot_permissions(channel_id)


def check_reading(world: World, channel_id: int) -> Permissions:
    may = check_channel(world, channel_id)
    if channel_id in world.voice_channels and not may.connect:
        raise Refusal(403, 50001, "Missing Access")
    return may


def _check_two_factor(world: World, guild_id: int) -> None:
    if guild_id in world.two_factor:
        raise Refusal(403, 60003, "Two factor is required for this operation")


def _check_unlocked(world: World, channel_id: int, may: Permissions) -> None:
    thread = world.threads.get(channel_id)
    if thread and thread.locked and not may.manage_threads:
        raise Refusal(403, 160005, "Thread is locked")


def check_awake(world: World, channel_id: int) -> None:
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
    _require(world.timeouts.get((world.guild_of(channel_id), BOT_ID), 0) <= world.now())
    check_awake(world, channel_id)
    _check_unlocked(world, channel_id, may)


def check_reaction(world: World, channel_id: int) -> None:
    may = check_channel(world, channel_id)
    _require(may.add_reactions and may.read_message_history)
    check_awake(world, channel_id)


def check_moderation(world: World, channel_id: int) -> None:
    _require(check_channel(world, channel_id).manage_messages)
    _check_two_factor(world, world.guild_of(channel_id))


def check_pin(world: World, channel_id: int) -> None:
    _require(check_channel(world, channel_id).pin_messages)
    check_awake(world, channel_id)


def check_new_thread(world: World, channel_id: int, private: bool) -> None:
    may = check_channel(world, channel_id)
    _check_type(channel_id not in world.threads and channel_id not in world.voice_channels)
    _require(may.create_private_threads if private else may.create_public_threads)


def check_thread(world: World, channel_id: int) -> Permissions:
    may = check_channel(world, channel_id)
    _check_type(channel_id in world.threads)
    return may


def _check_type(fits: bool) -> None:
    if not fits:
        raise Refusal(400, 50024, "Cannot execute action on this channel type")


def check_thread_change(world: World, thread_id: int, changes: Json) -> None:
    """Whoever can post may wake a thread. Its creator may do all else but lock it."""
    if changes == {"archived": False}:
        check_post(world, thread_id, {})
        return
    is_own = world.threads[thread_id].creator == BOT_ID and "locked" not in changes
    _require(check_thread(world, thread_id).manage_threads or is_own)
    if changes.get("archived") is not False:
        check_awake(world, thread_id)


def check_membership_change(world: World, thread_id: int, user_id: int, joins: bool) -> None:
    may, thread = check_thread(world, thread_id), world.threads[thread_id]
    check_awake(world, thread_id)
    if user_id != BOT_ID:
        check_member(world, world.guild_of(thread_id), user_id)
        may_remove = may.manage_threads or (thread.private and thread.creator == BOT_ID)
        _require(may.send_messages_in_threads if joins else may_remove)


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
    _check_two_factor(world, guild_id)


def _rank(role: Json) -> tuple[int, int]:
    """Of two roles in one position, the older is the higher."""
    return role["position"], -int(role["id"])
