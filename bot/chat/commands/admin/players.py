"""/wordsearch-admin player."""

import discord
from discord import Interaction, app_commands

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.commands.answering import answered, place_of, reply, update
from gridhunt.bot.chat.commands.context import Commands
from gridhunt.bot.chat.commands.router import Press
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.wording.admin import players as wording
from gridhunt.bot.model.players import Player
from gridhunt.engine.translation import pgettext


class Players(Commands, name="player", description="Deal with a cheat, or erase a member's data"):
    def presses(self) -> dict[Action, Press]:
        return {Action.ERASE: self._erase}

    @app_commands.command(description="Take a member out of play and of all standings")
    @app_commands.describe(member="Their finds are kept, in case you admit them again")
    @answered
    async def exclude(self, interaction: Interaction, member: discord.User) -> None:
        await self.context.moderators.require(interaction)
        guild_id = place_of(interaction)[0]
        await self.context.outbox.winner_roles.take_from_player(guild_id, member.id)
        changed = await self.game.moderation.set_excluded(guild_id, member.id, excluded=True)
        await reply(interaction, wording.excluded(_named(member), changed=changed))

    @app_commands.command(description="Let an excluded member back in, with all their finds")
    @app_commands.describe(member="The excluded member")
    @answered
    async def admit(self, interaction: Interaction, member: discord.User) -> None:
        await self.context.moderators.require(interaction)
        guild_id = place_of(interaction)[0]
        changed = await self.game.moderation.set_excluded(guild_id, member.id, excluded=False)
        await reply(interaction, wording.admitted(_named(member), changed=changed))

    @app_commands.command(description="Erase a member's guesses and scores for good. Asks first")
    @app_commands.describe(member="For someone who has left, paste their id")
    @answered
    async def erase(self, interaction: Interaction, member: discord.User) -> None:
        await self.context.moderators.require(interaction)
        buttons = controls.confirmation(pgettext("button", "Erase"), Action.ERASE, member.id)
        await reply(interaction, wording.ask_to_erase(_named(member)), buttons)

    async def _erase(self, interaction: Interaction, user_id: str) -> None:
        await self.context.moderators.check(interaction)
        await self.context.outbox.forget(place_of(interaction)[0], int(user_id))
        await update(interaction, wording.erased())


def _named(member: discord.User) -> Player:
    return Player(member.id, member.display_name)
