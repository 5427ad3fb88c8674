"""The game as a front end holds it: its parts, and the tasks that keep them going."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from random import Random, SystemRandom
from typing import Self

from gridhunt.bot.game.alarms import Alarms
from gridhunt.bot.game.boards import Boards
from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dailies import Dailies
from gridhunt.bot.game.dealer import Dealer
from gridhunt.bot.game.departures import Departures
from gridhunt.bot.game.export import csv_pages
from gridhunt.bot.game.library import Library
from gridhunt.bot.game.listener import Listener
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.game.private_play import PrivatePlay
from gridhunt.bot.game.referee import Referee
from gridhunt.bot.game.rounds import Rounds
from gridhunt.bot.game.standings import Standings
from gridhunt.bot.game.tasks import Tasks
from gridhunt.bot.model.outages import StoreUnavailable
from gridhunt.bot.model.shards import Shards
from gridhunt.bot.store import schedules
from gridhunt.bot.store.database.writer import Database, Transaction

log = logging.getLogger(__name__)

TIDY_SECONDS = 60
ERASE_SECONDS = 3600


class Game:
    """Open it, connect a front end, `start` it, and in the end `close` it."""

    def __init__(
        self,
        database: Database,
        clock: Clock,
        chance: Random,
        dictionary: Path | None,
    ) -> None:
        self.database = database
        self.clock = clock
        self.alarms = Alarms(clock)
        self.open_rounds = OpenRounds(database, clock)
        self.referee = Referee(database, self.open_rounds)
        self.library = Library(database, clock, chance)
        self.dealer = Dealer(database, clock, chance, dictionary)
        parts = (self.open_rounds, self.referee, self.library, self.dealer, self.alarms)
        self.rounds = Rounds(database, clock, *parts)
        self.dailies = Dailies(database, clock, *parts)
        self.private = PrivatePlay(database, clock, self.open_rounds, self.dealer)
        self.boards = Boards(database, clock, self.open_rounds)
        self.standings = Standings(database, clock)
        self.departures = Departures(database, clock, self.open_rounds, self.referee, self.dailies)
        self._tasks = Tasks()

    @classmethod
    async def open(
        cls,
        address: str,
        *,
        shards: Shards | None = None,
        dictionary: Path | None = None,
        clock: Clock | None = None,
        chance: Random | None = None,
    ) -> Self:
        """Seeds come from the system unless `chance` is given, so no player can work one out."""
        database = await Database.open(address, shards or Shards())
        return cls(database, clock or Clock(), chance or SystemRandom(), dictionary)

    async def start(self, listener: Listener) -> None:
        self.open_rounds.listener = listener
        await self.dealer.load_dictionary()
        # To take over from a process that has gone, or from ourselves after a lost connection.
        self.database.on_claim = self._resume
        await self.database.write(self._resume)
        self._tasks.spawn(self.referee.run())
        self._tasks.spawn(self.alarms.run(self._may_ring, self._do_what_is_due))
        self._tasks.spawn(self._keep_house())

    async def close(self) -> None:
        await self._tasks.close()
        self.referee.dismiss_callers()
        await self.database.close()

    def serves(self, guild_id: int) -> bool:
        """False while an older process that shares the database has this server."""
        return self.database.claim.covers(guild_id)

    def hear_by(self, hears: Callable[[int], bool]) -> None:
        """Say how to tell whether a server's messages are arriving, each time that changes."""
        self.referee.hears = hears
        self.referee.wake()
        self.alarms.reconsider()

    def fall_behind(self, channel_id: int) -> None:
        """Judge and end nothing in this channel until it has `caught_up`."""
        self.referee.behind.add(channel_id)

    def caught_up(self, channel_id: int) -> None:
        self.referee.behind.discard(channel_id)
        self.referee.wake()
        self.alarms.reconsider(channel_id)

    def export(self, guild_id: int) -> AsyncIterator[str]:
        """A server's guesses as CSV, less the open rounds, whose words they would give away."""
        return csv_pages(self.database, guild_id, open_rounds=False)

    async def _resume(self, tx: Transaction) -> None:
        await self.open_rounds.resume(tx)
        # At once, so that no guess is judged or bookmarked ahead of those that were missed.
        self.open_rounds.listener.resumed([play.round for play in self.open_rounds])
        for play in self.open_rounds:
            self.rounds.set_alarm(play.round)
        for schedule in await schedules.everywhere(tx.db):
            if self.serves(schedule.guild_id):
                self.dailies.set_alarm(schedule)
        log.info("Open rounds read from the database: %d.", len(self.open_rounds))

    def _attends(self, guild_id: int) -> bool:
        return self.serves(guild_id) and self.referee.hears(guild_id)

    def _may_ring(self, guild_id: int, channel_id: int) -> bool:
        gone = not self.serves(guild_id)  # Its alarm just lapses, and is set anew on a takeover.
        return gone or (self.referee.hears(guild_id) and not self.referee.is_held(channel_id))

    async def _do_what_is_due(self, guild_id: int, channel_id: int) -> None:
        if self.serves(guild_id):
            await self.rounds.end_if_due(channel_id)
            await self.dailies.post_if_due(guild_id, channel_id)

    async def _keep_house(self) -> None:
        never = asyncio.Event()
        erase_at = 0.0
        while True:
            await self.clock.sleep_until(self.clock.now() + TIDY_SECONDS, never)
            for play in self.open_rounds:
                if self.referee.is_idle(play.round.channel_id):
                    play.throttle.let_go(self.clock.now() - TIDY_SECONDS)
            if self.clock.now() >= erase_at:
                erase_at = self.clock.now() + ERASE_SECONDS
                try:
                    await self.departures.erase_old_data(self._attends)
                except StoreUnavailable:
                    erase_at = 0.0
