"""How much of each round its channel has been told."""

from collections.abc import Iterable, Mapping

from gridhunt.bot.model.channels.deliveries import Delivery, Winner
from gridhunt.bot.store.database.sql import Reader, Row, Session, among

_SELECT = f"""
    SELECT {", ".join(Delivery.__dataclass_fields__)}
    FROM boards JOIN rounds ON rounds.id = boards.round_id
"""


async def of_round(db: Reader, round_id: int) -> Delivery | None:
    rows = await db.fetch(f"{_SELECT} WHERE round_id = $1", round_id)
    return Delivery(*rows[0]) if rows else None


async def unsettled(db: Reader) -> list[Delivery]:
    rows = await db.fetch(f"{_SELECT} WHERE settled = 0 ORDER BY round_id")
    return [Delivery(*row) for row in rows]


async def message_ids(db: Reader, round_ids: Iterable[int]) -> dict[int, int]:
    rows = await db.fetch(
        f"SELECT round_id, message_id FROM boards WHERE round_id IN {among(round_ids)}"
    )
    return {round_id: message_id or 0 for round_id, message_id in rows}


async def revise(db: Session, round_id: int) -> None:
    """Note that the board no longer shows the truth."""
    await _set(db, round_id, "revision = revision + 1, settled = 0")


async def mark_posted(db: Session, round_id: int, message_id: int) -> None:
    # No guess is older than the round's first board, so history is read from there.
    heard = "CASE WHEN heard_through = 0 THEN $2 ELSE heard_through END"
    await _set(db, round_id, f"heard_through = {heard}, message_id = $2", message_id)


async def mark_shown(db: Session, round_id: int, revision: int) -> None:
    await _set(db, round_id, "shown_revision = $2", revision)


async def mark_lost(db: Session, round_id: int, message_id: int) -> None:
    await db.execute(
        "UPDATE boards SET message_id = NULL, losses = losses + 1, revision = revision + 1"
        " WHERE round_id = $1 AND message_id = $2",
        round_id,
        message_id,
    )


async def mark_recapped(db: Session, round_id: int, message_id: int) -> None:
    await _set(db, round_id, "recap_id = $2", message_id)


async def settle(db: Session, round_id: int, revision: int) -> None:
    """Close the books on a round, unless it has changed since `revision`."""
    await db.execute(
        "UPDATE boards SET settled = 1 WHERE round_id = $1 AND revision = $2", round_id, revision
    )


async def abandon(db: Session, channel_id: int) -> None:
    await db.execute(
        "UPDATE boards SET settled = 1"
        " WHERE settled = 0 AND round_id IN (SELECT id FROM rounds WHERE channel_id = $1)",
        channel_id,
    )


async def mark_heard(db: Session, message_by_round: Mapping[int, int]) -> None:
    rows: list[Row] = list(message_by_round.items())
    await db.insert(
        "boards (round_id, heard_through)",
        rows,
        "ON CONFLICT (round_id) DO UPDATE SET heard_through = excluded.heard_through"
        " WHERE boards.heard_through < excluded.heard_through",
    )


async def winners(db: Reader, guild_id: int) -> dict[Winner, int]:
    """Who holds a role, and for which round."""
    rows = await db.fetch(
        "SELECT channel_id, role_id, user_id, round_id FROM winners WHERE guild_id = $1", guild_id
    )
    return {Winner(*winner): round_id for *winner, round_id in rows}


async def add_winner(db: Session, guild_id: int, round_id: int, winner: Winner) -> None:
    await db.insert(
        "winners (guild_id, channel_id, role_id, user_id, round_id)",
        [(guild_id, winner.channel_id, winner.role_id, winner.user_id, round_id)],
        "ON CONFLICT (guild_id, channel_id, role_id, user_id)"
        " DO UPDATE SET round_id = excluded.round_id",
    )


async def drop_winner(db: Session, winner: Winner) -> None:
    await db.execute(
        "DELETE FROM winners WHERE channel_id = $1 AND role_id = $2 AND user_id = $3",
        winner.channel_id,
        winner.role_id,
        winner.user_id,
    )


async def _set(db: Session, round_id: int, changes: str, *values: object) -> None:
    await db.execute(f"UPDATE boards SET {changes} WHERE round_id = $1", round_id, *values)
