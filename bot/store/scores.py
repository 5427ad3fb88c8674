"""Running totals per period, and the standings read from them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from functools import lru_cache

from gridhunt.bot.model.finds import Find, Reveal
from gridhunt.bot.model.standings import Period, Standing
from gridhunt.bot.store import names
from gridhunt.bot.store.database.sql import Reader, Session


@lru_cache(maxsize=256)
def period_keys(day: str, round_id: int) -> Mapping[Period, str]:
    """The totals that a find on this day and in this round counts towards."""
    today = date.fromisoformat(day)
    return {
        Period.ROUND: f"round:{round_id}",
        Period.TODAY: f"day:{day}",
        Period.WEEK: f"week:{today - timedelta(days=today.weekday())}",
        Period.MONTH: f"month:{day[:7]}",
        Period.ALL: "all",
    }


async def count(
    db: Session,
    guild_of_round: Mapping[int, int],
    finds: Iterable[Find],
    reveals: Iterable[Reveal],
    sign: int = 1,
) -> None:
    """Add finds and reveals to every total; with a `sign` of -1, take them out again."""
    totals: dict[tuple[int, str, int], list[int]] = defaultdict(lambda: [0, 0, 0])

    def add(point: Find | Reveal, column: int) -> None:
        if point.user_id is not None:
            for period in period_keys(point.day, point.round_id).values():
                totals[guild_of_round[point.round_id], period, point.user_id][column] += sign

    for find in finds:
        add(find, 0)
    for reveal in reveals:
        add(reveal, 2 if reveal.bonus else 1)
    await db.insert(
        "scores (guild_id, period, user_id, words, firsts, bonuses)",
        [(*who, *points) for who, points in totals.items()],
        """
        ON CONFLICT (guild_id, user_id, period) DO UPDATE SET
            words = scores.words + excluded.words,
            firsts = scores.firsts + excluded.firsts,
            bonuses = scores.bonuses + excluded.bonuses
        """,
    )
    for guild_id, period in {who[:2] for who in totals} if sign < 0 else ():
        await db.execute(
            "DELETE FROM scores WHERE guild_id = $1 AND period = $2"
            " AND words = 0 AND firsts = 0 AND bonuses = 0",
            guild_id,
            period,
        )


async def standings(db: Reader, guild_id: int, period: str, skip: int, most: int) -> list[Standing]:
    """Ranked by words, then firsts. Equals share a rank."""
    rows = await db.fetch(
        "SELECT user_id, words, firsts, bonuses FROM scores WHERE guild_id = $1 AND period = $2"
        " ORDER BY words DESC, firsts DESC, user_id DESC LIMIT $3 OFFSET $4",
        guild_id,
        period,
        most,
        skip,
    )
    named = await names.of_players(db, guild_id, (row[0] for row in rows))
    page: list[Standing] = []
    for position, (user_id, words, firsts, bonuses) in enumerate(rows, skip + 1):
        if page:
            tied = (page[-1].words, page[-1].firsts) == (words, firsts)
            rank = page[-1].rank if tied else position
        else:
            rank = await _rank(db, guild_id, period, words, firsts) if skip else 1
        page.append(Standing(rank, user_id, words, firsts, bonuses, named.get(user_id, "")))
    return page


async def standing_of(db: Reader, guild_id: int, period: str, user_id: int) -> Standing | None:
    rows = await db.fetch(
        "SELECT words, firsts, bonuses FROM scores"
        " WHERE guild_id = $1 AND period = $2 AND user_id = $3",
        guild_id,
        period,
        user_id,
    )
    for words, firsts, bonuses in rows:
        rank = await _rank(db, guild_id, period, words, firsts)
        named = await names.of_players(db, guild_id, [user_id])
        return Standing(rank, user_id, words, firsts, bonuses, named.get(user_id, ""))
    return None


async def _rank(db: Reader, guild_id: int, period: str, words: int, firsts: int) -> int:
    [(ahead,)] = await db.fetch(
        "SELECT COUNT(*) FROM scores WHERE guild_id = $1 AND period = $2"
        " AND (words, firsts) > ($3, $4)",
        guild_id,
        period,
        words,
        firsts,
    )
    return int(ahead) + 1
