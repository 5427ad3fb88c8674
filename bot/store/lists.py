"""A server's word lists, which of their words are played, and the queue for the daily."""

import json
from collections.abc import Iterable
from datetime import date

from gridhunt.bot.model.lists import Queued, WordList
from gridhunt.bot.store.database.sql import Reader, Session, next_number
from gridhunt.bot.store.puzzle_json import entries_from, entries_json


async def save(db: Session, guild_id: int, new: WordList) -> None:
    """Add or replace a list. It takes the place in the queue of a list or theme of its name."""
    await db.execute(
        "UPDATE queue SET list_key = $2 WHERE guild_id = $1 AND list_key = $3",
        guild_id,
        new.key,
        f"/{new.key}",
    )
    await _delete_from(db, ("lists", "deals"), guild_id, new.key)
    await _insert(db, guild_id, new)


async def revise(db: Session, guild_id: int, key: str, new: WordList) -> None:
    """Change a list, perhaps its name too. It keeps its played words, queue and readers."""
    await _delete_from(db, ("lists",), guild_id, key)
    await _insert(db, guild_id, new)
    if new.key != key:
        await _delete_from(db, ("deals", "list_readers"), guild_id, new.key)
        for table in "deals", "list_readers", "seen_words", "queue", "previews", "rounds":
            await db.execute(
                f"UPDATE {table} SET list_key = $3 WHERE guild_id = $1 AND list_key = $2",
                guild_id,
                key,
                new.key,
            )
    await db.execute(
        "UPDATE queue SET name = $3 WHERE guild_id = $1 AND list_key = $2",
        guild_id,
        new.key,
        new.name,
    )


async def remove(db: Session, guild_id: int, key: str) -> None:
    tables = "lists", "deals", "queue", "previews", "list_readers", "seen_words"
    await _delete_from(db, tables, guild_id, key)


async def named(db: Reader, guild_id: int, key: str) -> WordList | None:
    rows = await db.fetch(
        "SELECT name, entries, language, secret, author_id, for_dailies FROM lists"
        " WHERE guild_id = $1 AND list_key = $2",
        guild_id,
        key,
    )
    for name, entries, language, secret, author_id, for_dailies in rows:
        return WordList(
            key, name, entries_from(entries), language, secret, author_id, bool(for_dailies)
        )
    return None


async def names(db: Reader, guild_id: int) -> dict[str, str]:
    """Each list's name, by key."""
    rows = await db.fetch("SELECT list_key, name FROM lists WHERE guild_id = $1", guild_id)
    return dict(sorted((key, name) for key, name in rows))


async def only_for_dailies(db: Reader, guild_id: int) -> set[str]:
    rows = await db.fetch(
        "SELECT list_key FROM lists WHERE guild_id = $1 AND for_dailies = 1", guild_id
    )
    return {key for (key,) in rows}


async def played_words(db: Reader, guild_id: int, key: str) -> frozenset[str]:
    rows = await db.fetch(
        "SELECT words FROM deals WHERE guild_id = $1 AND list_key = $2", guild_id, key
    )
    return frozenset(json.loads(rows[0][0]) if rows else ())


async def last_played(db: Reader, guild_id: int) -> dict[str, float]:
    rows = await db.fetch("SELECT list_key, dealt_at FROM deals WHERE guild_id = $1", guild_id)
    return {row[0]: row[1] for row in rows}


async def set_played(
    db: Session, guild_id: int, key: str, words: Iterable[str], now: float
) -> None:
    await db.insert(
        "deals (guild_id, list_key, words, dealt_at)",
        [(guild_id, key, json.dumps(sorted(words)), now)],
        "ON CONFLICT (guild_id, list_key) DO UPDATE"
        " SET words = excluded.words, dealt_at = excluded.dealt_at",
    )


async def queue(db: Reader, guild_id: int) -> list[Queued]:
    rows = await db.fetch(
        "SELECT position, list_key, name, day FROM queue WHERE guild_id = $1 ORDER BY position",
        guild_id,
    )
    return [Queued(at, key, name, day and date.fromisoformat(day)) for at, key, name, day in rows]


async def enqueue(db: Session, guild_id: int, word_list: WordList, day: date | None) -> None:
    position = await next_number(db, "queue")
    await db.insert(
        "queue (guild_id, position, list_key, name, day)",
        [(guild_id, position, word_list.key, word_list.name, day and day.isoformat())],
    )


async def put_back(db: Session, guild_id: int, key: str, day: date) -> None:
    """Queue a server's own list first, unless it was queued for that very day."""
    name = (await names(db, guild_id)).get(key)
    waiting = await queue(db, guild_id)
    if name and not any((one.list_key, one.day) == (key, day) for one in waiting):
        first = min([0, *(one.position for one in waiting)]) - 1
        await db.insert(
            "queue (guild_id, position, list_key, name)", [(guild_id, first, key, name)]
        )


async def dequeue(db: Session, guild_id: int, position: int) -> None:
    await db.execute("DELETE FROM queue WHERE guild_id = $1 AND position = $2", guild_id, position)


async def _insert(db: Session, guild_id: int, new: WordList) -> None:
    settings = new.name, new.language, new.secret, new.author_id, int(new.for_dailies)
    await db.insert(
        "lists (guild_id, list_key, name, language, secret, author_id, for_dailies, entries)",
        [(guild_id, new.key, *settings, entries_json(new.entries))],
    )


async def _delete_from(db: Session, tables: Iterable[str], guild_id: int, key: str) -> None:
    for table in tables:
        await db.execute(
            f"DELETE FROM {table} WHERE guild_id = $1 AND list_key = $2", guild_id, key
        )
