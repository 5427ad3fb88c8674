"""Servers: their calendars, their faults, and whether the bot is still in them."""

from collections.abc import Collection
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from gridhunt.bot.store.database.sql import Reader, Session, among


@dataclass(frozen=True, slots=True)
class Fault:
    channel_id: int
    description: str
    happened_at: float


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


async def note_fault(db: Session, guild_id: int, fault: Fault) -> None:
    await enrol(db, guild_id)
    await db.insert(
        "faults (guild_id, channel_id, description, happened_at)",
        [(guild_id, fault.channel_id, fault.description, fault.happened_at)],
        "ON CONFLICT (guild_id, channel_id) DO UPDATE"
        " SET description = excluded.description, happened_at = excluded.happened_at",
    )


async def faults(db: Reader, guild_id: int) -> list[Fault]:
    """The last fault of each channel, newest first."""
    rows = await db.fetch(
        "SELECT channel_id, description, happened_at FROM faults WHERE guild_id = $1"
        " ORDER BY happened_at DESC",
        guild_id,
    )
    return [Fault(*row) for row in rows]
