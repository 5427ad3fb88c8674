"""Each scoring player's name in a server, as it was at their last point."""

from collections.abc import Iterable, Mapping

from gridhunt.bot.store.database.sql import Reader, Session, among


async def save(
    db: Session, name_by_member: Mapping[tuple[int, int], str], *, replace: bool = True
) -> None:
    await db.insert(
        "names (guild_id, user_id, name)",
        [(*member, name) for member, name in name_by_member.items()],
        "ON CONFLICT (guild_id, user_id) DO "
        + ("UPDATE SET name = excluded.name" if replace else "NOTHING"),
    )


async def of_players(db: Reader, guild_id: int, user_ids: Iterable[int | None]) -> dict[int, str]:
    ids = among(filter(None, user_ids))
    rows = await db.fetch(
        f"SELECT user_id, name FROM names WHERE guild_id = $1 AND user_id IN {ids}", guild_id
    )
    return {row[0]: row[1] for row in rows}
