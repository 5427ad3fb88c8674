"""Whose language an answer is in, and the commands' descriptions in each of Discord's."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from discord import Interaction, Locale

from gridhunt.bot.chat.undocumented import RegisteredGroup
from gridhunt.bot.game import Game
from gridhunt.bot.model.operating.outages import StoreUnavailable
from gridhunt.engine.translation import ENGLISH, bundled_locale, locales, sentences_in

LOOK_UP_SECONDS = 0.5  # A form cannot be put off while the database is slow.


async def members_locale(game: Game, interaction: Interaction) -> str | None:
    """For a private answer: the member's own language where we have it, else the server's."""
    if own := bundled_locale(interaction.locale.value):
        return own
    if interaction.guild_id:
        with suppress(TimeoutError, StoreUnavailable):
            async with asyncio.timeout(LOOK_UP_SECONDS):
                return await game.language_of(interaction.guild_id)
    return interaction.guild_locale.value if interaction.guild_locale else None


class Localised(RegisteredGroup):
    """Brings its own translations, since a tree has one translator and that may be a host's."""

    def complete(self, payload: dict[str, Any]) -> None:
        for locale in set(locales()) - {ENGLISH}:
            translations = sentences_in(locale, "command", "choice")
            tags = [tag.value for tag in Locale if bundled_locale(tag.value) == locale]
            for context, part, field in translatable_parts(payload):
                if translation := translations.get((context, part[field])):
                    key = f"{field}_localizations"
                    part[key] = dict.fromkeys(tags, translation) | part.get(key, {})


def translatable_parts(payload: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any], str]]:
    """Each description and choice: its context in the catalogues, what holds it, and its field."""
    yield "command", payload, "description"
    for choice in payload.get("choices", ()):
        yield "choice", choice, "name"
    for option in payload.get("options", ()):
        yield from translatable_parts(option)
