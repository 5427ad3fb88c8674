"""Who is notified by a message of the bot's."""

from __future__ import annotations

import re

from ..payloads import Json, walk
from ..world import Pinged, World


def pinged_by(world: World, message: Json, *, interaction: bool) -> Pinged:
    """Text pings, embeds do not. Markdown is not parsed: a mention in a code span counts."""
    texts = [part.get("content", "") for part in walk(message["components"])]
    text = "\n".join([message["content"], *texts])
    unrestricted = ["users"] if interaction else ["users", "roles", "everyone"]
    allowed = message.get("allowed_mentions", {"parse": unrestricted})
    parsed = allowed.get("parse", [])

    def mentioned(kind: str, pattern: str) -> set[int]:
        named = set(map(int, re.findall(pattern, text)))
        return named if kind in parsed else named & set(map(int, allowed.get(kind, [])))

    users = mentioned("users", r"<@!?(\d+)>")
    answered = world.messages.get(int(message.get("message_reference", {}).get("message_id", 0)))
    if answered and allowed.get("replied_user", "allowed_mentions" not in message):
        users.add(int(answered["author"]["id"]))

    may_ping_all = world.bot_permissions(int(message["channel_id"])).mention_everyone
    known = world.roles.get(int(message["guild_id"]), {})
    roles = mentioned("roles", r"<@&(\d+)>") & known.keys()
    return Pinged(
        users=frozenset(users),
        roles=frozenset(role for role in roles if may_ping_all or known[role]["mentionable"]),
        everyone=may_ping_all and "everyone" in parsed and ("@everyone" in text or "@here" in text),
    )
