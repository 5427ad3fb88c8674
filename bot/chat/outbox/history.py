"""Keeps a post from being made twice. Discord forgets nonces in minutes; history does not."""

from contextlib import suppress
from datetime import UTC, datetime
from hashlib import blake2s

import discord

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.outbox.requests import Refused, Requests, Resting, Where

CLOCK_SLACK_SECONDS = 300


def id_before(at: float) -> int:
    """A message id that is surely older than `at`, even if our clock and Discord's differ."""
    return discord.utils.time_snowflake(datetime.fromtimestamp(at - CLOCK_SLACK_SECONDS, UTC))


def nonce_for(post: str) -> str:
    """The same in every process and after every restart, so Discord drops a second try."""
    return blake2s(post.encode(), digest_size=12).hexdigest()


async def earlier_post(
    requests: Requests, where: Where, since: float, marker: Action, detail: object
) -> int | None:
    """A post of ours whose answer was lost, known by one of its buttons."""
    with suppress(Refused, Resting):
        async for message in requests.history(where, id_before(since)):
            if requests.is_ours(message) and controls.carries(message, marker, detail):
                return message.id
    return None
