"""What every command and button has to hand."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from discord import Interaction, app_commands

from gridhunt.bot.chat import permissions
from gridhunt.bot.chat.commands.answering import apologise, choices, place_of
from gridhunt.bot.chat.commands.languages import members_locale
from gridhunt.bot.chat.commands.moderators import Moderators
from gridhunt.bot.chat.commands.router import Press
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.outbox import Outbox
from gridhunt.bot.chat.refusals import CannotPost
from gridhunt.bot.chat.wording.board import board_held_up, link_to
from gridhunt.bot.chat.wording.guide import ChatAccess
from gridhunt.bot.game import Game
from gridhunt.bot.model.limits import LARGEST_SIDE, MOST_MINUTES, SMALLEST_SIDE
from gridhunt.bot.model.rounds import Round
from gridhunt.engine import BadInput
from gridhunt.engine.translation import speaking

Size = app_commands.Range[int, SMALLEST_SIDE, LARGEST_SIDE]
Minutes = app_commands.Range[int, 1, MOST_MINUTES]
LevelName = Literal["easy", "normal", "hard"]
ShowName = Literal["lengths", "clues", "words"]

DESCRIPTIONS = {
    "size": "Rows and columns. 10, the default, fits a phone",
    "level": "easy: forwards only. normal: all eight directions. hard: with false starts",
    "show": "What the board tells of the hidden words. The default is lengths",
    "minutes": "The time limit. The default is 10",
}


@dataclass(frozen=True, slots=True)
class Context:
    game: Game
    outbox: Outbox
    access: Callable[[], ChatAccess]
    host_rule: permissions.HostRule | None = None
    moderators: Moderators = field(default_factory=Moderators)

    def check_can_post(self, interaction: Interaction, channel_id: int) -> None:
        if obstacle := self.outbox.requests.obstacles.beyond_permissions(interaction, channel_id):
            raise BadInput(obstacle)
        if permissions.missing_for(interaction, channel_id, permissions.TO_POST):
            names = permissions.missing_for(interaction, channel_id, permissions.TO_PLAY)
            raise BadInput(CannotPost(names))
        self.outbox.retry_refused(place_of(interaction)[0])

    async def link(self, round: Round) -> str:
        return link_to(await self.game.deliveries.of_round(round.id))

    async def link_when_posted(self, round: Round) -> str:
        link = link_to(await self.outbox.posted_board(round))
        return link or board_held_up()

    async def list_choices(
        self, interaction: Interaction, typed: str, *, themes: bool = True, reserved: bool = True
    ) -> list[app_commands.Choice[str]]:
        async def matching() -> list[tuple[str, str]]:
            guild_id, _ = place_of(interaction)
            names = await self.game.lists.names(guild_id, themes=themes, reserved=reserved)
            return [(name, name) for name in names if typed.casefold() in name.casefold()]

        return await choices(matching())


class Commands(app_commands.Group):
    """A group of slash commands."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.game = context.game
        self.host_rule = context.host_rule

    def presses(self) -> dict[Action, Press]:
        """The handlers of the buttons and forms that its commands show."""
        return {}

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Only for options that discord.py could not read; `answered` catches the rest."""
        if self.parent is None and self.game.serves(interaction.guild_id or 0):
            with speaking(await members_locale(self.game, interaction)):
                await apologise(interaction, error)
