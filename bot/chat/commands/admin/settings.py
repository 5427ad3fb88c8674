"""/wordsearch-admin settings."""

import unicodedata
from typing import Literal

import discord
from discord import Interaction, app_commands

from gridhunt.bot.chat import permissions
from gridhunt.bot.chat.commands.answering import MOST_CHOICES, answered, place_of, reply_pages
from gridhunt.bot.chat.commands.context import Commands
from gridhunt.bot.chat.refusals import CannotAlert
from gridhunt.bot.chat.wording.admin.settings import settings_text
from gridhunt.bot.chat.wording.faults import to_mend
from gridhunt.bot.chat.wording.text import paged
from gridhunt.bot.model.servers import Starters
from gridhunt.bot.model.standings import Counted
from gridhunt.engine import BadInput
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
        pin="Pin each daily while it is open",
        alerts="A channel in which I say when something needs doing",
        alerts_off="Stop the alerts",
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
        pin: bool | None = None,
        alerts: discord.TextChannel | discord.Thread | None = None,
        alerts_off: bool = False,
    ) -> None:
        await self.context.moderators.require(interaction)
        guild_id, moderation = place_of(interaction)[0], self.game.moderation
        changes: dict[str, object] = {}
        if language:
            changes["language"] = translated_locale(language)
        if standings:
            changes["standings"] = Counted(standings)
        if quick_rounds:
            changes["quick_rounds"] = Starters(quick_rounds)
        if pin is not None:
            changes["pin"] = pin
        if alerts_off:
            changes["alerts_channel_id"] = None
        elif alerts:
            self._check_can_alert(interaction, alerts.id)
            changes["alerts_channel_id"] = alerts.id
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
        if pin is not None:
            self.context.outbox.pins.review(guild_id)
        plan = await self.game.dailies.upcoming(guild_id) if settings.pin else []
        missing = {
            channel_id: permissions.missing_for(interaction, channel_id, permissions.TO_PIN)
            for channel_id in (upcoming.schedule.channel_id for upcoming in plan)
        }
        locale = await self.game.language_of(guild_id)
        with speaking(interaction.locale.value, locale):
            text = settings_text(settings, locale, changed=bool(changes))
            await reply_pages(interaction, paged([text, *to_mend(missing)]))

    def _check_can_alert(self, interaction: Interaction, channel_id: int) -> None:
        permissions.check_moderates(interaction, channel_id)
        obstacles = self.context.outbox.requests.obstacles
        if obstacle := obstacles.beyond_permissions(interaction, channel_id):
            raise BadInput(obstacle)
        if names := permissions.missing_for(interaction, channel_id, permissions.TO_POST):
            raise BadInput(CannotAlert(names))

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
