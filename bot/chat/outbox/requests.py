"""Makes one call to Discord, and says what kind of failure it met."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import aiohttp
import discord

from gridhunt.bot.chat import permissions
from gridhunt.bot.chat.outbox.obstacles import Obstacles
from gridhunt.bot.chat.outbox.pacer import Pacer, Priority
from gridhunt.bot.chat.wording.faults import cause_text
from gridhunt.bot.game import Game
from gridhunt.bot.model.channels.faults import (
    Cause,
    DiscordRefused,
    InTimeout,
    PermissionsInDoubt,
    Purpose,
    RoleNotHandedOver,
    ThreadArchived,
    ThreadLocked,
    TooManyOldEdits,
    TooManyPins,
    TwoFactorNeeded,
)
from gridhunt.bot.model.operating.outages import StoreUnavailable
from gridhunt.engine.translation import ENGLISH, speaking

log = logging.getLogger(__name__)
T = TypeVar("T")

UNKNOWN_CHANNEL, UNKNOWN_MEMBER, UNKNOWN_MESSAGE = 10003, 10007, 10008
TOO_MANY_REACTIONS, REACTION_BLOCKED = 30010, 90001
TOO_MANY_PINS, TOO_MANY_OLD_EDITS, TWO_FACTOR_NEEDED = 30003, 30046, 60003
THREAD_ARCHIVED, THREAD_LOCKED = 50083, 160005
FIRST_REST_SECONDS, LONGEST_REST_SECONDS = 2.0, 600.0
FAULT_REPEAT_SECONDS = 60.0
HISTORY_PAGE = 100


class Where(NamedTuple):
    guild_id: int
    channel_id: int


class Gone(Exception):
    """The message or member is not there, or takes no more. Nothing needs mending."""


class Refused(Exception):
    """Asking again is no use until something changes. A moderator can read why in `status`."""


class TimedOut(Refused):
    """Nothing but reading works in this server until then, by the game's clock."""

    def __init__(self, until: float) -> None:
        self.until = until


class Resting(Exception):
    """Not now: Discord refused this purpose here a moment ago."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class Unreachable(Exception):
    """Discord failed, or its answer was lost. The call may have taken effect."""


class OldEditRefused(Unreachable):
    """Discord's own limit on edits to messages over an hour old. Each try costs five 429s."""


@dataclass(slots=True)
class _Rest:
    until: float
    seconds: float


class _Noted(NamedTuple):
    purpose: Purpose
    cause: Cause
    round_id: int | None
    at: float


