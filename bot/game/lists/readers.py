"""Whoever has seen a daily's words beforehand is an insider in it: they play, but do not rank."""

from collections.abc import Collection
from datetime import date, timedelta

from gridhunt.bot.game.open_rounds import OpenRound, OpenRounds
from gridhunt.bot.game.standings.points import make_insider
from gridhunt.bot.model.limits import DAYS_REMEMBERED
from gridhunt.bot.model.lists import WordList
from gridhunt.bot.store import servers
from gridhunt.bot.store.database.writer import Transaction
from gridhunt.bot.store.standings import unranked

_REMEMBERED = timedelta(days=DAYS_REMEMBERED)


async def note_reader(
    tx: Transaction, open_rounds: OpenRounds, guild_id: int, list_key: str, user_id: int
) -> None:
    """Of one of the server's own lists. That holds for all its dailies."""
    await servers.enrol(tx.db, guild_id)
    await unranked.note_reader(tx.db, guild_id, list_key, user_id)
    for play in await _open_dailies(tx, open_rounds, guild_id, list_key):
        await _unrank(tx, open_rounds, play, user_id)


async def note_shown(
    tx: Transaction,
    open_rounds: OpenRounds,
    guild_id: int,
    word_list: WordList,
    user_id: int,
    today: date,
) -> None:
    """A bundled theme is no secret and comes round for ever, so a look at it counts for a while."""
    if word_list.is_theme:
        words, last = {entry.word for entry in word_list.entries}, today + _REMEMBERED
        await _note_words(tx, open_rounds, guild_id, word_list.key, user_id, words, (last, last))
    else:
        await note_reader(tx, open_rounds, guild_id, word_list.key, user_id)


async def note_previewed(
    tx: Transaction,
    open_rounds: OpenRounds,
    guild_id: int,
    list_key: str,
    user_id: int,
    words: Collection[str],
    day: date,
) -> None:
    """It goes by the words, which a change to the queue or the list can move to another day."""
    await _note_words(tx, open_rounds, guild_id, list_key, user_id, words, (day, day + _REMEMBERED))


async def _note_words(
    tx: Transaction,
    open_rounds: OpenRounds,
    guild_id: int,
    list_key: str,
    user_id: int,
    words: Collection[str],
    days: tuple[date, date],
) -> None:
    await servers.enrol(tx.db, guild_id)
    await unranked.note_seen(tx.db, guild_id, list_key, user_id, words, days)
    for play in await _open_dailies(tx, open_rounds, guild_id, list_key):
        if any(word in words for word in play.answers.puzzle.key):
            await _unrank(tx, open_rounds, play, user_id)


async def _open_dailies(
    tx: Transaction, open_rounds: OpenRounds, guild_id: int, list_key: str
) -> list[OpenRound]:
    plays = await open_rounds.current_in_server(tx, guild_id)
    return [play for play in plays if play.round.mode.is_daily and play.round.list_key == list_key]


async def _unrank(tx: Transaction, open_rounds: OpenRounds, play: OpenRound, user_id: int) -> None:
    """Unless the player had finished before looking."""
    play = await open_rounds.unalias(tx, play, [user_id])
    if user_id not in play.insiders and not play.has_finished(user_id):
        await make_insider(tx.db, play.round, user_id)
        open_rounds.distrust(play)
