"""The last fault of each channel."""

import json

from gridhunt.bot.model.channels.faults import Cause, Fault
from gridhunt.bot.store import servers
from gridhunt.bot.store.database.sql import Reader, Session
from gridhunt.engine.errors import Problem, Sentence

_KINDS = {kind.__name__: kind for kind in Cause.__subclasses__()}


def kind_and_facts(cause: Problem) -> tuple[str, str]:
    return type(cause).__name__, json.dumps(vars(cause))


def cause_from(kind: str, facts: str) -> Cause:
    return _KINDS[kind](**json.loads(facts))


async def note(db: Session, guild_id: int, fault: Fault) -> None:
    await servers.enrol(db, guild_id)
    kind, facts = kind_and_facts(fault.cause)
    await db.insert(
        "faults (guild_id, channel_id, kind, description, happened_at)",
        [(guild_id, fault.channel_id, kind, facts, fault.happened_at)],
        "ON CONFLICT (guild_id, channel_id) DO UPDATE SET"
        " kind = excluded.kind, description = excluded.description,"
        " happened_at = excluded.happened_at",
    )


async def of_server(db: Reader, guild_id: int) -> list[Fault]:
    """Newest first."""
    rows = await db.fetch(
        "SELECT channel_id, kind, description, happened_at FROM faults WHERE guild_id = $1"
        " ORDER BY happened_at DESC",
        guild_id,
    )
    return [
        Fault(channel_id, cause_from(kind, text) if kind else Sentence(text), at)
        for channel_id, kind, text, at in rows
    ]
