"""Makes a daily's puzzle ahead of its day, for a moderator to see, and holds the daily to it.

The puzzle is stored, so no quick round, restart or upgrade alters it. It counts only while its
list and settings are what it was made from.
"""

import hashlib
from datetime import date
from itertools import takewhile

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dailies.calendar import DAY, due_on, next_puzzle
from gridhunt.bot.game.dailies.forecast import forecast
from gridhunt.bot.game.languages import Languages
from gridhunt.bot.game.lists.library import Library
from gridhunt.bot.game.lists.puzzle_maker import NewRound, PuzzleMaker, round_of
from gridhunt.bot.game.lists.readers import note_previewed
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.model.limits import MOST_DAYS_AHEAD, MOST_MADE_AHEAD
from gridhunt.bot.model.lists import WordList
from gridhunt.bot.model.refusals.lists import DayPassed
from gridhunt.bot.model.refusals.moderating import NoDaily, TooFarToPreview
from gridhunt.bot.model.schedules import Preview, Promised, Schedule, Upcoming
from gridhunt.bot.store import lists, previews, schedules
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.bot.store.puzzle_json import entries_json
from gridhunt.engine import BadInput


class Previews:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        open_rounds: OpenRounds,
        library: Library,
        maker: PuzzleMaker,
        languages: Languages,
    ) -> None:
        self._database = database
        self._clock = clock
        self._open_rounds = open_rounds
        self._library = library
        self._maker = maker
        self._languages = languages

    async def show(self, guild_id: int, channel_id: int, day: date | None, to: int) -> Preview:
        async with self._maker.turn(guild_id):
            coming = await self._with_same_list_until(guild_id, channel_id, day)
            wanted = coming[-1]
            word_list = wanted.queued and await self._library.by_key(
                guild_id, wanted.queued.list_key
            )
            word_list = word_list or await self.theme_for(wanted.schedule, wanted.day)
            played = await lists.played_words(self._database, guild_id, word_list.key)
            for one in coming:  # Its words are what the dailies before it leave.
                new = await self._promise(one, word_list, played)
                played = new.played or frozenset()
            puzzle = new.answers.puzzle
            seen = guild_id, word_list.key, to, puzzle.key, wanted.day
            await self._database.write(lambda tx: note_previewed(tx, self._open_rounds, *seen))
        sample = await self._maker.other_layout(new.round, puzzle, word_list)
        entries = tuple(sorted(puzzle.entries, key=lambda entry: entry.word))
        return Preview(wanted, word_list.name, entries, word_list.secret, sample.grid)

    async def theme_for(self, schedule: Schedule, day: date) -> WordList:
        """The theme that was promised for a day with nothing queued, or else the freshest."""
        if promised := await previews.of_day(self._database, schedule.channel_id, day):
            theme = await self._library.by_key(schedule.guild_id, promised.list_key)
            if theme and promised.made_from == await self._digest(schedule, theme, queued=False):
                return theme
        return await self._library.freshest_theme(schedule.guild_id)

    async def promised(
        self, daily: Upcoming, word_list: WordList, played: frozenset[str] | None = None
    ) -> NewRound | None:
        schedule = daily.schedule
        one = await previews.of_day(self._database, schedule.channel_id, daily.day)
        if one is None or one.list_key != word_list.key:
            return None
        if one.made_from != await self._digest(schedule, word_list, queued=bool(daily.queued)):
            return None
        if played is None:
            played = await lists.played_words(self._database, schedule.guild_id, word_list.key)
        puzzle = one.answers.puzzle
        played = frozenset(puzzle.key).union(() if one.afresh else played)
        return NewRound(round_of(schedule.setup, word_list, puzzle), one.answers, played)

    async def note_posted(self, tx: Transaction, daily: Upcoming, new: NewRound) -> None:
        one = await previews.of_day(tx.db, daily.schedule.channel_id, daily.day)
        if one is None or one.answers.puzzle.grid != new.answers.puzzle.grid:
            await _withdraw_later(tx, daily)
        await previews.drop_until(tx.db, daily.schedule, daily.day)

    async def _with_same_list_until(
        self, guild_id: int, channel_id: int, day: date | None
    ) -> list[Upcoming]:
        """The daily that is wanted, after all those that will draw on its list before it."""
        now, all_schedules = self._clock.now(), await schedules.of_server(self._database, guild_id)
        schedule = next((one for one in all_schedules if one.channel_id == channel_id), None)
        if schedule is None:
            raise BadInput(NoDaily())
        first, _ = next_puzzle(schedule, now)
        day = day or first
        if day < first:
            raise BadInput(DayPassed(day, first))
        if day > (last := first + MOST_DAYS_AHEAD * DAY):
            raise BadInput(TooFarToPreview(last))
        queue, turn = (
            await lists.queue(self._database, guild_id),
            (due_on(day, schedule), channel_id),
        )
        *before, wanted = takewhile(
            lambda one: (one.due_at, one.schedule.channel_id) <= turn,
            forecast(all_schedules, queue, now),
        )
        key = wanted.queued and wanted.queued.list_key
        before = [one for one in before if one.queued and one.queued.list_key == key]
        if len(before) > MOST_MADE_AHEAD:
            raise BadInput(TooFarToPreview(before[MOST_MADE_AHEAD].day - DAY))
        return [*before, wanted]

    async def _promise(
        self, daily: Upcoming, word_list: WordList, played: frozenset[str]
    ) -> NewRound:
        if new := await self.promised(daily, word_list, played):
            return new
        new = await self._maker.from_list(daily.schedule.setup, word_list, played)
        made_from = await self._digest(daily.schedule, word_list, queued=bool(daily.queued))
        afresh = new.played == frozenset(new.answers.puzzle.key) and bool(played)
        promised = Promised(word_list.key, made_from, afresh, new.answers)

        async def job(tx: Transaction) -> None:
            await _withdraw_later(tx, daily)
            await previews.save(tx.db, daily.schedule, daily.day, promised)

        await self._database.write(job)
        return new

    async def _digest(self, schedule: Schedule, word_list: WordList, *, queued: bool) -> str:
        """Of all that a puzzle depends on. A theme that was unqueued must not play after all."""
        locale = await self._languages.of_server(self._database, schedule.guild_id)
        settings = schedule.size, schedule.level.value, locale, queued
        listed = entries_json(word_list.entries), word_list.language, word_list.secret
        return hashlib.sha256(ascii((settings, listed)).encode()).hexdigest()


async def _withdraw_later(tx: Transaction, daily: Upcoming) -> None:
    """Later puzzles from this list were made without knowing these words, and could repeat them."""
    if daily.queued:
        await previews.drop_after(tx.db, daily.schedule.guild_id, daily.queued.list_key, daily.day)
