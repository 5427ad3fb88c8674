"""Each server's seasons, numbered from 1."""

from collections.abc import Iterable

from gridhunt.bot.model.standings import Season
from gridhunt.bot.store.database.sql import Reader, Session, among


async def of_server(db: Reader, guild_id: int) -> list[Season]:
    """Newest first."""
    rows = await db.fetch(
        "SELECT number, name, started_at, ended_at FROM seasons WHERE guild_id = $1"
        " ORDER BY number DESC",
        guild_id,
    )
    return [Season(*row) for row in rows]


async def running(db: Reader, guild_ids: Iterable[int]) -> dict[int, int]:
    rows = await db.fetch(
        "SELECT guild_id, number FROM seasons"
        f" WHERE ended_at IS NULL AND guild_id IN {among(guild_ids)}"
    )
    return {row[0]: row[1] for row in rows}


async def add(db: Session, guild_id: int, season: Season) -> None:
    await db.insert(
        "seasons (guild_id, number, name, started_at)",
        [(guild_id, season.number, season.name, season.started_at)],
    )


async def end(db: Session, guild_id: int, now: float) -> None:
    await db.execute(
        "UPDATE seasons SET ended_at = $2 WHERE guild_id = $1 AND ended_at IS NULL", guild_id, now
    )
