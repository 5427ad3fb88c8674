"""The game's one face. A front end calls these verbs, and gets values and views in return."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random, SystemRandom
from typing import Self

from gridhunt.bot.game.alarms import Alarms
from gridhunt.bot.game.channels.alerting import Alerting
from gridhunt.bot.game.channels.announcing import Announcing
from gridhunt.bot.game.channels.deliveries import Deliveries
from gridhunt.bot.game.channels.presence import Presence
from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dailies.posting import DailyPoster
from gridhunt.bot.game.dailies.previews import Previews
from gridhunt.bot.game.dailies.queue import ListQueue
from gridhunt.bot.game.dailies.undoing import Undoing
from gridhunt.bot.game.dailies.verbs import Dailies
from gridhunt.bot.game.erasing import Eraser
from gridhunt.bot.game.judging.guess_queue import VERDICT_SECONDS, GuessQueue
from gridhunt.bot.game.judging.readiness import Readiness
from gridhunt.bot.game.judging.reading import guesses_in_answer, guesses_in_chat
from gridhunt.bot.game.languages import Languages
from gridhunt.bot.game.listeners import Listener, Listeners
from gridhunt.bot.game.lists.library import Library
from gridhunt.bot.game.lists.puzzle_maker import PuzzleMaker
from gridhunt.bot.game.lists.verbs import Lists
from gridhunt.bot.game.moderating.seasons import Seasons
from gridhunt.bot.game.moderating.verbs import Moderation
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.game.playing import views
from gridhunt.bot.game.playing.boards import Boards
from gridhunt.bot.game.playing.links import Links
from gridhunt.bot.game.playing.private_play import PrivatePlay, ShowHint, refuse_if_excluded
from gridhunt.bot.game.playing.quick_rounds import QuickRounds
from gridhunt.bot.game.standings.champions import Champions
from gridhunt.bot.game.standings.leaderboards import Leaderboards
from gridhunt.bot.game.work.jobs import Jobs
from gridhunt.bot.game.work.tasks import Tasks
from gridhunt.bot.model.guesses import Cells, Guess, Judgement, Submission
from gridhunt.bot.model.limits import USUAL_MINUTES
from gridhunt.bot.model.operating.health import Health
from gridhunt.bot.model.operating.outages import StoreUnavailable
from gridhunt.bot.model.operating.shards import Shards
from gridhunt.bot.model.refusals.playing import NotSavedYet
from gridhunt.bot.model.rounds import Mode, Round, Setup
from gridhunt.bot.model.standings import Leaderboard, Record, Scope, Season
from gridhunt.bot.model.views import Board, Hint, OwnGrid, Recap
from gridhunt.bot.store import schedules
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.engine import BadInput

log = logging.getLogger(__name__)

TIDY_SECONDS = 60
ERASE_SECONDS = 3600


class Game:
    """`open` it, `subscribe`, `start` it, and in the end `close` it.

    A player's verbs are here. A moderator's are under `lists`, `queue`, `dailies`, `undoing`
    and `moderation`. Only a front end that posts in channels and reads them needs `deliveries`
    and `presence`, and only the play page needs `links`. Whatever a front end computes at length
    for a server goes through `jobs`.
    """

    def __init__(
        self,
        database: Database,
        listeners: Listeners,
        clock: Clock,
        chance: Random,
        dictionary: Path | None,
        hears: Callable[[int], bool],
        usual_locale: Callable[[int], str | None],
    ) -> None:
        self._database, self._listeners, self._clock = database, listeners, clock
        self._tasks = Tasks()
        alarms = self._alarms = Alarms(clock)
        open_rounds = self._open_rounds = OpenRounds(database, clock, listeners)
        readiness = self._readiness = Readiness(database, open_rounds, hears)
        queue = self._queue = GuessQueue(database, open_rounds, readiness, listeners)
        languages = self._languages = Languages(usual_locale)
        library = Library(database, clock, chance, languages)
        jobs = self.jobs = Jobs()
        maker = PuzzleMaker(database, clock, chance, dictionary, languages, library, jobs)
        self._maker = maker
        announcing = Announcing(clock, listeners)
        alerting = self._alerting = Alerting(clock, announcing)
        in_play = database, clock, open_rounds, queue
        self._quick_rounds = QuickRounds(*in_play, library, maker, alarms)
        previews = Previews(database, clock, open_rounds, library, maker, languages)
        self._poster = DailyPoster(*in_play, library, maker, alarms, alerting, previews)
        self._eraser = Eraser(*in_play)
        self._private_play = PrivatePlay(database, clock, open_rounds, maker, announcing)
        self._boards = Boards(database, clock)
        self._leaderboards = Leaderboards(database, clock)
        self._champions = Champions(database, clock, announcing)
        seasons = Seasons(database, clock, announcing)

        self.lists = Lists(database, open_rounds, library, maker, self.jobs)
        self.queue = ListQueue(database, clock, library, languages)
        self.dailies = Dailies(*in_play, library, maker, self._poster, previews)
        self.undoing = Undoing(*in_play, library, maker)
        self.moderation = Moderation(database, open_rounds, queue, self._quick_rounds, seasons)
        self.deliveries = Deliveries(database, open_rounds, alerting)
        self.presence = Presence(*in_play, readiness, alarms, self._poster, alerting)
        self.links = Links(*in_play, self._private_play, self._boards)

    @classmethod
    async def open(
        cls,
        address: str,
        *,
        shards: Shards | None = None,
        dictionary: Path | None = None,
        hears: Callable[[int], bool] = lambda guild_id: True,
        usual_locale: Callable[[int], str | None] = lambda guild_id: None,
        clock: Clock | None = None,
        chance: Random | None = None,
    ) -> Self:
        """`hears` tells whether a server's messages are arriving. A new server starts with its
        `usual_locale`.

        Seeds come from the system unless `chance` is given, so no player can work one out.
        """
        listeners = Listeners()
        database = await Database.open(
            address, shards or Shards(), lambda took: listeners.tell(lambda to: to.committed(took))
        )
        return cls(
            database,
            listeners,
            clock or Clock(),
            chance or SystemRandom(),
            dictionary,
            hears,
            usual_locale,
        )

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Returns what to call to hear no more."""
        return self._listeners.subscribe(listener)

    async def start(self) -> None:
        await self._maker.check_dictionary()
        await self._database.start(on_claim=self._resume)
        self._tasks.spawn(self._queue.run())
        self._tasks.spawn(self._alarms.run(self._readiness.may_ring, self._do_what_is_due))
        self._tasks.spawn(self._keep_tidy())

    async def close(self) -> None:
        await self._tasks.close()
        self._queue.dismiss_waiters()
        self.jobs.close()
        await self._database.close()

    @property
    def clock(self) -> Clock:
        return self._clock

    def serves(self, guild_id: int) -> bool:
        """False while an older process that shares the database has this server."""
        return self._database.serves(guild_id)

    def health(self) -> Health:
        return Health(
            database_up=self._database.available,
            standing_by=bool(self._database.claim.older),
            open_rounds=len(self._open_rounds),
            backlog=self._queue.backlog,
            alarm_lag=self._alarms.lag,
            verdicts=self._queue.verdicts,
        )

    async def language_of(self, guild_id: int) -> str:
        """The locale of the server's public posts, such as `pt_BR`."""
        return await self._languages.of_server(self._database, guild_id)

    def round_in(self, channel_id: int) -> Round | None:
        """The channel's open round. Quick enough to ask for every message."""
        play = self._open_rounds.glance(channel_id)
        return play.round if play else None

    def open_rounds(self, guild_id: int | None = None) -> list[Round]:
        if guild_id is None:
            return [play.round for play in self._open_rounds]
        return self._open_rounds.in_server(guild_id)

    async def start_round(
        self,
        setup: Setup,
        list_name: str | None = None,
        minutes: int = USUAL_MINUTES,
        *,
        by: int = 0,
        by_moderator: bool = False,
        anyway: bool = False,
    ) -> Round:
        """Start a quick round, on a theme unless a list is named. `by` is who asks.

        With `anyway`, a moderator has agreed to spoil a list that is kept for the daily.
        """
        await refuse_if_excluded(self._database, setup.guild_id, by)
        return await self._quick_rounds.start(
            setup, list_name, minutes, by=by, by_moderator=by_moderator, anyway=anyway
        )

    def hear(self, submission: Submission) -> None:
        """Judge what a message guesses, if anything. The listeners are told the outcome."""
        if guesses := self._guesses_in(submission):
            self._queue.add(submission, guesses)

    async def guess(self, submission: Submission) -> Sequence[Judgement]:
        """As `hear`, but waits for the verdicts. A typed message that is chat gets none."""
        guesses = self._guesses_in(submission)
        if guesses and (round := self.round_in(submission.channel_id)):
            await self._private_play.let_in(round, submission.user_id, needs_grid=True)
        try:
            async with asyncio.timeout(VERDICT_SECONDS):
                return await self._queue.judge(submission, guesses) if guesses else ()
        except TimeoutError:
            raise BadInput(NotSavedYet()) from None

    async def board(self, round_id: int) -> Board | None:
        return await self._boards.of(round_id)

    async def recap(self, round_id: int) -> Recap | None:
        """None while the round is open."""
        return await views.recap_of(self._database, round_id, self._clock.now())

    async def own_grid(self, round: Round, user_id: int, at: float | None = None) -> OwnGrid:
        """The player's layout of a daily. Asking first, `at`, makes it and starts the clock."""
        return await self._private_play.own_grid(round, user_id, at)

    async def hint(
        self,
        round: Round,
        user_id: int,
        *,
        on_channel_grid: bool = False,
        show: ShowHint | None = None,
    ) -> Hint:
        """A hint for the player's own grid once it is opened, else for the channel's.

        Where an answer can be lost, `show` gives it. If that fails, the hint comes again free.
        """
        return await self._private_play.hint(
            round, user_id, on_channel_grid=on_channel_grid, show=show
        )

    async def hint_costs_time(self, round: Round, user_id: int) -> bool:
        """Whether to ask first. Where there is no hint to pay for, it refuses as `hint` would."""
        return await self._private_play.hint_costs_time(round, user_id)

    async def share(self, round: Round, user_id: int) -> OwnGrid:
        """Have the player's result announced: once, so that a button cannot flood a channel."""
        return await self._private_play.share(round, user_id)

    async def top(self, guild_id: int, channel_id: int, asker_id: int, scope: Scope) -> Leaderboard:
        return await self._leaderboards.top(guild_id, channel_id, asker_id, scope)

    async def seasons(self, guild_id: int) -> list[Season]:
        """Newest first."""
        return await self._leaderboards.seasons(guild_id)

    async def season_named(self, guild_id: int, name: str) -> int:
        """The number of the newest season of that name."""
        return await self._leaderboards.season_named(guild_id, name)

    async def record(self, guild_id: int, user_id: int) -> Record:
        await refuse_if_excluded(self._database, guild_id, user_id)
        return await self._leaderboards.record(guild_id, user_id)

    async def forget(self, guild_id: int, user_id: int) -> None:
        """Erase a player from one server."""
        await self._eraser.forget(guild_id, user_id)

    def _guesses_in(self, submission: Submission) -> Sequence[Guess]:
        if not submission.typed:
            return guesses_in_answer(submission.text)
        play = self._open_rounds.glance(submission.channel_id)
        if play is None:
            return ()
        guesses = guesses_in_chat(submission.text, play.phrases)
        if play.round.mode is Mode.SOLO:  # There, a name in the channel is chat.
            return [guess for guess in guesses if isinstance(guess, Cells)]
        return guesses

    async def _resume(self, tx: Transaction) -> None:
        """Take over: at the start, from a process that has gone, or after a lost connection."""
        await self._alerting.resume(tx.db)
        await self._open_rounds.resume(tx)
        resumed = self.open_rounds()
        # At once, so that no guess is judged or bookmarked ahead of those that were missed.
        self._listeners.tell(lambda to: to.resumed(resumed))
        for round in resumed:
            self._quick_rounds.set_alarm(round)
        for schedule in await schedules.everywhere(tx.db):
            if self.serves(schedule.guild_id):
                self._poster.set_alarm(schedule)
        log.info("Open rounds read from the database: %d.", len(resumed))

    async def _do_what_is_due(self, guild_id: int, channel_id: int) -> None:
        if self.serves(guild_id):
            await self._quick_rounds.end_if_due(channel_id)
            await self._poster.post_if_due(guild_id, channel_id)
            await self._champions.decide_if_due(guild_id)

    async def _keep_tidy(self) -> None:
        clock, never, erase_at = self._clock, asyncio.Event(), 0.0
        while True:
            await clock.sleep_until(clock.now() + TIDY_SECONDS, never)
            for play in self._open_rounds:
                if self._queue.is_idle(play.round.channel_id):
                    play.throttle.let_go(clock.now() - TIDY_SECONDS)
            if clock.now() >= erase_at:
                with suppress(StoreUnavailable):
                    await self._eraser.erase_old_data(self._readiness.attends)
                    erase_at = clock.now() + ERASE_SECONDS
