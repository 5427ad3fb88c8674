"""Everything that deletes data: a player's, a server's, and what has grown old."""

from collections.abc import Iterable

from gridhunt.bot.store.database.sql import Reader, Session, among

_OF_PLAYER = "user_id = $2 AND round_id IN (SELECT id FROM rounds WHERE guild_id = $1)"


async def forget_player(db: Session, guild_id: int, user_id: int) -> None:
    """What the player revealed stays revealed, by nobody."""
    statements = [
        # Without its row, a guess in an open round would be read from history and judged anew.
        f"""
        UPDATE guesses SET user_id = 0, guess = '', word = '', verdict = 'forgotten'
        WHERE {_OF_PLAYER}
          AND round_id IN (SELECT id FROM rounds WHERE guild_id = $1 AND ended_at IS NULL)
        """,
        *(f"DELETE FROM {t} WHERE {_OF_PLAYER}" for t in ("guesses", "finds", "layouts", "hints")),
        f"UPDATE reveals SET user_id = NULL WHERE {_OF_PLAYER}",
        *(
            f"DELETE FROM {table} WHERE guild_id = $1 AND user_id = $2"
            for table in ("scores", "names", "winners")
        ),
        *(
            f"UPDATE {table} SET author_id = NULL WHERE guild_id = $1 AND author_id = $2"
            for table in ("lists", "rounds")
        ),
    ]
    for statement in statements:
        await db.execute(statement, guild_id, user_id)


async def erase_server(db: Session, guild_id: int, removed_before: float) -> None:
    """Every other table follows by its foreign key."""
    await db.execute(
        "DELETE FROM servers WHERE guild_id = $1 AND removed_at <= $2", guild_id, removed_before
    )


async def rounds_to_prune(db: Reader, before: float) -> dict[int, int]:
    """The server of each round that may hold misses older than `before`."""
    rows = await db.fetch(
        "SELECT id, guild_id FROM rounds WHERE pruned = 0 AND opened_at < $1", before
    )
    return {row[0]: row[1] for row in rows}


async def prune(db: Session, round_ids: Iterable[int], before: float) -> None:
    """Delete old misses, and the private grids and hints of rounds long over."""
    ids = among(round_ids)
    await db.execute(
        f"DELETE FROM guesses WHERE round_id IN {ids} AND guessed_at < $1"
        " AND verdict IN ('miss', 'throttled', 'unproven', 'forgotten')",
        before,
    )
    over = f"(SELECT id FROM rounds WHERE id IN {ids} AND ended_at < $1)"
    for table in ("layouts", "hints"):
        await db.execute(f"DELETE FROM {table} WHERE round_id IN {over}", before)
    await db.execute(f"UPDATE rounds SET pruned = 1 WHERE id IN {over}", before)
