"""`game.lists`: what moderators do with word lists and the queue."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gridhunt.bot.game.lists.library import Library, key_for, one_line
from gridhunt.bot.game.lists.merging import merged
from gridhunt.bot.game.lists.puzzle_maker import PuzzleMaker
from gridhunt.bot.game.lists.readers import note_reader, note_shown
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.game.work.jobs import Jobs
from gridhunt.bot.model.limits import LONGEST_NAME, MOST_LISTS, MOST_SECRET_LETTERS
from gridhunt.bot.model.lists import Edited, WordList
from gridhunt.bot.model.refusals.lists import (
    BadListName,
    BadSecret,
    ListChanged,
    ListExists,
    ThemeNotEditable,
    TooManyLists,
)
from gridhunt.bot.model.rounds import Setup
from gridhunt.bot.store import lists, servers
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.engine import BadInput, Entry, Puzzle
from gridhunt.engine.lists import FOR_ROUNDS, write_list, write_workbook
from gridhunt.engine.words import language_code, spell

MOST_IN_A_SHORT_JOB = 1000  # entries


def checked_list(
    name: str,
    entries: Sequence[Entry],
    language: str | None,
    secret: str,
    author_id: int | None,
    replacing: WordList | None = None,
) -> WordList:
    """Check what a moderator gave, and make it a list. What they left out stays as it was."""
    if replacing:
        language, secret = language or replacing.language, secret or replacing.secret
    for_dailies = replacing is not None and replacing.for_dailies
    name, secret, language = one_line(name), one_line(secret), language_code(language)
    if not 0 < len(name) <= LONGEST_NAME or name.startswith("/"):
        raise BadInput(BadListName())
    if secret and not 0 < len(spell(secret, language)) <= MOST_SECRET_LETTERS:
        raise BadInput(BadSecret())
    return WordList(key_for(name), name, tuple(entries), language, secret, author_id, for_dailies)


class Lists:
    def __init__(
        self,
        database: Database,
        open_rounds: OpenRounds,
        library: Library,
        maker: PuzzleMaker,
        jobs: Jobs,
    ) -> None:
        self._jobs = jobs
        self._database = database
        self._open_rounds = open_rounds
        self._library = library
        self._maker = maker

    async def add(
        self, guild_id: int, word_list: WordList, *, replacing: WordList | None = None
    ) -> None:
        """`replacing` is the list of that name as the moderator was told of it."""

        async def job(tx: Transaction) -> None:
            known = await lists.names(tx.db, guild_id)
            if word_list.key in known:
                if replacing is None:
                    raise BadInput(ListExists(known[word_list.key]))
                stored = await lists.named(tx.db, guild_id, word_list.key)
                if stored and stored.version != replacing.version:
                    raise BadInput(ListChanged(stored.name))
            elif len(known) >= MOST_LISTS:
                raise BadInput(TooManyLists())
            await servers.enrol(tx.db, guild_id)
            await lists.save(tx.db, guild_id, word_list)
            if word_list.author_id:
                await note_reader(
                    tx, self._open_rounds, guild_id, word_list.key, word_list.author_id
                )

        async with self._maker.turn(guild_id):
            await self._database.write(job)

    async def to_edit(self, guild_id: int, name: str, editor_id: int) -> WordList:
        word_list = await self._library.named(guild_id, name)
        if word_list.is_theme:
            raise BadInput(ThemeNotEditable(word_list.name))
        await self._database.write(
            lambda tx: note_reader(tx, self._open_rounds, guild_id, word_list.key, editor_id)
        )
        return word_list

    async def edit(
        self, guild_id: int, opened: WordList, wanted: WordList, editor_id: int
    ) -> Edited:
        """Make the changes that lead from `opened` to `wanted`, and keep those of others."""

        async def job(tx: Transaction) -> None:
            new = edited.after
            if new.key != opened.key:
                if taken := (await lists.names(tx.db, guild_id)).get(new.key):
                    raise BadInput(ListExists(taken))
                for play in await self._open_rounds.current_in_server(tx, guild_id):
                    if play.round.list_key == opened.key:
                        play.round = replace(play.round, list_key=new.key)
            await lists.revise(tx.db, guild_id, opened.key, new)
            await note_reader(tx, self._open_rounds, guild_id, new.key, editor_id)

        async with self._maker.turn(guild_id):
            stored = await self.own(guild_id, opened.name)
            if stored is None:
                raise BadInput(ListChanged(opened.name))
            merge = partial(merged, opened, wanted, stored)
            edited = await self._jobs.do(guild_id, merge, short=_are_short(wanted, stored))
            await self.sample(guild_id, edited.after)  # It refuses what cannot be laid out.
            await self._database.write(job)
        return edited

    async def remove(self, guild_id: int, name: str) -> None:
        async with self._maker.turn(guild_id):
            await self._database.write(lambda tx: lists.remove(tx.db, guild_id, key_for(name)))

    async def own(self, guild_id: int, name: str) -> WordList | None:
        """Never a theme."""
        return await lists.named(self._database, guild_id, key_for(name))

    async def named(self, guild_id: int, name: str, shown_to: int | None = None) -> WordList:
        """Whoever is shown its words does not rank in the dailies that are made from it."""
        word_list = await self._library.named(guild_id, name)
        if shown_to:
            today = await self._library.today(self._database, guild_id)
            await self._database.write(
                lambda tx: note_shown(tx, self._open_rounds, guild_id, word_list, shown_to, today)
            )
        return word_list

    async def as_file(self, guild_id: int, word_list: WordList) -> str | bytes:
        """Text that reads back the same, or a workbook if text would pass the limit on files."""
        job = partial(_as_file, word_list)
        return await self._jobs.do(guild_id, job, short=_are_short(word_list))

    async def names(self, guild_id: int, *, themes: bool, reserved: bool = True) -> list[str]:
        """`reserved` takes in the lists that a quick round would spoil."""
        names = await self._library.names(guild_id, themes=themes)
        left_out = () if reserved else await self._library.reserved(guild_id)
        return [name for key, name in names.items() if key not in left_out]

    async def is_reserved(self, guild_id: int, key: str) -> bool:
        return key in await self._library.reserved(guild_id)

    async def sample(self, guild_id: int, word_list: WordList) -> Puzzle:
        """A puzzle such as the list will give, which is never played."""
        new = await self._maker.from_list(Setup(guild_id=guild_id, channel_id=0), word_list)
        return new.answers.puzzle

    async def lays_out_quickly(self, guild_id: int, word_list: WordList, sample: Puzzle) -> bool:
        """Whether players of this list will get grids of their own without a wait."""
        return await self._maker.lays_out_quickly(guild_id, word_list, sample)


def _as_file(word_list: WordList) -> str | bytes:
    text = write_list(word_list.entries, language=word_list.language)
    fits = len(text.encode(errors="replace")) <= FOR_ROUNDS.file_bytes
    return text if fits else write_workbook(word_list.entries)


def _are_short(*word_lists: WordList) -> bool:
    return all(len(one.entries) <= MOST_IN_A_SHORT_JOB for one in word_lists)
