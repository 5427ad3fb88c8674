"""Rounds, open and ended."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from gridhunt.bot.store.database.sql import Reader, Row, Session, among, next_number
from gridhunt.bot.store.puzzle_json import key_from, key_json, puzzle_from, puzzle_json
from gridhunt.engine import Level, Puzzle
from gridhunt.engine.puzzle import Key


class Show(StrEnum):
    """What the channel is told about the hidden words."""

    LENGTHS = "lengths"
    CLUES = "clues"
    WORDS = "words"


class Ending(StrEnum):
    CLEARED = "cleared"
    TIME = "time"
    STOPPED = "stopped"
    NEXT_DAILY = "next-daily"
    VOID = "void"
    ABANDONED = "abandoned"  # the channel or the server is gone


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    """One puzzle in one channel. Only a daily has a `day`."""

    id: int = 0
    guild_id: int
    channel_id: int
    title: str
    list_key: str | None
    language: str | None
    author_id: int | None
    level: Level
    show: Show
    secret: str
    day: date | None = None
    ping_role_id: int | None = None
    winner_role_id: int | None = None
    opened_at: float
    ends_at: float | None = None
    ended_at: float | None = None
    ending: Ending | None = None
    void: bool = False
    puzzle: Puzzle
    bonus: Key


@dataclass(frozen=True, slots=True)
class RoundSummary:
    id: int
    title: str
    opened_at: float


_COLUMNS = tuple(Round.__dataclass_fields__)


async def add(db: Session, draft: Round) -> Round:
    """Store a new round, and return it with its id."""
    round = replace(draft, id=await next_number(db, "round"))
    puzzle, bonus = puzzle_json(round.puzzle), key_json(round.bonus)
    fields = {name: getattr(round, name) for name in _COLUMNS} | {
        "day": round.day and round.day.isoformat(),
        "void": int(round.void),
        "puzzle": puzzle,
        "bonus": bonus,
    }
    await db.insert(f"rounds ({', '.join(fields)})", [tuple(fields.values())])
    await db.execute("INSERT INTO boards (round_id) VALUES ($1)", round.id)
    # As a restart would read it, which also takes less memory.
    return replace(round, puzzle=puzzle_from(puzzle), bonus=key_from(bonus))


async def by_id(db: Reader, round_id: int) -> Round | None:
    return next(iter(await _where(db, "id = $1", round_id)), None)


async def latest_in(db: Reader, channel_id: int) -> Round | None:
    found = await _where(db, "channel_id = $1 ORDER BY id DESC LIMIT 1", channel_id)
    return next(iter(found), None)


async def open_in(db: Reader, channel_ids: Iterable[int]) -> list[Round]:
    return await _where(db, f"ended_at IS NULL AND channel_id IN {among(channel_ids)}")


async def playing_channels(db: Reader) -> dict[int, int]:
    """The server of every channel that has an open round."""
    rows = await db.fetch("SELECT channel_id, guild_id FROM rounds WHERE ended_at IS NULL")
    return {row[0]: row[1] for row in rows}


async def lists_in_open_dailies(db: Reader, guild_id: int) -> set[str]:
    rows = await db.fetch(
        "SELECT list_key FROM rounds WHERE guild_id = $1 AND day IS NOT NULL AND ended_at IS NULL",
        guild_id,
    )
    return {key for (key,) in rows}


async def recent(db: Reader, channel_id: int, most: int) -> list[RoundSummary]:
    rows = await db.fetch(
        "SELECT id, title, opened_at FROM rounds WHERE channel_id = $1 AND void = 0"
        " ORDER BY id DESC LIMIT $2",
        channel_id,
        most,
    )
    return [RoundSummary(*row) for row in rows]


async def last_day(db: Reader, channel_id: int) -> date | None:
    [(day,)] = await db.fetch("SELECT MAX(day) FROM rounds WHERE channel_id = $1", channel_id)
    return date.fromisoformat(day) if day else None


async def end(db: Session, round_id: int, ending: Ending, now: float) -> None:
    await db.execute(
        "UPDATE rounds SET ended_at = $2, ending = $3 WHERE id = $1", round_id, now, ending
    )


async def set_limit(db: Session, round_id: int, ends_at: float | None) -> None:
    await db.execute("UPDATE rounds SET ends_at = $2 WHERE id = $1", round_id, ends_at)


async def set_winner_role(db: Session, round_id: int, role_id: int | None) -> None:
    await db.execute("UPDATE rounds SET winner_role_id = $2 WHERE id = $1", round_id, role_id)


async def mark_void(db: Session, round_id: int) -> None:
    await db.execute("UPDATE rounds SET void = 1 WHERE id = $1", round_id)


async def _where(db: Reader, condition: str, *values: object) -> list[Round]:
    rows = await db.fetch(f"SELECT {', '.join(_COLUMNS)} FROM rounds WHERE {condition}", *values)
    return [_round(row) for row in rows]


def _round(row: Row) -> Round:
    fields = dict(zip(_COLUMNS, row, strict=True))
    fields.update(
        level=Level(fields["level"]),
        show=Show(fields["show"]),
        day=fields["day"] and date.fromisoformat(fields["day"]),
        ending=fields["ending"] and Ending(fields["ending"]),
        void=bool(fields["void"]),
        puzzle=puzzle_from(fields["puzzle"]),
        bonus=key_from(fields["bonus"]),
    )
    return Round(**fields)
