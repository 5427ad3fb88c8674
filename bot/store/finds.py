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
