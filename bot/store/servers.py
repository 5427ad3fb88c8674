"""Servers: their calendars, and whether the bot is still in them."""

from collections.abc import Collection
from zoneinfo import ZoneInfo

from gridhunt.bot.store.database.sql import Reader, Session, among


async def enrol(db: Session, guild_id: int) -> None:
    await db.execute("INSERT INTO servers (guild_id) VALUES ($1) ON CONFLICT DO NOTHING", guild_id)


async def timezones(db: Reader, guild_ids: Collection[int]) -> dict[int, ZoneInfo]:
    """Each server's calendar: UTC until it sets up a daily."""
    rows = await db.fetch(
        f"SELECT guild_id, timezone FROM servers WHERE guild_id IN {among(guild_ids)}"
    )
    names = dict.fromkeys(guild_ids, "UTC") | {row[0]: row[1] for row in rows}
    return {guild_id: ZoneInfo(name) for guild_id, name in names.items()}


async def set_timezone(db: Session, guild_id: int, timezone: str) -> None:
    await db.execute("UPDATE servers SET timezone = $2 WHERE guild_id = $1", guild_id, timezone)


async def removals(db: Reader) -> dict[int, float | None]:
    """Every server, with the time at which it removed the bot."""
    rows = await db.fetch("SELECT guild_id, removed_at FROM servers")
    return {row[0]: row[1] for row in rows}


async def mark_removed(db: Session, guild_id: int, now: float) -> None:
    await db.execute(
        "UPDATE servers SET removed_at = $2 WHERE guild_id = $1 AND removed_at IS NULL",
        guild_id,
        now,
    )


async def mark_present(db: Session, guild_id: int) -> None:
    await db.execute("UPDATE servers SET removed_at = NULL WHERE guild_id = $1", guild_id)
