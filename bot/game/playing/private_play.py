"""What each player has to themselves: My grid, and hints."""

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.lists.puzzle_maker import PuzzleMaker
from gridhunt.bot.game.open_rounds import OpenRound, OpenRounds
from gridhunt.bot.game.playing.hints import hint_from, next_hint
from gridhunt.bot.game.playing.views import own_grid_of
from gridhunt.bot.model.limits import MOST_HINTS
from gridhunt.bot.model.players import Layout
from gridhunt.bot.model.refusals.playing import (
    AlreadyShared,
    HintsUsedUp,
    NoOwnGrid,
    NotFinished,
    NothingToHint,
    OnlyOwnGridLeft,
    RoundOver,
)
from gridhunt.bot.model.rounds import Round, Show
from gridhunt.bot.model.views import Hint, OwnGrid
from gridhunt.bot.store import players
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.engine import BadInput


class PrivatePlay:
    def __init__(
        self, database: Database, clock: Clock, open_rounds: OpenRounds, maker: PuzzleMaker
    ) -> None:
        self._database = database
        self._clock = clock
        self._open_rounds = open_rounds
        self._maker = maker

    async def own_grid(self, round: Round, user_id: int) -> OwnGrid:
        if not round.mode.is_daily:
            raise BadInput(NoOwnGrid())
        layout = await players.layout_of(self._database, round.id, user_id)
        layout = layout or await self._lay_out(round, user_id)
        return await own_grid_of(self._database, round, user_id, layout)

    async def hint(self, round: Round, user_id: int) -> Hint:
        async def job(tx: Transaction) -> Hint:
            play = await self._open_rounds.required(tx, round)
            layout = await players.layout_of(tx.db, round.id, user_id)
            wanted = _still_wanted(play, user_id, own_grid=layout is not None)
            puzzle = play.answers.puzzle
            named = puzzle.key.keys() if round.show is Show.WORDS else play.revealed
            given = await players.hints_of(tx.db, round.id, user_id)
            if is_new := len(given) < MOST_HINTS:
                given.append(next_hint(wanted, named, given, own_grid=layout is not None))
                await players.add_hint(tx.db, round.id, user_id, len(given), given[-1])
            elif given[-1].word not in wanted:
                raise BadInput(HintsUsedUp())
            puzzle = layout.puzzle if layout and given[-1].own_grid else puzzle
            return hint_from(puzzle, named, given, is_new=is_new)

        return await self._database.write(job)

    async def share(self, round: Round, user_id: int) -> OwnGrid:
        own = await self.own_grid(round, user_id)
        if own.hidden:
            raise BadInput(NotFinished())
        if not await self._database.write(lambda tx: players.share(tx.db, round.id, user_id)):
            raise BadInput(AlreadyShared())
        return own

    async def _lay_out(self, round: Round, user_id: int) -> Layout:
        play = self._open_rounds.glance(round.channel_id)
        if play is None or play.round.id != round.id:
            raise BadInput(RoundOver())
        puzzle = await self._maker.private_layout(round, play.answers.puzzle)
        fresh = Layout(puzzle, self._clock.now())

        async def job(tx: Transaction) -> Layout:
            play = await self._open_rounds.required(tx, round)
            await players.add_layout(tx.db, round.id, user_id, fresh)
            play.has_layout.add(user_id)
            # Of two presses at once, both get the layout that was stored first.
            return await players.layout_of(tx.db, round.id, user_id) or fresh

        return await self._database.write(job)


def _still_wanted(play: OpenRound, user_id: int, *, own_grid: bool) -> list[str]:
    missing = [word for word in play.answers.puzzle.key if word not in play.found.get(user_id, ())]
    if not missing:
        raise BadInput(NothingToHint())
    wanted = [word for word in missing if own_grid or word not in play.revealed]
    if not wanted:
        raise BadInput(OnlyOwnGridLeft())
    return wanted
