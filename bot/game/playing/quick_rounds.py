"""Starts quick rounds, and ends any round whose time is up."""

from dataclasses import replace
from functools import partial

from gridhunt.bot.game.alarms import Alarms
from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.judging.guess_queue import GuessQueue
from gridhunt.bot.game.lists import selection
from gridhunt.bot.game.lists.library import Library
from gridhunt.bot.game.lists.puzzle_maker import NewRound, PuzzleMaker
from gridhunt.bot.game.lists.readers import note_shown
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.model.limits import GRACE_SECONDS
from gridhunt.bot.model.lists import WordList
from gridhunt.bot.model.refusals.lists import KeptForDaily, PlayedElsewhere, WouldSpoilDaily
from gridhunt.bot.model.refusals.playing import (
    AlreadyOpen,
    QuickRoundsForModerators,
    QuickRoundsOff,
)
from gridhunt.bot.model.rounds import Ending, Mode, Round, Setup, Show
from gridhunt.bot.model.servers import Starters
from gridhunt.bot.store import servers
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.engine import BadInput, Entry, Grid


class QuickRounds:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        open_rounds: OpenRounds,
        queue: GuessQueue,
        library: Library,
        maker: PuzzleMaker,
        alarms: Alarms,
    ) -> None:
        self._database = database
        self._clock = clock
        self._open_rounds = open_rounds
        self._queue = queue
        self._library = library
        self._maker = maker
        self._alarms = alarms

    async def start(
        self,
        setup: Setup,
        list_name: str | None,
        minutes: int,
        *,
        by: int,
        by_moderator: bool,
        anyway: bool,
    ) -> Round:
        starters = (await servers.settings(self._database, setup.guild_id)).quick_rounds
        if starters is Starters.OFF:
            raise BadInput(QuickRoundsOff())
        if starters is Starters.MODERATORS and not by_moderator:
            raise BadInput(QuickRoundsForModerators())
        async with self._maker.turn(setup.guild_id):
            if list_name is None:
                word_list = await self._library.freshest_theme(setup.guild_id)
            else:
                word_list = await self._library.named(setup.guild_id, list_name)
                if not by_moderator:
                    await self._refuse_to_spoil(setup, word_list)
                elif not anyway and self._is_a_surprise(setup.guild_id, word_list):
                    raise BadInput(WouldSpoilDaily(word_list.name))
            if setup.size:
                selection.check_size(word_list, setup.size)
            # Last, so that whoever is offered a thread instead can play there as they asked.
            if self._open_rounds.glance(setup.channel_id):
                await self._database.write(partial(self._refuse_if_open, setup.channel_id))
            new = await self._maker.from_list(setup, word_list)
            if list_name and by and word_list.key in await self._library.reserved(setup.guild_id):
                today = await self._library.today(self._database, setup.guild_id)
                seen = setup.guild_id, word_list, by, today
                await self._database.write(lambda tx: note_shown(tx, self._open_rounds, *seen))
            return await self._open(new, minutes)

    async def start_on_grid(
        self, setup: Setup, word_list: WordList, grid: Grid, minutes: int
    ) -> tuple[Round, list[Entry]]:
        new = await self._maker.from_grid(setup, word_list, grid)
        absent = [entry for entry in word_list.entries if entry.word not in new.answers.puzzle.key]
        return await self._open(new, minutes), absent

    def set_alarm(self, round: Round) -> None:
        if round.ends_at is not None:
            self._alarms.set(round.ends_at + GRACE_SECONDS, round.guild_id, round.channel_id)

    async def end_if_due(self, channel_id: int) -> None:
        async def job(tx: Transaction) -> None:
            play = await self._open_rounds.in_channel(tx, channel_id)
            if play and play.round.ends_at is not None:
                if play.round.ends_at + GRACE_SECONDS <= self._clock.now():
                    await self._open_rounds.end(tx, play, Ending.TIME)
                else:
                    self.set_alarm(play.round)

        play = self._open_rounds.glance(channel_id)
        if play and play.round.ends_at is not None:
            await self._queue.finish_waiting(channel_id)
            await self._database.write(job)

    async def _open(self, new: NewRound, minutes: int) -> Round:
        async def job(tx: Transaction) -> Round:
            await self._refuse_if_open(new.round.channel_id, tx)
            await self._maker.note_played(tx, new)
            timed = replace(new.round, ends_at=self._clock.now() + 60 * minutes)
            round = await self._open_rounds.open(tx, timed, new.answers)
            self.set_alarm(round)
            return round

        return await self._database.write(job)

    async def _refuse_to_spoil(self, setup: Setup, word_list: WordList) -> None:
        if word_list.key in await self._library.reserved(setup.guild_id):
            raise BadInput(KeptForDaily(word_list.name))
        if setup.show is Show.WORDS and any(
            round.list_key == word_list.key and round.show is not Show.WORDS
            for round in self._open_rounds.in_server(setup.guild_id)
        ):
            raise BadInput(PlayedElsewhere(word_list.name))

    def _is_a_surprise(self, guild_id: int, word_list: WordList) -> bool:
        return word_list.for_dailies or any(
            round.mode is Mode.SOLO and round.list_key == word_list.key
            for round in self._open_rounds.in_server(guild_id)
        )

    async def _refuse_if_open(self, channel_id: int, tx: Transaction) -> None:
        if play := await self._open_rounds.in_channel(tx, channel_id):
            raise BadInput(AlreadyOpen(play.round))
