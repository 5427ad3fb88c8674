"""The boards that we have pinned. No other pin is ever touched."""

from gridhunt.bot.model.channels.deliveries import Pin
from gridhunt.bot.store.database.sql import Reader, Session, among


async def wanted(db: Reader, guild_id: int | None) -> set[Pin]:
    """The boards of the open dailies, in servers that ask for pins."""
    which = "" if guild_id is None else f"AND servers.guild_id IN {among([guild_id])}"
    rows = await db.fetch(
        f"""
        SELECT rounds.guild_id, channel_id, message_id FROM servers
        JOIN rounds ON rounds.guild_id = servers.guild_id JOIN boards ON round_id = rounds.id
        WHERE pin = 1 AND day IS NOT NULL AND ended_at IS NULL AND message_id IS NOT NULL {which}
        """
    )
    return {Pin(*row) for row in rows}


async def ours(db: Reader, guild_id: int | None) -> dict[Pin, bool]:
    """With whether Discord has confirmed each."""
    which = "" if guild_id is None else f" WHERE guild_id IN {among([guild_id])}"
    rows = await db.fetch(f"SELECT guild_id, channel_id, message_id, confirmed FROM pins{which}")
    return {Pin(*pin): bool(confirmed) for *pin, confirmed in rows}


async def note(db: Session, pin: Pin, *, confirmed: bool) -> None:
    await db.insert(
        "pins (guild_id, channel_id, message_id, confirmed)",
        [(*pin, int(confirmed))],
        "ON CONFLICT (guild_id, channel_id, message_id)"
        " DO UPDATE SET confirmed = excluded.confirmed",
    )


async def drop(db: Session, pin: Pin) -> None:
    await db.execute(
        "DELETE FROM pins WHERE guild_id = $1 AND channel_id = $2 AND message_id = $3", *pin
    )


async def drop_channel(db: Session, guild_id: int, channel_id: int) -> None:
    await db.execute(
        "DELETE FROM pins WHERE guild_id = $1 AND channel_id = $2", guild_id, channel_id
    )
