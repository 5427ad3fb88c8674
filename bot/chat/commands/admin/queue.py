"""/wordsearch-admin list queue and unqueue."""

from discord import Interaction, app_commands

from gridhunt.bot.chat.commands.answering import answered, place_of, reply
from gridhunt.bot.chat.commands.context import Commands
from gridhunt.bot.chat.refusals import DateWithoutList
from gridhunt.bot.chat.wording.admin import queue as wording
from gridhunt.bot.chat.wording.text import lines
from gridhunt.engine import BadInput
from gridhunt.engine.translation import _


class Queue(Commands):
    @app_commands.command(description="Queue a list for the daily, or with no name see the queue")
    @app_commands.describe(name="The list", date="Such as 2027-03-14, tomorrow or friday")
    @answered
    async def queue(
        self, interaction: Interaction, name: str | None = None, date: str | None = None
    ) -> None:
        guild_id, lists = place_of(interaction)[0], self.game.queue
        if date and not name:
            raise BadInput(DateWithoutList())
        if not name:
            await reply(interaction, wording.queue_line(await lists.waiting(guild_id)))
            return
        queued = await lists.add(guild_id, name, date)
        has_daily = bool(await self.game.dailies.upcoming(guild_id))
        queue = await lists.waiting(guild_id)
        await reply(interaction, wording.list_queued(queued, queue, has_daily=has_daily))

    @app_commands.command(description="Take a list out of the daily's queue")
    @app_commands.describe(name="The list")
    @answered
    async def unqueue(self, interaction: Interaction, name: str) -> None:
        guild_id, lists = place_of(interaction)[0], self.game.queue
        await lists.remove(guild_id, name)
        await reply(
            interaction, lines(_("Done."), wording.queue_line(await lists.waiting(guild_id)))
        )

    @queue.autocomplete("name")
    @unqueue.autocomplete("name")
    async def _any_list(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await self.context.list_choices(interaction, typed)
