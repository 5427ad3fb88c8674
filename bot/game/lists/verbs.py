"""`game.lists`: what moderators do with word lists and the queue."""

from collections.abc import Sequence

from gridhunt.bot.game.lists.library import Library, key_for, one_line
from gridhunt.bot.game.lists.puzzle_maker import PuzzleMaker
from gridhunt.bot.game.lists.readers import note_reader
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.model.limits import LONGEST_NAME, MOST_LISTS, MOST_SECRET_LETTERS
from gridhunt.bot.model.lists import WordList
from gridhunt.bot.model.refusals.lists import (
    BadListName,
    BadSecret,
    ListExists,
    TooManyLists,
)
from gridhunt.bot.model.rounds import Setup
from gridhunt.bot.store import lists, servers
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.engine import BadInput, Entry, Puzzle
from gridhunt.engine.words import language_code, spell


def checked_list(
    name: str, entries: Sequence[Entry], language: str | None, secret: str, author_id: int | None
) -> WordList:
    """Check what a moderator gave, and make it a list."""
    name, secret, language = one_line(name), one_line(secret), language_code(language)
    if not 0 < len(name) <= LONGEST_NAME or name.startswith("/"):
        raise BadInput(BadListName())
    if secret and not 0 < len(spell(secret, language)) <= MOST_SECRET_LETTERS:
        raise BadInput(BadSecret())
    return WordList(key_for(name), name, tuple(entries), language, secret, author_id)


class Lists:
    def __init__(
        self, database: Database, open_rounds: OpenRounds, library: Library, maker: PuzzleMaker
    ) -> None:
        self._database = database
        self._open_rounds = open_rounds
        self._library = library
        self._maker = maker

    async def add(self, guild_id: int, word_list: WordList, *, replace: bool = False) -> None:
        async def job(tx: Transaction) -> None:
            known = await lists.names(tx.db, guild_id)
            if word_list.key in known and not replace:
                raise BadInput(ListExists(known[word_list.key]))
            if word_list.key not in known and len(known) >= MOST_LISTS:
                raise BadInput(TooManyLists())
            await servers.enrol(tx.db, guild_id)
            await lists.save(tx.db, guild_id, word_list)
            if word_list.author_id:
                await note_reader(
                    tx, self._open_rounds, guild_id, word_list.key, word_list.author_id
                )

        await self._database.write(job)

    async def remove(self, guild_id: int, name: str) -> None:
        await self._database.write(lambda tx: lists.remove(tx.db, guild_id, key_for(name)))

    async def named(self, guild_id: int, name: str, shown_to: int | None = None) -> WordList:
        """Whoever is shown its words does not rank in the dailies that are made from it."""
        word_list = await self._library.named(guild_id, name)
        if shown_to:
            await self._database.write(
                lambda tx: note_reader(tx, self._open_rounds, guild_id, word_list.key, shown_to)
            )
        return word_list

    async def names(self, guild_id: int, *, themes: bool, reserved: bool = True) -> list[str]:
        """`reserved` takes in the lists that a quick round would spoil."""
        names = await self._library.names(guild_id, themes=themes)
        left_out = () if reserved else await self._library.reserved(guild_id)
        return [name for key, name in names.items() if key not in left_out]

    async def sample(self, guild_id: int, word_list: WordList) -> Puzzle:
        """A puzzle such as the list will give, which is never played."""
        new = await self._maker.from_list(Setup(guild_id=guild_id, channel_id=0), word_list)
        return new.answers.puzzle

    async def lays_out_quickly(self, guild_id: int, word_list: WordList, sample: Puzzle) -> bool:
        """Whether players of this list will get grids of their own without a wait."""
        return await self._maker.lays_out_quickly(guild_id, word_list, sample)
