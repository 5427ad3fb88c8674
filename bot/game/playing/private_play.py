"""What each player has to themselves: My grid, and hints."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from gridhunt.bot.game.channels.announcing import Announcing
from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.lists.puzzle_maker import PuzzleMaker
from gridhunt.bot.game.open_rounds import OpenRound, OpenRounds
from gridhunt.bot.game.playing.hints import hint_from, next_hint
from gridhunt.bot.game.playing.views import own_grid_of
from gridhunt.bot.game.standings.points import Totals, retime
from gridhunt.bot.model.channels.announcements import Topic
from gridhunt.bot.model.limits import MOST_HINTS
from gridhunt.bot.model.operating.outages import StoreUnavailable
from gridhunt.bot.model.players import Layout
from gridhunt.bot.model.refusals.playing import (
    AlreadyShared,
    Excluded,
    HintsUsedUp,
    NoOwnGrid,
    NotFinished,
    NothingToHint,
    NotStarted,
    OnlyOwnGridLeft,
    RoundOver,
)
from gridhunt.bot.model.rounds import Mode, Round, Show
from gridhunt.bot.model.views import Hint, OwnGrid
from gridhunt.bot.store import players
from gridhunt.bot.store.database.sql import Reader
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.bot.store.standings import unranked
from gridhunt.engine import BadInput

ShowHint = Callable[[Hint], Awaitable[None]]


class PrivatePlay:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        open_rounds: OpenRounds,
        maker: PuzzleMaker,
        announcing: Announcing,
    ) -> None:
        self._database = database
        self._clock = clock
        self._open_rounds = open_rounds
        self._maker = maker
        self._announcing = announcing

    async def own_grid(self, round: Round, user_id: int, at: float | None) -> OwnGrid:
        if not round.mode.is_daily:
            raise BadInput(NoOwnGrid())
        at = self._clock.now() if at is None else at
        await self.let_in(round, user_id)
        layout = await players.layout_of(self._database, round.id, user_id)
        layout = layout or await self.lay_out(round, user_id, at)
        return await own_grid_of(self._database, round, user_id, layout)

    async def hint(
        self, round: Round, user_id: int, *, on_channel_grid: bool, show: ShowHint | None
    ) -> Hint:
        async def job(tx: Transaction) -> Hint:
            play = await self._open_rounds.required(tx, round)
            layout = await players.layout_of(tx.db, round.id, user_id)
            own_grid = layout is not None and not (on_channel_grid and round.mode is Mode.RACE)
            wanted = _still_wanted(play, user_id, own_grid=own_grid)
            named = round.show is Show.WORDS
            given = await players.hints_of(tx.db, round.id, user_id)
            if given and not given[-1].shown:
                given.pop()  # It is paid for, so this one takes its place.
            if is_new := len(given) < MOST_HINTS:
                given.append(replace(next_hint(wanted, named, given, own_grid), shown=not show))
                await players.add_hint(tx.db, round.id, user_id, len(given), given[-1])
                self._open_rounds.note_progress(tx, round, user_id)
                if play.is_timed(user_id):
                    totals = Totals()
                    await retime(tx.db, totals, round, [user_id], play.insiders)
                    await totals.write(tx.db)
            elif given[-1].word not in wanted:
                raise BadInput(HintsUsedUp())
            puzzle = layout.puzzle if layout and given[-1].own_grid else play.answers.puzzle
            return hint_from(puzzle, named, given, is_new=is_new)

        await self.let_in(round, user_id, needs_grid=True)
        hint = await self._database.write(job)
        if show:
            await show(hint)
            number = MOST_HINTS - hint.left
            with suppress(StoreUnavailable):  # The next hint is then free.
                await self._database.write(
                    lambda tx: players.mark_hint_shown(tx.db, round.id, user_id, number)
                )
        return hint

    async def hint_costs_time(self, round: Round, user_id: int) -> bool:
        if round.mode is not Mode.SOLO:
            return False
        await self.let_in(round, user_id, needs_grid=True)
        if (play := self._open_rounds.glance(round.channel_id)) and play.has_finished(user_id):
            raise BadInput(NothingToHint())
        given = await players.hints_of(self._database, round.id, user_id)
        return len(given) < MOST_HINTS and all(hint.shown for hint in given[-1:])

    async def share(self, round: Round, user_id: int) -> OwnGrid:
        async def job(tx: Transaction) -> None:
            if not await players.share(tx.db, round.id, user_id):
                raise BadInput(AlreadyShared())
            where = round.guild_id, round.channel_id
            await self._announcing.add(tx, *where, Topic.RESULT, round.id, user_id)
            self._open_rounds.note_progress(tx, round, user_id)

        await self.let_in(round, user_id, needs_grid=True)
        own = await self.own_grid(round, user_id, None)
        if own.hidden:
            raise BadInput(NotFinished())
        await self._database.write(job)
        return own

    async def let_in(self, round: Round, user_id: int, *, needs_grid: bool = False) -> None:
        """Refuse a player who is excluded or, with `needs_grid`, has not begun a solo daily."""

        async def job(tx: Transaction) -> OpenRound:
            play = await self._open_rounds.required(tx, round)
            return await self._open_rounds.unalias(tx, play, [user_id])

        play = self._open_rounds.glance(round.channel_id)
        if play is None or play.round.id != round.id:
            await refuse_if_excluded(self._database, round.guild_id, user_id)
            return
        if play.epoch != self._database.epoch or play.alias_of(user_id) in play.aliases:
            play = await self._database.write(job)
        if user_id in play.excluded:
            raise BadInput(Excluded())
        if needs_grid and round.mode is Mode.SOLO and user_id not in play.has_layout:
            raise BadInput(NotStarted())

    async def lay_out(self, round: Round, user_id: int, at: float | None = None) -> Layout:
        play = self._open_rounds.glance(round.channel_id)
        if play is None or play.round.id != round.id:
            raise BadInput(RoundOver())
        puzzle = await self._maker.private_layout(round, play.answers.puzzle)
        fresh = Layout(puzzle, self._clock.now() if at is None else at)

        async def job(tx: Transaction) -> Layout:
            play = await self._open_rounds.required(tx, round)
            await players.add_layout(tx.db, round.id, user_id, fresh)
            play.has_layout.add(user_id)
            self._open_rounds.note_progress(tx, round, user_id)
            # Of two presses at once, both get the layout that was stored first.
            return await players.layout_of(tx.db, round.id, user_id) or fresh

        return await self._database.write(job)


async def refuse_if_excluded(db: Reader, guild_id: int, user_id: int) -> None:
    if user_id in (await unranked.excluded(db, [guild_id])).get(guild_id, ()):
        raise BadInput(Excluded())


def _still_wanted(play: OpenRound, user_id: int, *, own_grid: bool) -> list[str]:
    missing = [word for word in play.answers.puzzle.key if word not in play.found.get(user_id, ())]
    if not missing:
        raise BadInput(NothingToHint())
    wanted = [word for word in missing if own_grid or word not in play.revealed]
    if not wanted:
        raise BadInput(OnlyOwnGridLeft())
    return wanted
