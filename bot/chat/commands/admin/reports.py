"""/wordsearch-admin status and export."""

import asyncio
import io
import zipfile

import discord
from discord import Interaction, app_commands

from gridhunt.bot.chat import permissions
from gridhunt.bot.chat.commands.answering import (
    answered,
    place_of,
    reply,
    reply_pages,
)
from gridhunt.bot.chat.commands.context import Commands, Context
from gridhunt.bot.chat.commands.router import Press
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.refusals import ExportTooLarge
from gridhunt.bot.chat.wording.admin import status as wording
from gridhunt.bot.game import Turns
from gridhunt.engine import BadInput

ZIP_SHRINKS = 8  # about how much smaller an export gets
EXPORTS_AT_ONCE = 2  # Each is held in memory.


class Reports(Commands):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._exports = Turns(EXPORTS_AT_ONCE)

    def presses(self) -> dict[Action, Press]:
        return {Action.STATUS: self._pressed}

    @app_commands.command(description="See the schedule, what comes next, and anything to mend")
    @answered
    async def status(self, interaction: Interaction) -> None:
        await self._tell_status(interaction)

    async def _pressed(self, interaction: Interaction, detail: str) -> None:
        await self.context.moderators.require(interaction)
        await self._tell_status(interaction)

    async def _tell_status(self, interaction: Interaction) -> None:
        guild_id, here = place_of(interaction)
        plan = await self.game.dailies.upcoming(guild_id)
        settings = await self.game.moderation.settings(guild_id)
        needed: dict[int, tuple[str, ...]] = {here: permissions.TO_PLAY}
        if settings.alerts_channel_id:
            needed[settings.alerts_channel_id] = permissions.TO_POST
        for_daily = permissions.TO_PLAY + (permissions.TO_PIN if settings.pin else ())
        needed |= {upcoming.schedule.channel_id: for_daily for upcoming in plan}
        missing = {
            channel_id: permissions.missing_for(interaction, channel_id, names)
            for channel_id, names in needed.items()
        }
        queue = await self.game.queue.waiting(guild_id)
        faults = await self.game.moderation.faults(guild_id)
        self.context.outbox.retry_refused(guild_id)
        pages = wording.status_pages(plan, queue, missing, faults, self.context.access())
        await reply_pages(interaction, pages)

    @app_commands.command(description="Download this server's guesses as a spreadsheet")
    @answered
    async def export(self, interaction: Interaction) -> None:
        guild_id, limit, data = place_of(interaction)[0], interaction.filesize_limit, bytearray()
        async with self._exports.of(guild_id):
            async for page in self.game.moderation.export(guild_id):
                data += page.encode()
                if len(data) > ZIP_SHRINKS * limit:
                    raise BadInput(ExportTooLarge())
            file = await asyncio.to_thread(_as_file, bytes(data), limit)
        await reply(interaction, wording.exported(), file=file)


def _as_file(csv: bytes, limit: int) -> discord.File:
    # Without a byte-order mark, Excel takes accents for a Windows code page.
    csv = csv if csv.isascii() else "\N{ZERO WIDTH NO-BREAK SPACE}".encode() + csv
    if len(csv) <= limit:
        return discord.File(io.BytesIO(csv), "guesses.csv")
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("guesses.csv", csv)
    if zipped.tell() > limit:
        raise BadInput(ExportTooLarge())
    zipped.seek(0)
    return discord.File(zipped, "guesses.zip")
