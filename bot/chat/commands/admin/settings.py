"""/wordsearch-admin settings."""

import unicodedata
from typing import Literal

import discord
from discord import Interaction, app_commands

from gridhunt.bot.chat import permissions
from gridhunt.bot.chat.commands.answering import MOST_CHOICES, answered, place_of, reply
from gridhunt.bot.chat.commands.context import Commands
from gridhunt.bot.chat.wording.admin.settings import settings_text
from gridhunt.bot.model.servers import Starters
from gridhunt.bot.model.standings import Counted
from gridhunt.engine.translation import speaking
from gridhunt.engine.words import locales, own_name, translated_locale


class Settings(Commands):
    @app_commands.command(description="Change this server's settings, or with no option see them")
    @app_commands.describe(
        language="For boards, recaps and themes. Members get private answers in their own",
        standings="Which rounds the leaderboard counts, unless a player asks for the other",
        quick_rounds="Who may start a quick round",
        champion="Announce each week's best player of the dailies",
        champion_role="A role for the weekly champion. To drop it, set champion to False",
    )
    @answered
    async def settings(
        self,
        interaction: Interaction,
        language: str | None = None,
        standings: Literal["all", "dailies"] | None = None,
        quick_rounds: Literal["everyone", "moderators", "off"] | None = None,
        champion: bool | None = None,
        champion_role: discord.Role | None = None,
    ) -> None:
        guild_id, moderation = place_of(interaction)[0], self.game.moderation
        changes: dict[str, object] = {}
        if language:
            changes["language"] = translated_locale(language)
        if standings:
            changes["standings"] = Counted(standings)
        if quick_rounds:
            changes["quick_rounds"] = Starters(quick_rounds)
        if champion is False:
            await self.context.outbox.winner_roles.take_from_champions(guild_id)
            changes |= {"champion": False, "champion_role_id": None}
        elif champion_role:
            permissions.check_nameable(interaction, champion_role)
            permissions.check_givable(champion_role)
            changes |= {"champion": True, "champion_role_id": champion_role.id}
        elif champion:
            changes["champion"] = True
        if changes:
            settings = await moderation.change_settings(guild_id, **changes)
        else:
            settings = await moderation.settings(guild_id)
        locale = await self.game.language_of(guild_id)
        with speaking(interaction.locale.value, locale):
            await reply(interaction, settings_text(settings, locale, changed=bool(changes)))

    @settings.autocomplete("language")
    async def _languages(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return [
            app_commands.Choice(name=own_name(locale), value=locale)
            for locale in locales()
            if _unaccented(typed) in _unaccented(f"{own_name(locale)} {locale}")
        ][:MOST_CHOICES]


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
