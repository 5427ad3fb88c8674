"""Reactions to guesses: a queue for each channel, with finds at its front."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from gridhunt.bot.chat.outbox.pacer import Pacer, Priority
from gridhunt.bot.chat.outbox.requests import Gone, Refused, Requests, Resting, Unreachable, Where
from gridhunt.bot.game import Tasks
from gridhunt.bot.model.faults import Purpose
from gridhunt.bot.model.operating.outages import StoreUnavailable

# A channel takes about four a second. Past these, the oldest would come too late to be noticed.
MOST_FINDS, MOST_OTHERS = 2000, 100
LONGEST_PAUSE = 30.0
LOOK_AGAIN_SECONDS = 0.05


@dataclass(slots=True)
class _Channel:
    finds: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=MOST_FINDS))
    others: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=MOST_OTHERS))
    afterwards: list[Callable[[], None]] = field(default_factory=list)


class Reactions:
    def __init__(self, requests: Requests, pacer: Pacer, tasks: Tasks) -> None:
        self._pacer = pacer
        self._requests = requests
        self._tasks = tasks
        self._channels: dict[int, _Channel] = {}

    def __len__(self) -> int:
        return sum(
            len(channel.finds) + len(channel.others) + 1 for channel in self._channels.values()
        )

    def pending_in(self, channel_id: int) -> bool:
        return channel_id in self._channels

    def when_sent(self, channel_id: int, action: Callable[[], None]) -> None:
        """Call `action` once a channel's pending reactions are sent or given up."""
        self._channels[channel_id].afterwards.append(action)

    def add(self, where: Where, message_id: int, emoji: str, *, is_find: bool) -> None:
        channel = self._channels.get(where.channel_id)
        if channel is None:
            channel = self._channels[where.channel_id] = _Channel()
            self._tasks.spawn(self._work(where, channel))
        (channel.finds if is_find else channel.others).append((message_id, emoji))

    async def _work(self, where: Where, channel: _Channel) -> None:
        pause = 1.0
        try:
            while queue := channel.finds or channel.others:
                if queue is channel.others and self._pacer.is_busy:
                    # Not in the pacer's queue, where it would hold up this channel's next find.
                    await asyncio.sleep(LOOK_AGAIN_SECONDS)
                    continue
                reaction = message_id, emoji = queue.popleft()
                message = self._requests.channel(where).get_partial_message(message_id)
                priority = Priority.FIND if queue is channel.finds else Priority.NEXT
                try:
                    request = partial(message.add_reaction, emoji)
                    await self._requests.call(where, Purpose.REACT, priority, request)
                except Gone:
                    continue
                except (Refused, StoreUnavailable):
                    return
                except Resting as resting:
                    queue.appendleft(reaction)
                    await asyncio.sleep(min(resting.seconds, 1))
                except Unreachable:
                    queue.append(reaction)
                    await asyncio.sleep(pause)
                    pause = min(2 * pause, LONGEST_PAUSE)
        finally:
            del self._channels[where.channel_id]
            for action in channel.afterwards:
                action()
