"""Sends each button press and filled-in form to its handler."""

from collections.abc import Awaitable, Callable, Mapping

from discord import Interaction

from gridhunt.bot.chat.commands.answering import answered
from gridhunt.bot.chat.controls import Action, read_custom_id
from gridhunt.bot.chat.permissions import HostRule
from gridhunt.bot.game import Game

Press = Callable[[Interaction, str], Awaitable[None]]


class Router:
    def __init__(
        self, game: Game, presses: Mapping[Action, Press], host_rule: HostRule | None = None
    ) -> None:
        self.game = game
        self.host_rule = host_rule
        self._presses = presses

    async def route(self, interaction: Interaction) -> None:
        if ours := read_custom_id(interaction.custom_id or ""):
            await self._press(interaction, *ours)

    @answered
    async def _press(self, interaction: Interaction, action: Action, detail: str) -> None:
        await self._presses[action](interaction, detail)
