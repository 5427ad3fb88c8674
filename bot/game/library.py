"""A server's word lists, the bundled themes behind them, and the queue for the daily."""

import unicodedata
from collections.abc import Collection, Sequence
from datetime import date
from random import Random

from gridhunt.bot.game.calendar import local_day, read_day
from gridhunt.bot.game.clock import Clock
from gridhunt.bot.store import lists, rounds, schedules, servers
from gridhunt.bot.store.database.sql import Reader
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.bot.store.lists import Queued, WordList
from gridhunt.engine import BadInput, Entry
from gridhunt.engine.themes import theme, theme_names
from gridhunt.engine.words import language_code, spell

MOST_LISTS = 200
MOST_QUEUED = 400
LONGEST_NAME = 50
LONGEST_SECRET = 80
MOST_SECRET_LETTERS = 40


class ListExists(BadInput):
    """Asked to add a list under a name that is taken."""


def draft_list(
    name: str, entries: Sequence[Entry], language: str | None, secret: str, author_id: int | None
) -> WordList:
    """Check what a moderator gave, and make it a list."""
    name, secret, language = _one_line(name), _one_line(secret), language_code(language)
    if not 0 < len(name) <= LONGEST_NAME or name.startswith("/"):
        raise BadInput(
            f"Give the list a name of up to {LONGEST_NAME} characters, not starting with /."
        )
    if secret and not 0 < len(spell(secret, language)) <= MOST_SECRET_LETTERS:
        raise BadInput(f"A secret has 1 to {MOST_SECRET_LETTERS} letters. Reword it.")
    return WordList(_key_of(name), name, tuple(entries), language, secret, author_id)


def next_in_queue(queue: Sequence[Queued], day: date) -> Queued | None:
    """The list queued for this day, else the one that has waited longest."""
    dated = (queued for queued in queue if queued.day == day)
    return next(dated, None) or next((queued for queued in queue if queued.day is None), None)


class Library:
    def __init__(self, database: Database, clock: Clock, chance: Random) -> None:
        self._database = database
        self._clock = clock
        self._chance = chance

    async def add(self, guild_id: int, word_list: WordList, *, replace: bool = False) -> None:
        async def job(tx: Transaction) -> None:
            known = await lists.names(tx.db, guild_id)
            if word_list.key in known and not replace:
                raise ListExists(f"There is already a list called “{known[word_list.key]}”.")
            if word_list.key not in known and len(known) >= MOST_LISTS:
                raise BadInput(f"A server can keep {MOST_LISTS} lists. Remove one first.")
            await servers.enrol(tx.db, guild_id)
            await lists.save(tx.db, guild_id, word_list)

        await self._database.write(job)

    async def remove(self, guild_id: int, name: str) -> None:
        await self._database.write(lambda tx: lists.remove(tx.db, guild_id, _key_of(name)))

    async def names(self, guild_id: int, *, themes: bool, reserved: bool = True) -> list[str]:
        """The server's own lists, then the themes that none of them stands in for."""
        own = await lists.names(self._database, guild_id)
        bundled = {
            key: name for key, name in _theme_keys().items() if themes and key[1:] not in own
        }
        left_out = () if reserved else await self.reserved(guild_id)
        return [name for key, name in (own | bundled).items() if key not in left_out]

    async def named(self, guild_id: int, name: str) -> WordList:
        key = _key_of(name)
        found = await self.by_key(guild_id, key) or await self.by_key(guild_id, f"/{key}")
        if found is None:
            raise BadInput(
                f"There is no list called “{name[:LONGEST_NAME]}”. "
                "Pick one of the names offered as you type."
            )
        return found

    async def by_key(self, guild_id: int, key: str) -> WordList | None:
        if name := _theme_keys().get(key):
            return WordList(key, name, theme(name))
        return await lists.named(self._database, guild_id, key)

    async def freshest_theme(self, guild_id: int) -> WordList:
        """The theme that this server has gone longest without, unless a daily needs it."""
        last_dealt = await lists.last_dealt(self._database, guild_id)
        reserved = await self.reserved(guild_id)
        themes = _theme_keys()
        keys = self._chance.sample(list(themes), len(themes))
        key = min(keys, key=lambda key: (key in reserved, last_dealt.get(key, 0)))
        return WordList(key, themes[key], theme(themes[key]))

    async def reserved(self, guild_id: int) -> Collection[str]:
        """The keys of the lists that a quick round would spoil."""
        queued = {queued.list_key for queued in await self.queue(guild_id)}
        return queued | await rounds.lists_in_open_dailies(self._database, guild_id)

    async def queue(self, guild_id: int) -> list[Queued]:
        """What is still to be played, in the order in which it was queued."""
        queue = await lists.queue(self._database, guild_id)
        if not any(queued.day for queued in queue):
            return queue
        first_day = await self._first_open_day(self._database, guild_id)
        return [queued for queued in queue if not queued.day or queued.day >= first_day]

    async def enqueue(self, guild_id: int, name: str, when: str | None) -> Queued:
        word_list = await self.named(guild_id, name)

        async def job(tx: Transaction) -> Queued:
            day = read_day(when, await self._today(tx.db, guild_id)) if when else None
            if day and day < (first_day := await self._first_open_day(tx.db, guild_id)):
                raise BadInput(f"It is too late for {day}. The next free day is {first_day}.")
            queue = await lists.queue(tx.db, guild_id)
            if len(queue) >= MOST_QUEUED:
                raise BadInput(f"The queue holds {MOST_QUEUED} lists. Unqueue one first.")
            for queued in queue:
                if day and queued.day == day:
                    raise BadInput(f"“{queued.name}” is queued for {day}. Unqueue it first.")
            await servers.enrol(tx.db, guild_id)
            await lists.enqueue(tx.db, guild_id, word_list, day)
            return (await lists.queue(tx.db, guild_id))[-1]

        return await self._database.write(job)

    async def unqueue(self, guild_id: int, name: str) -> None:
        async def job(tx: Transaction) -> None:
            queue = await lists.queue(tx.db, guild_id)
            places = [queued for queued in queue if _key_of(queued.name) == _key_of(name)]
            if not places:
                raise BadInput(f"“{name[:LONGEST_NAME]}” is not in the queue.")
            for queued in places:
                await lists.dequeue(tx.db, guild_id, queued.position)

        await self._database.write(job)

    async def _today(self, db: Reader, guild_id: int) -> date:
        return local_day(self._clock.now(), (await servers.timezones(db, [guild_id]))[guild_id])

    async def _first_open_day(self, db: Reader, guild_id: int) -> date:
        """The earliest day for which some channel has yet to get its puzzle."""
        days = [
            max(schedule.next_day, local_day(self._clock.now(), schedule.timezone))
            for schedule in await schedules.of_server(db, guild_id)
        ]
        return min(days) if days else await self._today(db, guild_id)


def _theme_keys() -> dict[str, str]:
    return {f"/{_key_of(name)}": name for name in theme_names()}


def _key_of(name: str) -> str:
    return _one_line(name).casefold()


def _one_line(text: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))
