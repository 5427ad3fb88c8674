"""A `date` option: suggestions as it is typed, and a question when it could be two days."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from discord import Interaction, app_commands

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.commands.answering import choices, place_of, reply
from gridhunt.bot.chat.commands.languages import members_locale
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.wording.refusals import refusal_text
from gridhunt.bot.chat.wording.text import plain
from gridhunt.bot.game import Game
from gridhunt.bot.model.refusals.moderating import AmbiguousDay
from gridhunt.engine import BadInput
from gridhunt.engine.translation import dated, speaking

DAYS_OFFERED = 14


@asynccontextmanager
async def asking_which_day(
    interaction: Interaction, action: Action, detail: object
) -> AsyncIterator[None]:
    """A press then brings the day as 2027-03-04, a colon, and `detail`."""
    try:
        yield
    except BadInput as error:
        if not isinstance(problem := error.problem, AmbiguousDay):
            raise
        buttons = controls.day_buttons([problem.earlier, problem.later], action, detail)
        await reply(interaction, plain(refusal_text(problem)), buttons)


async def day_choices(
    game: Game, interaction: Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    async def spelled_out() -> list[tuple[str, str]]:
        guild_id = place_of(interaction)[0]
        with speaking(await members_locale(game, interaction)) as locale:
            if not typed.strip():
                first = await game.queue.first_open_day(guild_id)
                days = [first + timedelta(ahead) for ahead in range(DAYS_OFFERED)]
            else:
                try:
                    days = [await game.queue.read_day(guild_id, typed, locale)]
                except BadInput as error:
                    if not isinstance(error.problem, AmbiguousDay):
                        raise
                    days = [error.problem.earlier, error.problem.later]
            return [(dated(day, "full"), day.isoformat()) for day in days]

    return await choices(spelled_out())
