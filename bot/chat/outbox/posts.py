"""Decides when each channel's rounds are brought up to date, and tried again."""

import asyncio
import logging
import time
from dataclasses import dataclass, field
from functools import partial

from gridhunt.bot.chat.outbox.pacer import Priority
from gridhunt.bot.chat.outbox.publisher import Publisher
from gridhunt.bot.chat.outbox.reactions import Reactions
from gridhunt.bot.chat.outbox.requests import (
    Gone,
    OldEditRefused,
    Refused,
    Resting,
    TimedOut,
    Unreachable,
    Where,
)
from gridhunt.bot.game import Game, Tasks
from gridhunt.bot.model.operating.outages import StoreUnavailable

log = logging.getLogger(__name__)

EDIT_GAP_SECONDS = 1.0  # All finds in this time share one edit.
LONGEST_PAUSE = 60.0
FIRST_EDIT_REST, LONGEST_EDIT_REST = 2.0, 600.0
CLOCK_SLACK_SECONDS = 1.0  # Discord's clock may be a little behind ours.
CROWDED = 20  # channels at work, from which on new puzzles go out ahead of recaps


@dataclass(slots=True)
class _Channel:
    stale: set[int] = field(default_factory=set)
    at_work: bool = True
    stepped: asyncio.Event = field(default_factory=asyncio.Event)


class Posts:
    """One task per busy channel, so a slow or broken channel delays no other."""

    def __init__(
        self, game: Game, publisher: Publisher, reactions: Reactions, tasks: Tasks
    ) -> None:
        self._game = game
        self._publisher = publisher
        self._reactions = reactions
        self._tasks = tasks
        self._channels: dict[int, _Channel] = {}
        self._unfinished: dict[int, dict[int, Where]] = {}  # by server, then round
        self._failures: dict[int, int] = {}
        self._later: dict[int, asyncio.TimerHandle] = {}
        self._edit_rests: dict[int, tuple[float, float]] = {}  # by round: its end, and its length
        self._timeouts: dict[int, float] = {}  # by server: the end that we wait for

    def __len__(self) -> int:
        return len(self._later) + sum(
            len(channel.stale) + channel.at_work for channel in self._channels.values()
        )

    def refresh(self, where: Where, round_id: int) -> None:
        channel = self._channels.get(where.channel_id)
        if channel is None:
            channel = self._channels[where.channel_id] = _Channel()
            self._tasks.spawn(self._work(where, channel))
        channel.stale.add(round_id)

    def retry_refused(self, guild_id: int) -> None:
        for round_id, where in self._unfinished.pop(guild_id, {}).items():
            self.refresh(where, round_id)

    async def next_step(self, channel_id: int, round_id: int) -> bool:
        """Wait for the channel's next post or edit, or the round's next try. False if none."""
        channel = self._channels.get(channel_id)
        if channel and (channel.stale or channel.at_work):
            return await channel.stepped.wait()
        if timer := self._later.get(round_id):
            await asyncio.sleep(timer.when() - asyncio.get_running_loop().time())
        return timer is not None

    def close(self) -> None:
        for timer in self._later.values():
            timer.cancel()

    async def _work(self, where: Where, channel: _Channel) -> None:
        try:
            while channel.stale:
                round_id = (max if len(self._channels) >= CROWDED else min)(channel.stale)
                channel.stale.discard(round_id)
                channel.at_work = True
                edited = await self._try(where, round_id, blocks_a_board=bool(channel.stale))
                channel.at_work = False
                channel.stepped.set()
                channel.stepped.clear()
                if edited:
                    await asyncio.sleep(EDIT_GAP_SECONDS)
        finally:
            del self._channels[where.channel_id]

    async def _try(self, where: Where, round_id: int, *, blocks_a_board: bool) -> bool:
        if timer := self._later.pop(round_id, None):
            timer.cancel()
        failures = self._failures.pop(round_id, 0)
        # Noted beforehand, or a permission that comes back during a refused call would be missed.
        unfinished = self._unfinished.setdefault(where.guild_id, {})
        unfinished[round_id] = where
        try:
            edited = await self._update(where, round_id, blocks_a_board)
        except Resting as resting:
            self._again_in(resting.seconds, where, round_id)
        except TimedOut as timeout:
            self._retry_after_timeout(where.guild_id, timeout.until)
        except OldEditRefused:
            self._again_in(self._rest_from_edits(round_id), where, round_id)
        except (Unreachable, StoreUnavailable, Gone):
            self._failures[round_id] = failures + 1
            self._again_in(min(2.0 ** min(failures, 10), LONGEST_PAUSE), where, round_id)
        except Refused:
            pass  # No timer: only a new find, or a change in the server, makes us ask again.
        except Exception:
            log.exception("Could not show round %d.", round_id)
        else:
            del unfinished[round_id]
            self._edit_rests.pop(round_id, None)
            return edited
        return False

    async def _update(self, where: Where, round_id: int, blocks_a_board: bool) -> bool:
        """Returns whether an open round's board was edited."""
        delivery = await self._game.deliveries.of_round(round_id)
        if delivery is None or delivery.settled:
            return False
        if delivery.ended_at is None:
            if delivery.is_up_to_date:
                return False
            rests_until, _ = self._edit_rests.get(round_id, (0.0, 0.0))
            if delivery.message_id and (left := rests_until - time.monotonic()) > 0:
                raise Resting(left)  # A new find is no reason to ask sooner.
            await self._publisher.show_open(delivery)
            return delivery.message_id is not None
        priority = Priority.BOARD if blocks_a_board else Priority.RECAP
        seen = await self._publisher.show_ended(delivery, priority)
        if self._reactions.pending_in(where.channel_id):
            # A restart makes up lost reactions only for unsettled rounds.
            self._reactions.when_sent(where.channel_id, partial(self.refresh, where, round_id))
        else:
            await self._game.deliveries.settle(delivery, unseen=not seen)
        return False

    def _rest_from_edits(self, round_id: int) -> float:
        _, last = self._edit_rests.get(round_id, (0.0, 0.0))
        seconds = min(2 * last, LONGEST_EDIT_REST) or FIRST_EDIT_REST
        self._edit_rests[round_id] = time.monotonic() + seconds, seconds
        return seconds

    def _retry_after_timeout(self, guild_id: int, until: float) -> None:
        async def wait() -> None:
            clock, never = self._game.clock, asyncio.Event()
            while self._timeouts.get(guild_id) == until and clock.now() < until:
                await clock.sleep_until(until, never)
            if self._timeouts.get(guild_id) == until:
                del self._timeouts[guild_id]
                await asyncio.sleep(CLOCK_SLACK_SECONDS)
                self.retry_refused(guild_id)

        if self._timeouts.get(guild_id) != until:
            self._timeouts[guild_id] = until
            self._tasks.spawn(wait())

    def _again_in(self, seconds: float, where: Where, round_id: int) -> None:
        loop = asyncio.get_running_loop()
        self._later[round_id] = loop.call_later(seconds, self.refresh, where, round_id)
