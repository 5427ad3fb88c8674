"""Judges waiting attempts in batches, oldest first, and reports only what is committed."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import partial

from gridhunt.bot.game.guesses import Attempt, Cells
from gridhunt.bot.game.judge import MISS, Judgement
from gridhunt.bot.game.ledger import Ledger
from gridhunt.bot.game.open_rounds import NoRound, OpenRound, OpenRounds
from gridhunt.bot.model.outages import StoreUnavailable
from gridhunt.bot.store import guesses, players
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.bot.store.guesses import Verdict
from gridhunt.bot.store.rounds import Ending
from gridhunt.engine import BadInput

log = logging.getLogger(__name__)

# Long enough for a race's messages to meet and be sorted, and too short for anyone to feel.
GATHER_SECONDS = 0.005
RETRY_SECONDS = 0.5
CATCH_UP_SECONDS = 20.0
LARGEST_BATCH = 2000

Outcome = Sequence[Judgement]


@dataclass(slots=True)
class _Queue:
    """One channel's attempts, and the callers who wait for them to be judged."""

    attempts: list[Attempt] = field(default_factory=list)
    callers: list[tuple[int, asyncio.Future[Outcome | None]]] = field(default_factory=list)


class Referee:
    """A channel is *held* while older guesses may still be on their way; its attempts then wait.

    The front end says when: it puts a channel in `behind` until its history is read, and sets
    `hears` to tell whether a server's messages are arriving.
    """

    def __init__(self, database: Database, open_rounds: OpenRounds) -> None:
        self.behind: set[int] = set()
        self.hears: Callable[[int], bool] = lambda guild_id: True
        self.verdicts: Counter[str] = Counter()
        self._database = database
        self._open_rounds = open_rounds
        self._waiting: dict[int, _Queue] = {}
        self._judging: dict[int, _Queue] = {}
        self._wake = asyncio.Event()

    def hear(self, attempt: Attempt) -> None:
        """Queue an attempt. The listener is told the outcome."""
        self._queue(attempt.channel_id).attempts.append(attempt)

    async def judge(self, attempt: Attempt) -> Outcome:
        """Queue an attempt and wait for its outcome. It is judged even if the caller gives up."""
        self.hear(attempt)
        outcome = await self._wait(attempt.channel_id, attempt.id)
        if outcome is None:
            raise NoRound
        return outcome

    async def finish_waiting(self, channel_id: int) -> None:
        """Return once all that was typed in a channel so far is judged, as a round's end needs."""
        if self.is_idle(channel_id):
            return
        try:
            await asyncio.wait_for(self._wait(channel_id, 0), CATCH_UP_SECONDS)
        except TimeoutError:
            raise BadInput("Earlier guesses are still being judged. Try again shortly.") from None

    def is_held(self, channel_id: int) -> bool:
        play = self._open_rounds.glance(channel_id)
        return play is not None and (
            channel_id in self.behind or not self.hears(play.round.guild_id)
        )

    def is_idle(self, channel_id: int) -> bool:
        busy = channel_id in self._waiting or channel_id in self._judging
        return not busy and not self.is_held(channel_id)

    @property
    def awaited(self) -> Collection[int]:
        """The channels in which somebody is waiting."""
        return self._waiting.keys()

    @property
    def backlog(self) -> int:
        """Attempts that are free to be judged, and not yet committed."""
        free = [queue for channel, queue in self._waiting.items() if not self.is_held(channel)]
        return sum(len(queue.attempts) for queue in [*free, *self._judging.values()])

    def wake(self) -> None:
        self._wake.set()

    def dismiss_callers(self) -> None:
        """Nothing more will be judged, so nobody must go on waiting."""
        for queue in *self._waiting.values(), *self._judging.values():
            for _, caller in queue.callers:
                if not caller.done():
                    caller.set_exception(BadInput("The bot is restarting. Try again in a moment."))

    async def run(self) -> None:
        in_doubt = False  # after a failure, any attempt may or may not be stored already
        while True:
            await self._wake.wait()
            await asyncio.sleep(GATHER_SECONDS)
            self._wake.clear()
            if all(map(self.is_held, self._waiting)):
                continue
            try:
                await self._judge_batch(in_doubt)
                in_doubt = in_doubt and self.backlog > 0
            except StoreUnavailable:
                in_doubt = True
                self._put_back()
                await asyncio.sleep(RETRY_SECONDS)
                self._wake.set()

    def _queue(self, channel_id: int) -> _Queue:
        queue = self._waiting.get(channel_id)
        if queue is None:
            queue = self._waiting[channel_id] = _Queue()
        self._wake.set()
        return queue

    def _wait(self, channel_id: int, attempt_id: int) -> asyncio.Future[Outcome | None]:
        future: asyncio.Future[Outcome | None] = asyncio.get_running_loop().create_future()
        self._queue(channel_id).callers.append((attempt_id, future))
        return future

    def _take_batch(self) -> None:
        size = 0
        for channel_id in [c for c in self._waiting if not self.is_held(c)]:
            if size >= LARGEST_BATCH:
                self._wake.set()
                return
            queue = self._judging[channel_id] = self._waiting.pop(channel_id)
            size += len(queue.attempts)

    def _put_back(self) -> None:
        for channel_id, taken in self._judging.items():
            queue = self._queue(channel_id)
            queue.attempts += taken.attempts
            queue.callers += taken.callers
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
                for _, caller in self._judging.pop(channel_id).callers:
                    if not caller.done():
                        caller.set_exception(error)
            else:
                self._answer([channel_id], outcomes)

    def _answer(self, channel_ids: list[int], outcomes: dict[int, Outcome]) -> None:
        for channel_id in channel_ids:
            for attempt_id, caller in self._judging.pop(channel_id).callers:
                if not caller.done():
                    caller.set_result(outcomes.get(attempt_id))

    async def _judge(
        self, batch: dict[int, _Queue], in_doubt: bool, tx: Transaction
    ) -> dict[int, Outcome]:
        plays = await self._open_rounds.current(tx, batch)
        suspects = [
            attempt.id
            for channel_id, queue in batch.items()
            for attempt in queue.attempts
            if in_doubt or (channel_id in plays and attempt.id <= plays[channel_id].newest)
        ]
        outcomes = await _stored_outcomes(tx, suspects)
        ledger = Ledger()
        for channel_id, play in plays.items():
            await self._judge_round(tx, play, batch[channel_id].attempts, outcomes, ledger)
        await ledger.write(tx.db)
        tx.after_commit(lambda: self.verdicts.update(row.verdict for row in ledger.guesses))
        return outcomes

    async def _judge_round(
        self,
        tx: Transaction,
        play: OpenRound,
        attempts: list[Attempt],
        outcomes: dict[int, Outcome],
        ledger: Ledger,
    ) -> None:
        round = play.round
        revealed_before = len(play.revealed)
        for attempt in sorted(attempts, key=lambda attempt: attempt.id):
            who = attempt.user_id
            if attempt.id in outcomes or (round.ends_at and attempt.at > round.ends_at):
                continue
            layout = None
            if who in play.has_layout and any(isinstance(g, Cells) for g in attempt.guesses):
                layout = await players.layout_of(tx.db, round.id, who)
            own = layout.puzzle if layout else None
            outcome = [play.take(who, guess, attempt.at, own) for guess in attempt.guesses]
            outcomes[attempt.id] = outcome
            play.newest = max(play.newest, attempt.id)
            ledger.enter(round, attempt, outcome)
            if len(outcome) > 1 or outcome[0] is not MISS:
                tx.after_commit(partial(self._open_rounds.listener.judged, round, attempt, outcome))
                if round.day is None and play.cleared:
                    await self._open_rounds.end(tx, play, Ending.CLEARED)
                    return
        if len(play.revealed) > revealed_before:
            await self._open_rounds.revise(tx, round)


async def _stored_outcomes(tx: Transaction, attempt_ids: list[int]) -> dict[int, Outcome]:
    """An attempt that arrives twice keeps its first verdict."""
    outcomes: dict[int, list[Judgement]] = {}
    for row in await guesses.with_ids(tx.db, attempt_ids) if attempt_ids else ():
        outcomes.setdefault(row.id, []).append(Judgement(Verdict(row.verdict), row.word))
    return {**outcomes}
