"""Who has found what: finds, and the reveals that carry firsts and bonuses."""

from collections.abc import Iterable, Sequence

from gridhunt.bot.model.finds import Find, Reveal
from gridhunt.bot.store.database.sql import Reader, Session, among

_FIND = ", ".join(Find._fields)
_REVEAL = ", ".join(Reveal._fields)


async def record(db: Session, finds: Sequence[Find], reveals: Sequence[Reveal]) -> None:
    await db.insert(f"finds ({_FIND})", finds)
    await db.insert(f"reveals ({_REVEAL})", reveals)


async def in_rounds(db: Reader, round_ids: Iterable[int]) -> list[Find]:
    rows = await db.fetch(f"SELECT {_FIND} FROM finds WHERE round_id IN {among(round_ids)}")
    return [Find(*row) for row in rows]


async def by_player(db: Reader, round_id: int, user_id: int) -> list[Find]:
    rows = await db.fetch(
        f"SELECT {_FIND} FROM finds WHERE round_id = $1 AND user_id = $2 ORDER BY found_at",
        round_id,
        user_id,
    )
    return [Find(*row) for row in rows]


async def reveals_in(db: Reader, round_ids: Iterable[int]) -> list[Reveal]:
    rows = await db.fetch(
        f"SELECT {_REVEAL} FROM reveals WHERE round_id IN {among(round_ids)}"
        " ORDER BY revealed_at, word"
    )
    return [Reveal(*row) for row in rows]


async def daily_attendance(db: Reader, guild_id: int, user_id: int) -> list[tuple[bool, bool]]:
    """For each day that had a puzzle, oldest first: (the player found a word, it is excused).

    A day is excused while its puzzle is open, and for good if that was cut short.
    """
    rows = await db.fetch(
        """
        SELECT
            MAX(CASE WHEN EXISTS (
                SELECT 1 FROM finds WHERE round_id = rounds.id AND user_id = $2
            ) THEN 1 ELSE 0 END),
            MAX(CASE WHEN ended_at IS NULL OR ending IN ('stopped', 'abandoned') THEN 1 ELSE 0 END)
        FROM rounds WHERE guild_id = $1 AND day IS NOT NULL AND void = 0
        GROUP BY day ORDER BY day
        """,
        guild_id,
        user_id,
    )
    return [(bool(played), bool(excused)) for played, excused in rows]
