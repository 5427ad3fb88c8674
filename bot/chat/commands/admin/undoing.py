"""/wordsearch-admin void, and the buttons that follow it and `daily off`."""

from datetime import UTC, datetime

from discord import Interaction, app_commands, ui
from discord.utils import MISSING

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.commands.admin.lists import Choices
from gridhunt.bot.chat.commands.answering import (
    MOST_CHOICES,
    answered,
    choices,
    place_of,
    reply,
    update,
)
from gridhunt.bot.chat.commands.context import Commands
from gridhunt.bot.chat.commands.languages import members_locale
from gridhunt.bot.chat.commands.router import Press
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.refusals import RoundNotPicked
from gridhunt.bot.chat.wording.admin import undoing as wording
from gridhunt.bot.model.rounds import Round
from gridhunt.engine import BadInput
from gridhunt.engine.translation import dated, pgettext, speaking


class Undoing(Commands):
    def presses(self) -> dict[Action, Press]:
        return {
            Action.VOID: self._confirmed,
            Action.NEW_DAILY: self._replace,
            Action.TAKE_ROLE: self._take_role,
        }

    @app_commands.command(description="Take a spoiled round out of all standings, for good")
    @app_commands.describe(round="The default is this channel's latest, after asking")
    @answered
    async def void(self, interaction: Interaction, round: str | None = None) -> None:
        self.context.moderators.admit(interaction)
        if not round:
            latest, played = await self.game.moderation.round_to_void(place_of(interaction)[1])
            buttons = controls.confirmation(pgettext("button", "Void"), Action.VOID, latest.id)
            await reply(interaction, wording.ask_to_void(latest, played=played), buttons)
        elif round.isascii() and round.isdigit() and len(round) < 18:
            await reply(interaction, *await self._void(interaction, int(round)))
        else:
            raise BadInput(RoundNotPicked())

    @void.autocomplete("round")
    async def _rounds(self, interaction: Interaction, typed: str) -> Choices:
        async def matching() -> list[tuple[str, str]]:
            return [
                (
                    _as_choice(r),
                    str(r.id),
                )
                for r in await self.game.moderation.recent_rounds(
                    place_of(interaction)[1], 4 * MOST_CHOICES
                )
                if typed.casefold() in r.title.casefold()
            ]

        with speaking(await members_locale(self.game, interaction)):
            return await choices(matching())

    async def _confirmed(self, interaction: Interaction, round_id: str) -> None:
        await self.context.moderators.check(interaction)
        await update(interaction, *await self._void(interaction, int(round_id)))

    async def _void(self, interaction: Interaction, round_id: int) -> tuple[str, ui.View]:
        round = await self.game.moderation.void(place_of(interaction)[1], round_id)
        can_replace = await self.game.undoing.can_replace(round)
        buttons = controls.replacement_buttons(round) if can_replace else MISSING
        return wording.voided(round, can_replace=can_replace), buttons

    async def _replace(self, interaction: Interaction, round_id: str) -> None:
        await self.context.moderators.check(interaction)
        channel_id = place_of(interaction)[1]
        self.context.check_can_post(interaction, channel_id)
        round = await self.game.undoing.replace(channel_id, int(round_id))
        link = await self.context.link_when_posted(round)
        await update(interaction, wording.replaced(round, link))

    async def _take_role(self, interaction: Interaction, detail: str) -> None:
        await self.context.moderators.check(interaction)
        guild_id, channel_id, outbox = place_of(interaction)[0], int(detail), self.context.outbox
        await self.game.undoing.give_no_role(channel_id)
        outbox.retry_refused(guild_id)
        await outbox.winner_roles.take_in_channel(guild_id, channel_id)
        held = await self.game.undoing.roles_left(guild_id, channel_id)
        buttons = controls.role_buttons(channel_id) if held else None
        await update(interaction, wording.role_taken(held), buttons)


def _as_choice(round: Round) -> str:
    opened = datetime.fromtimestamp(round.opened_at, UTC)
    return f"{dated(opened.date())} {opened:%H:%M} UTC, {round.title}"