class Requests:
    def __init__(self, client: discord.Client, game: Game, pacer: Pacer) -> None:
        self._client = client
        self._game = game
        self._pacer = pacer
        self.obstacles = Obstacles(client)
        self._rests: dict[int, dict[tuple[int, Purpose], _Rest]] = {}
        self._faults: dict[int, _Noted] = {}

    def channel(self, where: Where) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(where.channel_id, guild_id=where.guild_id)

    def is_ours(self, message: discord.Message) -> bool:
        return message.author == self._client.user

    def forgive(self, guild_id: int) -> None:
        """Something changed in this server, so what was refused may work now."""
        self._rests.pop(guild_id, None)

    async def check(self, where: Where, purpose: Purpose) -> None:
        """Raise what `call` would raise without asking Discord."""
        guild = self._client.get_guild(where.guild_id)
        if guild is None and self._client.is_ready():
            raise Refused
        now = self._game.clock.now()
        if guild and (cause := self.obstacles.by_cache(guild, where.channel_id, purpose, now)):
            await self.note_fault(where, purpose, cause)
            raise TimedOut(cause.until) if isinstance(cause, InTimeout) else Refused
        rest = self._rest(where, purpose)
        if rest and rest.until > time.monotonic():
            raise Resting(rest.until - time.monotonic())

    async def call(
        self,
        where: Where,
        purpose: Purpose,
        priority: Priority,
        request: Callable[[], Awaitable[T]],
    ) -> T:
        await self.check(where, purpose)
        rest = self._rest(where, purpose)
        try:
            async with self._pacer.turn(priority):
                result = await _uncancelled(request())
        except discord.HTTPException as error:
            raise await self._explain(where, purpose, error, rest) from error
        except (OSError, aiohttp.ClientError, discord.RateLimited) as error:
            raise Unreachable from error
        if rest:
            self._rests.get(where.guild_id, {}).pop((where.channel_id, purpose), None)
        await self._note_success(where, purpose)
        return result

    async def history(self, where: Where, after: int) -> AsyncIterator[discord.Message]:
        """Oldest first, with each page taking its turn."""

        async def page() -> list[discord.Message]:
            since = discord.Object(after)
            return [m async for m in self.channel(where).history(limit=HISTORY_PAGE, after=since)]

        while messages := await self.call(where, Purpose.READ, Priority.HISTORY, page):
            for message in messages:
                yield message
            if len(messages) < HISTORY_PAGE:
                return
            after = messages[-1].id

    async def note_fault(self, where: Where, purpose: Purpose, cause: Cause) -> None:
        round = self._game.round_in(where.channel_id)
        new = _Noted(purpose, cause, round.id if round else None, time.monotonic())
        last = self._faults.get(where.channel_id)
        if last is None or last[:-1] != new[:-1] or new.at - last.at > FAULT_REPEAT_SECONDS:
            self._faults[where.channel_id] = new
            with speaking(ENGLISH):
                log.warning("Channel %d: %s", where.channel_id, cause_text(cause))
            with suppress(StoreUnavailable):
                await self._game.deliveries.note_fault(*where, cause, purpose, self._parent(where))

    async def _note_success(self, where: Where, purpose: Purpose) -> None:
        last = self._faults.get(where.channel_id)
        if last and last.purpose is purpose:
            del self._faults[where.channel_id]
        with suppress(StoreUnavailable):
            await self._game.deliveries.note_success(*where, purpose)
            if parent_id := self._parent(where):
                await self._game.deliveries.note_success(where.guild_id, parent_id, purpose)

    def _parent(self, where: Where) -> int | None:
        guild = self._client.get_guild(where.guild_id)
        thread = guild.get_thread(where.channel_id) if guild else None
        return thread.parent_id if thread else None

    def _rest(self, where: Where, purpose: Purpose) -> _Rest | None:
        return self._rests.get(where.guild_id, {}).get((where.channel_id, purpose))

    async def _explain(
        self, where: Where, purpose: Purpose, error: discord.HTTPException, rest: _Rest | None
    ) -> Exception:
        if error.code == TOO_MANY_OLD_EDITS:
            await self.note_fault(where, purpose, TooManyOldEdits())
            return OldEditRefused()
        if error.status >= 500 or error.status in (408, 429):
            return Unreachable()
        if error.code in (UNKNOWN_MESSAGE, UNKNOWN_MEMBER, TOO_MANY_REACTIONS, REACTION_BLOCKED):
            return Gone()
        if error.code == UNKNOWN_CHANNEL:
            await self._game.presence.channel_deleted(*where)
            return Refused()
        seconds = min(2 * rest.seconds, LONGEST_REST_SECONDS) if rest else FIRST_REST_SECONDS
        rests = self._rests.setdefault(where.guild_id, {})
        rests[where.channel_id, purpose] = _Rest(time.monotonic() + seconds, seconds)
        guild = self._client.get_guild(where.guild_id)
        channel = guild.get_channel_or_thread(where.channel_id) if guild else None
        await self.note_fault(where, purpose, _cause(purpose, error, channel))
        return Refused()


def _cause(purpose: Purpose, error: discord.HTTPException, channel: object) -> Cause:
    if error.code == TWO_FACTOR_NEEDED:
        return TwoFactorNeeded(purpose)
    if error.code == TOO_MANY_PINS:
        return TooManyPins()
    if error.code == THREAD_ARCHIVED:
        return ThreadArchived(purpose)
    if error.code == THREAD_LOCKED:
        return ThreadLocked(purpose)
    if purpose is Purpose.ROLE:
        return RoleNotHandedOver()
    if error.status == 403:
        needed = permissions.needed_in(channel, permissions.NEEDED_TO[purpose])
        return PermissionsInDoubt(purpose, needed)
    return DiscordRefused(purpose, error.text[:150])


async def _uncancelled(request: Awaitable[T]) -> T:
    """discord.py never lifts a global pause whose request is cancelled, which would hang a host."""
    task = asyncio.ensure_future(request)
    task.add_done_callback(_observe)
    return await asyncio.shield(task)


def _observe(task: asyncio.Future[Any]) -> None:
    if not task.cancelled():
        task.exception()
