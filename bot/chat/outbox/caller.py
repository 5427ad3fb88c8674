"""Makes one call to Discord, and says what kind of failure it met."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple, TypeVar

import aiohttp
import discord

from gridhunt.bot.chat import permissions
from gridhunt.bot.chat.outbox.pacer import Pacer, Priority
from gridhunt.bot.chat.wording.admin import lacking
from gridhunt.bot.game import Game
from gridhunt.bot.model.outages import StoreUnavailable

log = logging.getLogger(__name__)
T = TypeVar("T")

UNKNOWN_CHANNEL, UNKNOWN_MEMBER, UNKNOWN_MESSAGE = 10003, 10007, 10008
TOO_MANY_REACTIONS, REACTION_BLOCKED = 30010, 90001
THREAD_ARCHIVED, THREAD_LOCKED = 50083, 160005
FIRST_REST_SECONDS, LONGEST_REST_SECONDS = 2.0, 600.0
FAULT_REPEAT_SECONDS = 60.0
HISTORY_PAGE = 100


class Where(NamedTuple):
    guild_id: int
    channel_id: int


class Errand(Enum):
    """What a call is for, and the permissions that it takes."""

    POST = "post", permissions.TO_POST
    ATTACH = "attach the recap's picture", (*permissions.TO_POST, "attach_files")
    EDIT = "update the board", ("view_channel",)
    REACT = "react to guesses", ("view_channel", "add_reactions", "read_message_history")
    READ = "read missed guesses", ("view_channel", "read_message_history")
    CROWN = "hand over the winner's role", ()

    def __init__(self, purpose: str, needs: tuple[str, ...]) -> None:
        self.purpose = purpose
        self.needs = needs


class Gone(Exception):
    """The message or member is not there, or takes no more. Nothing needs mending."""


class Refused(Exception):
    """Asking again is no use until something changes. A moderator can read why in `status`."""


class Resting(Exception):
    """Not now: Discord refused this errand here a moment ago."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class Unreachable(Exception):
    """Discord failed, or its answer was lost. The call may have taken effect."""


@dataclass(slots=True)
class _Rest:
    until: float
    seconds: float


class Caller:
    def __init__(self, client: discord.Client, game: Game, pacer: Pacer) -> None:
        self._client = client
        self._game = game
        self._pacer = pacer
        self._rests: dict[int, dict[tuple[int, Errand], _Rest]] = {}
        self._faults: dict[int, tuple[str, float]] = {}

    def channel(self, where: Where) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(where.channel_id, guild_id=where.guild_id)

    def is_ours(self, message: discord.Message) -> bool:
        return message.author == self._client.user

    def forgive(self, guild_id: int) -> None:
        """Something changed in this server, so what was refused may work now."""
        self._rests.pop(guild_id, None)

    async def check(self, where: Where, errand: Errand) -> None:
        """Raise what `call` would raise without asking Discord."""
        guild = self._client.get_guild(where.guild_id)
        if guild is None and self._client.is_ready():
            raise Refused
        if names := permissions.missing_in(guild, where.channel_id, errand.needs):
            await self.note_fault(where, f"I could not {errand.purpose}. {lacking(names)}")
            raise Refused
        rest = self._rest(where, errand)
        if rest and rest.until > time.monotonic():
            raise Resting(rest.until - time.monotonic())

    async def call(
        self, where: Where, errand: Errand, priority: Priority, request: Callable[[], Awaitable[T]]
    ) -> T:
        await self.check(where, errand)
        rest = self._rest(where, errand)
        try:
            async with self._pacer.turn(priority):
                result = await _uncancelled(request())
        except discord.HTTPException as error:
            raise await self._explain(where, errand, error, rest) from error
        except (OSError, aiohttp.ClientError, discord.RateLimited) as error:
            raise Unreachable from error
        if rest:
            self._rests.get(where.guild_id, {}).pop((where.channel_id, errand), None)
        return result

    async def history(self, where: Where, after: int) -> AsyncIterator[discord.Message]:
        """Oldest first, with each page taking its turn."""

        async def page() -> list[discord.Message]:
            since = discord.Object(after)
            return [m async for m in self.channel(where).history(limit=HISTORY_PAGE, after=since)]

        while messages := await self.call(where, Errand.READ, Priority.HISTORY, page):
            for message in messages:
                yield message
            if len(messages) < HISTORY_PAGE:
                return
            after = messages[-1].id

    async def note_fault(self, where: Where, description: str) -> None:
        now = time.monotonic()
        last, at = self._faults.get(where.channel_id, ("", 0.0))
        if last != description or now - at > FAULT_REPEAT_SECONDS:
            self._faults[where.channel_id] = description, now
            log.warning("Channel %d: %s", where.channel_id, description)
            with suppress(StoreUnavailable):
                await self._game.boards.note_fault(*where, description)

    def _rest(self, where: Where, errand: Errand) -> _Rest | None:
        return self._rests.get(where.guild_id, {}).get((where.channel_id, errand))

    async def _explain(
        self, where: Where, errand: Errand, error: discord.HTTPException, rest: _Rest | None
    ) -> Exception:
        if error.status >= 500 or error.status in (408, 429):
            return Unreachable()
        if error.code in (UNKNOWN_MESSAGE, UNKNOWN_MEMBER, TOO_MANY_REACTIONS, REACTION_BLOCKED):
            return Gone()
        if error.code == UNKNOWN_CHANNEL:
            await self._game.departures.channel_deleted(*where)
            return Refused()
        seconds = min(2 * rest.seconds, LONGEST_REST_SECONDS) if rest else FIRST_REST_SECONDS
        rests = self._rests.setdefault(where.guild_id, {})
        rests[where.channel_id, errand] = _Rest(time.monotonic() + seconds, seconds)
        await self.note_fault(where, f"I could not {errand.purpose}. {_remedy(errand, error)}")
        return Refused()


def _remedy(errand: Errand, error: discord.HTTPException) -> str:
    if error.code == THREAD_ARCHIVED:
        return "The thread is archived. Any message in it wakes it."
    if error.code == THREAD_LOCKED:
        return "The thread is locked. Unlock it, or play in another channel."
    if errand is Errand.CROWN:
        return "Check that it still exists, that I have Manage Roles, and that my role is above it."
    if error.status == 403:
        names = ", ".join(permissions.NAMES[need] for need in errand.needs)
        return f"Check that I have these permissions in the channel: {names}."
    return f"Discord said: {error.text[:150]}"


async def _uncancelled(request: Awaitable[T]) -> T:
    """discord.py never lifts a global pause whose request is cancelled, which would hang a host."""
    task = asyncio.ensure_future(request)
    task.add_done_callback(_observe)
    return await asyncio.shield(task)


def _observe(task: asyncio.Future[Any]) -> None:
    if not task.cancelled():
        task.exception()
