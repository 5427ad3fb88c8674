"""Checks who uses a moderator's command or button, and holds what waits for a press."""

import math
import secrets
from collections.abc import Mapping
from typing import Generic, TypeVar, cast

from cachetools import TTLCache
from discord import Interaction, Member, Object, User
from discord.ext import commands

from gridhunt.bot.chat import undocumented
from gridhunt.bot.chat.commands.answering import TOKEN_SECONDS, place_of
from gridhunt.bot.chat.refusals import Expired, ForModerators, NotTheModerator
from gridhunt.engine import BadInput

ADMIN_COMMAND = "wordsearch-admin"

T = TypeVar("T")
_Member = tuple[int | None, int]


class Moderators:
    """A moderator has Manage Messages, or the server has opened our commands to them.

    Discord guards commands, but not buttons or forms. For `check`, having just been let in to a
    command is proof too: a server can open "Use as word list" alone.
    """

    def __init__(self) -> None:
        self._delegates: TTLCache[_Member, bool] = TTLCache(math.inf, TOKEN_SECONDS)
        # By server, since a press names no command, and a host may register ours in each.
        self._command_ids: TTLCache[int, int | None] = TTLCache(math.inf, TOKEN_SECONDS)

    async def includes(self, interaction: Interaction) -> bool:
        """Of anyone without the permission, it asks Discord."""
        if interaction.permissions.manage_messages:
            return True
        command_id = await self._command_id(interaction)
        return command_id is not None and _opens_to(
            interaction.user, await undocumented.command_overrides(interaction, command_id)
        )

    async def require(self, interaction: Interaction) -> None:
        if not await self.includes(interaction):
            self._delegates.pop(_member(interaction), None)
            raise BadInput(ForModerators())
        self.admit(interaction)

    def admit(self, interaction: Interaction) -> None:
        if not interaction.permissions.manage_messages:
            self._delegates[_member(interaction)] = True

    async def check(self, interaction: Interaction) -> None:
        if not (self._delegates.get(_member(interaction)) or await self.includes(interaction)):
            raise BadInput(NotTheModerator())

    async def _command_id(self, interaction: Interaction) -> int | None:
        guild_id, command = place_of(interaction)[0], interaction.command
        if command and command.qualified_name.split()[0] == ADMIN_COMMAND:
            self._command_ids[guild_id] = interaction.command_id
        elif guild_id not in self._command_ids:
            self._command_ids[guild_id] = await _registered_id(interaction, guild_id)
        return self._command_ids.get(guild_id)


class Pending(Generic[T]):
    """One item per moderator, too large for a custom id, which carries its ticket instead."""

    def __init__(self) -> None:
        self._items: TTLCache[_Member, tuple[str, T]] = TTLCache(math.inf, TOKEN_SECONDS)

    def hold(self, interaction: Interaction, item: T) -> str:
        ticket = secrets.token_hex(8)
        self._items[_member(interaction)] = ticket, item
        return ticket

    def take(self, interaction: Interaction, ticket: str) -> T:
        held = self._items.get(_member(interaction))
        if held is None or held[0] != ticket:
            raise BadInput(Expired())
        self._items.pop(_member(interaction))
        return held[1]


async def _registered_id(interaction: Interaction, guild_id: int) -> int | None:
    tree = cast("commands.Bot", interaction.client).tree
    for guild in None, Object(guild_id):
        for command in await tree.fetch_commands(guild=guild):
            if command.name == ADMIN_COMMAND:
                return command.id
    return None


def _opens_to(user: User | Member, overrides: Mapping[int, bool]) -> bool:
    """In Discord's order: the member's own override, then any of their roles', then everyone's."""
    if not isinstance(user, Member):
        return False
    roles = [role.id for role in user.roles if not role.is_default()]
    for ids in [user.id], roles, [user.guild.id]:
        if found := [overrides[one] for one in ids if one in overrides]:
            return any(found)
    return False


def _member(interaction: Interaction) -> _Member:
    return interaction.guild_id, interaction.user.id
