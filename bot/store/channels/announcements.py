"""The announcements that are not posted yet."""

from dataclasses import astuple, replace
from itertools import starmap

from gridhunt.bot.model.channels.announcements import Announcement, Topic
from gridhunt.bot.store.database.sql import Reader, Session, among, next_number

_COLUMNS = ", ".join(Announcement.__dataclass_fields__)


async def add(db: Session, new: Announcement) -> Announcement:
    """Store one, and return it with its id."""
    announcement = replace(new, id=await next_number(db, "announcement"))
    await db.insert(f"announcements ({_COLUMNS})", [astuple(announcement)])
    return announcement


async def owed(db: Reader, announcement_id: int | None = None) -> list[Announcement]:
    which = "" if announcement_id is None else f"WHERE id IN {among([announcement_id])}"
    rows = await db.fetch(f"SELECT {_COLUMNS} FROM announcements {which} ORDER BY id")
    return [replace(one, topic=Topic(one.topic)) for one in starmap(Announcement, rows)]


async def remove(db: Session, announcement_id: int) -> None:
    await db.execute("DELETE FROM announcements WHERE id = $1", announcement_id)


async def remove_older(db: Session, before: float) -> None:
    await db.execute("DELETE FROM announcements WHERE made_at < $1", before)
