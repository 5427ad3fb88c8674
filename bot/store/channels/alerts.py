"""What moderators have been alerted to, so that each matter is told once."""

import json
from collections.abc import Iterable

from gridhunt.bot.model.channels.announcements import Alert
from gridhunt.bot.model.channels.faults import Purpose
from gridhunt.bot.store.channels import faults
from gridhunt.bot.store.database.sql import Reader, Session

_IN_CHANNEL = "guild_id = $1 AND channel_id = $2"


def as_subject(alert: Alert) -> str:
    return json.dumps([alert.channel_id, alert.holds_up_daily, *faults.kind_and_facts(alert.cause)])


def from_subject(subject: str) -> Alert:
    channel_id, holds_up_daily, kind, facts = json.loads(subject)
    return Alert(channel_id, faults.cause_from(kind, facts), holds_up_daily)


async def matters(db: Reader, guild_id: int, channel_id: int) -> set[str]:
    rows = await db.fetch(f"SELECT matter FROM alerts WHERE {_IN_CHANNEL}", guild_id, channel_id)
    return {matter for (matter,) in rows}


async def purposes(db: Reader) -> set[tuple[int, Purpose]]:
    """For each channel, those whose success would end a matter."""
    rows = await db.fetch("SELECT DISTINCT channel_id, purpose FROM alerts")
    return {(channel_id, Purpose(purpose)) for channel_id, purpose in rows}


async def add(
    db: Session, guild_id: int, channel_id: int, told: Iterable[str], purpose: Purpose
) -> None:
    await db.insert(
        "alerts (guild_id, channel_id, matter, purpose)",
        [(guild_id, channel_id, matter, purpose) for matter in told],
        "ON CONFLICT DO NOTHING",
    )


async def end(db: Session, guild_id: int, channel_id: int, purpose: Purpose) -> None:
    await db.execute(
        f"DELETE FROM alerts WHERE {_IN_CHANNEL}"
        f" AND matter IN (SELECT matter FROM alerts WHERE {_IN_CHANNEL} AND purpose = $3)",
        guild_id,
        channel_id,
        purpose,
    )


async def end_in_channel(db: Session, guild_id: int, channel_id: int) -> None:
    await db.execute(f"DELETE FROM alerts WHERE {_IN_CHANNEL}", guild_id, channel_id)


async def end_in_server(db: Session, guild_id: int) -> None:
    await db.execute("DELETE FROM alerts WHERE guild_id = $1", guild_id)
