"""Gathers submissions into batches, and answers for each only once it is committed."""

import asyncio
import logging
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import partial

from gridhunt.bot.game.judging.batch import Batch, Outcome, Pending
from gridhunt.bot.game.judging.readiness import Readiness
from gridhunt.bot.game.listeners import Listeners
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.model.guesses import Guess, Submission
from gridhunt.bot.model.operating.outages import StoreUnavailable
from gridhunt.bot.model.refusals.playing import Restarting, RoundOver, StillJudging
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.engine import BadInput

log = logging.getLogger(__name__)

# Long enough for a race's messages to meet and be sorted, and too short for anyone to feel.
GATHER_SECONDS = 0.005
RETRY_SECONDS = 0.5
CATCH_UP_SECONDS = 20.0
VERDICT_SECONDS = 20.0
LARGEST_BATCH = 2000
MOST_IN_AN_OUTAGE = 10_000  # submissions kept in memory while the database is down


@dataclass(slots=True)
class _Queue:
    """One channel's submissions, and those who wait for them to be judged."""

    pending: list[Pending] = field(default_factory=list)
    waiters: list[tuple[int, asyncio.Future[Outcome | None]]] = field(default_factory=list)


class GuessQueue:
    def __init__(
        self,
        database: Database,
        open_rounds: OpenRounds,
        readiness: Readiness,
        listeners: Listeners,
    ) -> None:
        self.verdicts: Counter[str] = Counter()
        self._database = database
        self._open_rounds = open_rounds
        self._may_judge = readiness.may_judge
        self._overflowed = readiness.overflowed
        self._listeners = listeners
        self._waiting: dict[int, _Queue] = {}
        self._judging: dict[int, _Queue] = {}
        self._size = 0  # submissions in both
        self._wake = asyncio.Event()

    def add(self, submission: Submission, guesses: Sequence[Guess]) -> None:
        """The listeners are told the outcome, or else that they must read the channel again."""
        if self._is_full():
            self._overflowed.add(submission.channel_id)
            self._wake.set()
        else:
            self._queue(submission.channel_id).pending.append((submission, guesses))
            self._size += 1

    async def judge(self, submission: Submission, guesses: Sequence[Guess]) -> Outcome:
        """Add a submission and wait for its outcome. It is judged even if nobody waits on."""
        if self._is_full():
            raise StoreUnavailable("The database is down, and no more guesses can wait for it.")
        self.add(submission, guesses)
        outcome = await self._wait(submission.channel_id, submission.id)
        if outcome is None:
            raise BadInput(RoundOver())
        return outcome

    async def finish_waiting(self, channel_id: int) -> None:
        """Return once all that was typed in a channel so far is judged, as a round's end needs."""
        if self.is_idle(channel_id):
            return
        try:
            await asyncio.wait_for(self._wait(channel_id, 0), CATCH_UP_SECONDS)
        except TimeoutError:
            raise BadInput(StillJudging()) from None

    def is_idle(self, channel_id: int) -> bool:
        busy = channel_id in self._waiting or channel_id in self._judging
        return not busy and self._may_judge(channel_id)

    @property
    def awaited(self) -> Collection[int]:
        """The channels in which somebody is waiting."""
        return self._waiting.keys()

    @property
    def backlog(self) -> int:
        free = [queue for channel, queue in self._waiting.items() if self._may_judge(channel)]
        return sum(len(queue.pending) for queue in [*free, *self._judging.values()])

    def wake(self) -> None:
        self._wake.set()

    def dismiss_waiters(self) -> None:
        """Nothing more will be judged, so nobody must go on waiting."""
        for queue in *self._waiting.values(), *self._judging.values():
            for _, waiter in queue.waiters:
                if not waiter.done():
                    waiter.set_exception(BadInput(Restarting()))

    async def run(self) -> None:
        in_doubt = False  # after a failure, any submission may or may not be stored already
        while True:
            await self._wake.wait()
            await asyncio.sleep(GATHER_SECONDS)
            self._wake.clear()
            if self._overflowed:
                await self._ask_for_the_dropped()
            if not any(map(self._may_judge, self._waiting)):
                continue
            try:
                await self._judge_batch(in_doubt)
                in_doubt = in_doubt and self.backlog > 0
            except StoreUnavailable:
                in_doubt = True
                self._put_back()
                await asyncio.sleep(RETRY_SECONDS)
                self._wake.set()

    def _is_full(self) -> bool:
        return self._size >= MOST_IN_AN_OUTAGE and not self._database.available

    async def _ask_for_the_dropped(self) -> None:
        """Not before the database is back, or they would be read only to be dropped again."""
        if not self._database.available:
            await asyncio.sleep(RETRY_SECONDS)
            self._wake.set()
            return
        rounds = [play.round for play in map(self._open_rounds.glance, self._overflowed) if play]
        self._overflowed.clear()
        self._listeners.tell(lambda to: to.resumed(rounds))

    def _queue(self, channel_id: int) -> _Queue:
        queue = self._waiting.get(channel_id)
        if queue is None:
            queue = self._waiting[channel_id] = _Queue()
        self._wake.set()
        return queue

    def _wait(self, channel_id: int, submission_id: int) -> asyncio.Future[Outcome | None]:
        future: asyncio.Future[Outcome | None] = asyncio.get_running_loop().create_future()
        self._queue(channel_id).waiters.append((submission_id, future))
        return future

    def _take_batch(self) -> None:
        size = 0
        for channel_id in [c for c in self._waiting if self._may_judge(c)]:
            if size >= LARGEST_BATCH:
                self._wake.set()
                return
            queue = self._judging[channel_id] = self._waiting.pop(channel_id)
            size += len(queue.pending)

    def _put_back(self) -> None:
        for channel_id, taken in self._judging.items():
            queue = self._queue(channel_id)
            queue.pending += taken.pending
            queue.waiters += taken.waiters
        self._judging.clear()

    async def _judge_batch(self, in_doubt: bool) -> None:
        async def job(tx: Transaction) -> dict[int, Outcome]:
            self._take_batch()
            return await self._judge(self._judging, in_doubt, tx)

        try:
            outcomes = await self._database.write(job)
        except StoreUnavailable:
            raise
        except Exception:
            await self._judge_apart()
        else:
            self._answer(list(self._judging), outcomes)

    async def _judge_apart(self) -> None:
        """One channel's fault must not cost the others their guesses."""
        for channel_id, queue in list(self._judging.items()):
            try:
                outcomes = await self._database.write(
                    partial(self._judge, {channel_id: queue}, True)
                )
            except StoreUnavailable:
                raise
            except Exception as error:
                log.exception("Could not judge the guesses in channel %d.", channel_id)
                for _, waiter in self._let_go(channel_id).waiters:
                    if not waiter.done():
                        waiter.set_exception(error)
            else:
                self._answer([channel_id], outcomes)

    def _answer(self, channel_ids: list[int], outcomes: dict[int, Outcome]) -> None:
        for channel_id in channel_ids:
            for submission_id, waiter in self._let_go(channel_id).waiters:
                if not waiter.done():
                    waiter.set_result(outcomes.get(submission_id))

    def _let_go(self, channel_id: int) -> _Queue:
        queue = self._judging.pop(channel_id)
        self._size -= len(queue.pending)
        return queue

    async def _judge(
        self, queues: dict[int, _Queue], in_doubt: bool, tx: Transaction
    ) -> dict[int, Outcome]:
        batch = Batch(tx, self._open_rounds, self._listeners)
        await batch.judge({channel: queue.pending for channel, queue in queues.items()}, in_doubt)
        tx.after_commit(lambda: self.verdicts.update(row.verdict for row in batch.records.guesses))
        return batch.outcomes
