"""/wordsearch-admin list queue and unqueue."""

from discord import Interaction, app_commands

from gridhunt.bot.chat.commands.answering import (
    answered,
    choices,
    place_of,
    reply,
    reply_pages,
    update,
)
from gridhunt.bot.chat.commands.context import Commands
from gridhunt.bot.chat.commands.dates import asking_which_day, day_choices
from gridhunt.bot.chat.commands.router import Press
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.refusals import DateWithoutList, NothingToUnqueue
from gridhunt.bot.chat.wording.admin import queue as wording
from gridhunt.bot.model.limits import LONGEST_NAME, MOST_QUEUED
from gridhunt.engine import BadInput
from gridhunt.engine.translation import spoken_locale

Choices = list[app_commands.Choice[str]]


class Queue(Commands):
    def presses(self) -> dict[Action, Press]:
        return {Action.QUEUE_ON: self._queue_on, Action.UNQUEUE_ON: self._unqueue_on}

    @app_commands.command(description="Queue a list for the daily, or with no name see the queue")
    @app_commands.describe(
        name="The list",
        date="Such as Oct 31, tomorrow or next friday. The default is the first free day",
        days="How many days it plays for: 7 fills a week",
    )
    @answered
    async def queue(
        self,
        interaction: Interaction,
        name: str | None = None,
        date: str | None = None,
        days: app_commands.Range[int, 1, MOST_QUEUED] | None = None,
    ) -> None:
        self.context.moderators.admit(interaction)
        guild_id = place_of(interaction)[0]
        if name:
            name = (await self.game.lists.named(guild_id, name)).name
            async with asking_which_day(interaction, Action.QUEUE_ON, f"{days or 0}:{name}"):
                await reply(interaction, await self._add(guild_id, name, date, days))
        elif date or days:
            raise BadInput(DateWithoutList())
        else:
            queue = await self.game.queue.waiting(guild_id)
            has_daily = bool(await self.game.dailies.upcoming(guild_id))
            await reply_pages(interaction, wording.queue_pages(queue, has_daily=has_daily))

    @app_commands.command(description="Take a list, or one day's, out of the daily's queue")
    @app_commands.describe(name="The list", date="Only this day. Such as Oct 31 or friday")
    @answered
    async def unqueue(
        self, interaction: Interaction, name: str | None = None, date: str | None = None
    ) -> None:
        self.context.moderators.admit(interaction)
        if not (name or date):
            raise BadInput(NothingToUnqueue())
        guild_id = place_of(interaction)[0]
        async with asking_which_day(interaction, Action.UNQUEUE_ON, (name or "")[:LONGEST_NAME]):
            await reply(interaction, await self._remove(guild_id, name, date))

    @queue.autocomplete("name")
    async def _any_list(self, interaction: Interaction, typed: str) -> Choices:
        return await self.context.list_choices(interaction, typed)

    @unqueue.autocomplete("name")
    async def _queued_list(self, interaction: Interaction, typed: str) -> Choices:
        async def matching() -> list[tuple[str, str]]:
            queue = await self.game.queue.waiting(place_of(interaction)[0])
            names = dict.fromkeys(queued.name for queued in queue)
            return [(name, name) for name in names if typed.casefold() in name.casefold()]

        return await choices(matching())

    @queue.autocomplete("date")
    @unqueue.autocomplete("date")
    async def _days(self, interaction: Interaction, typed: str) -> Choices:
        return await day_choices(self.game, interaction, typed)

    async def _queue_on(self, interaction: Interaction, detail: str) -> None:
        await self.context.moderators.check(interaction)
        day, days, name = detail.split(":", 2)
        await update(
            interaction, await self._add(place_of(interaction)[0], name, day, int(days) or None)
        )

    async def _unqueue_on(self, interaction: Interaction, detail: str) -> None:
        await self.context.moderators.check(interaction)
        day, name = detail.split(":", 1)
        await update(interaction, await self._remove(place_of(interaction)[0], name, day))

    async def _add(self, guild_id: int, name: str, when: str | None, days: int | None) -> str:
        added = await self.game.queue.add(guild_id, name, when, days, spoken_locale())
        has_daily = bool(await self.game.dailies.upcoming(guild_id))
        queue = await self.game.queue.waiting(guild_id)
        shortage = await self.game.queue.shortage(guild_id, name)
        return wording.list_queued(added, shortage, queue, has_daily=has_daily)

    async def _remove(self, guild_id: int, name: str | None, when: str | None) -> str:
        removed = await self.game.queue.remove(guild_id, name or None, when, spoken_locale())
        return wording.list_unqueued(removed, await self.game.queue.waiting(guild_id))
