"""Checks who presses a moderator's button, and holds what waits for that press."""

import math
import secrets
from typing import Generic, TypeVar

from cachetools import TTLCache
from discord import Interaction

from gridhunt.bot.chat.commands.answering import TOKEN_SECONDS
from gridhunt.bot.chat.refusals import Expired, ForModerators, NotTheModerator
from gridhunt.engine import BadInput

T = TypeVar("T")
_Member = tuple[int | None, int]


class Moderators:
    """Discord guards commands, but not buttons or forms.

    A server may open the commands to members without Manage Messages; having just been let in
    to one is then the proof.
    """

    def __init__(self) -> None:
        self._delegates: TTLCache[_Member, bool] = TTLCache(math.inf, TOKEN_SECONDS)

    def require(self, interaction: Interaction) -> None:
        """For what a server cannot open to other members."""
        if not interaction.permissions.manage_messages:
            raise BadInput(ForModerators())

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


def _member(interaction: Interaction) -> _Member:
    return interaction.guild_id, interaction.user.id
