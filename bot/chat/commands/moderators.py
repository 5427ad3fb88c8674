"""Checks who uses a moderator's command or button, and holds what waits for a press."""

import math
import secrets
from collections.abc import Mapping
from typing import Generic, TypeVar

from cachetools import TTLCache
from discord import Interaction, Member, User

from gridhunt.bot.chat import undocumented
from gridhunt.bot.chat.commands.answering import TOKEN_SECONDS
from gridhunt.bot.chat.refusals import Expired, ForModerators, NotTheModerator
from gridhunt.engine import BadInput

T = TypeVar("T")
_Member = tuple[int | None, int]


class Moderators:
    """A moderator has Manage Messages, or the server has opened our commands to them.

    `require` asks Discord. For `admit` and `check`, having just been let in to a command is the
    proof, since Discord guards commands but not buttons or forms.
    """

    def __init__(self) -> None:
        self._delegates: TTLCache[_Member, bool] = TTLCache(math.inf, TOKEN_SECONDS)
        self._command_ids: dict[int | None, int] = {}  # by server, since a press names none

    async def require(self, interaction: Interaction) -> None:
        if interaction.permissions.manage_messages:
            return
        if interaction.command_id:
            self._command_ids[interaction.guild_id] = interaction.command_id
        command_id = self._command_ids.get(interaction.guild_id)
        if not command_id or not _opens_to(
            interaction.user, await undocumented.command_overrides(interaction, command_id)
        ):
            self._delegates.pop(_member(interaction), None)
            raise BadInput(ForModerators())
        self.admit(interaction)

    def admit(self, interaction: Interaction) -> None:
        if not interaction.permissions.manage_messages:
            self._delegates[_member(interaction)] = True

    def check(self, interaction: Interaction) -> None:
        if not (
            interaction.permissions.manage_messages or self._delegates.get(_member(interaction))
        ):
            raise BadInput(NotTheModerator())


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
