"""Looks up a server's lists, the bundled themes behind them, and the queue for the daily."""

import unicodedata
from collections.abc import Collection
from datetime import date
from random import Random

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dailies.calendar import local_day
from gridhunt.bot.game.languages import Languages
from gridhunt.bot.game.lists import themes as bundled
from gridhunt.bot.model.limits import LONGEST_NAME
from gridhunt.bot.model.lists import Queued, WordList
from gridhunt.bot.model.refusals.lists import NoSuchList
from gridhunt.bot.store import lists, previews, rounds, schedules, servers
from gridhunt.bot.store.database.sql import Reader
from gridhunt.bot.store.database.writer import Database
from gridhunt.engine import BadInput


class Library:
    def __init__(
        self, database: Database, clock: Clock, chance: Random, languages: Languages
    ) -> None:
        self._database = database
        self._clock = clock
        self._chance = chance
        self._languages = languages

    async def names(self, guild_id: int, *, themes: bool) -> dict[str, str]:
        """By key: the server's own lists, then the themes that none of them stands in for."""
        own = await lists.names(self._database, guild_id)
        offered = await self._themes_of(guild_id) if themes else {}
        return own | {key: name for key, name in offered.items() if key_for(name) not in own}

    async def named(self, guild_id: int, name: str) -> WordList:
        found = await self.by_key(guild_id, key_for(name)) or bundled.named(
            name, await self._languages.of_server(self._database, guild_id)
        )
        if found is None:
            raise BadInput(NoSuchList(name[:LONGEST_NAME]))
        return found

    async def by_key(self, guild_id: int, key: str) -> WordList | None:
        if bundled.exists(key):
            return bundled.as_list(key)
        return await lists.named(self._database, guild_id, key)

    async def freshest_theme(self, guild_id: int) -> WordList:
        """The theme that this server has gone longest without, unless a daily needs it."""
        last_played = await lists.last_played(self._database, guild_id)
        reserved = await self.reserved(guild_id)
        promised = await previews.lists_promised(self._database, guild_id)
        themes = await self._themes_of(guild_id)
        keys = self._chance.sample(list(themes), len(themes))
        key = min(keys, key=lambda key: (key in reserved, key in promised, last_played.get(key, 0)))
        return bundled.as_list(key)

    async def reserved(self, guild_id: int) -> Collection[str]:
        """The keys of the lists that a quick round would spoil."""
        queued = {queued.list_key for queued in await self.queue(self._database, guild_id)}
        marked = await lists.only_for_dailies(self._database, guild_id)
        return queued | marked | await rounds.lists_in_open_dailies(self._database, guild_id)

    async def queue(self, db: Reader, guild_id: int) -> list[Queued]:
        """What is still to be played, in the order in which it was queued."""
        queue = await lists.queue(db, guild_id)
        if not any(queued.day for queued in queue):
            return queue
        first_day = await self.first_open_day(db, guild_id)
        return [queued for queued in queue if not queued.day or queued.day >= first_day]

    async def today(self, db: Reader, guild_id: int) -> date:
        return local_day(self._clock.now(), (await servers.timezones(db, [guild_id]))[guild_id])

    async def first_open_day(self, db: Reader, guild_id: int) -> date:
        """The earliest day for which some channel has yet to get its puzzle."""
        days = [
            max(schedule.next_day, local_day(self._clock.now(), schedule.timezone))
            for schedule in await schedules.of_server(db, guild_id)
        ]
        return min(days) if days else await self.today(db, guild_id)

    async def _themes_of(self, guild_id: int) -> dict[str, str]:
        return bundled.names_by_key(await self._languages.of_server(self._database, guild_id))


def key_for(name: str) -> str:
    return one_line(name).casefold()


def one_line(text: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))
