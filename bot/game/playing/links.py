"""`game.links`: personal links to the play page, and playing by one."""

import asyncio
import itertools
import secrets
from hashlib import sha256

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.judging.guess_queue import VERDICT_SECONDS, GuessQueue
from gridhunt.bot.game.judging.records import printable
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.game.playing import views
from gridhunt.bot.game.playing.boards import Boards
from gridhunt.bot.game.playing.private_play import PrivatePlay
from gridhunt.bot.game.standings.periods import round_key
from gridhunt.bot.model.columns import column_letter
from gridhunt.bot.model.guesses import Cells, Judgement, Submission
from gridhunt.bot.model.limits import MOST_HINTS, MOST_LINKS
from gridhunt.bot.model.links import Link, PrivateView, SharedView
from gridhunt.bot.model.refusals.links import DeadLink, ServedElsewhere
from gridhunt.bot.model.refusals.playing import Excluded, NotSavedYet, NotStarted, RoundOver
from gridhunt.bot.model.rounds import Mode, Round
from gridhunt.bot.store import links, players
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.bot.store.standings import scores
from gridhunt.engine import BadInput
from gridhunt.engine.grid import Cell

SECRET_BYTES = 24
MOST_STANDINGS = 2000
# Drags are judged in one line with messages, so their ids are built as those of messages are:
# milliseconds since 2015, and then 22 bits that tell apart those of one millisecond.
_EPOCH_MILLISECONDS, _SERIAL_BITS = 1_420_070_400_000, 22


class Links:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        open_rounds: OpenRounds,
        queue: GuessQueue,
        private_play: PrivatePlay,
        boards: Boards,
    ) -> None:
        self._database = database
        self._clock = clock
        self._open_rounds = open_rounds
        self._queue = queue
        self._private_play = private_play
        self._boards = boards
        self._serials = itertools.count(secrets.randbits(_SERIAL_BITS))

    async def make(self, round: Round, user_id: int, name: str, locale: str) -> str:
        """Returns a new link's secret, which cannot be read again."""
        secret = secrets.token_urlsafe(SECRET_BYTES)
        link = Link(round, user_id, printable(name), locale)

        async def job(tx: Transaction) -> None:
            if user_id in (await self._open_rounds.required(tx, round)).excluded:
                raise BadInput(Excluded())
            await links.add(tx.db, _digest(secret), link, keep=MOST_LINKS)

        await self._database.write(job)
        return secret

    async def read(self, secret: str) -> Link:
        """A link outlives its round, so that the page can show how that ended."""
        link = await links.by_digest(self._database, _digest(secret))
        if link is None:
            raise BadInput(DeadLink())
        if not self._database.serves(link.round.guild_id):
            raise BadInput(ServedElsewhere())
        return link

    async def drag(self, link: Link, start: Cell, end: Cell, *, own_grid: bool) -> Judgement:
        """Unlike typed cells, a drag is judged only on the grid that it was drawn on."""
        round, now = link.round, self._clock.now()
        if round.ending:
            raise BadInput(RoundOver())
        await self._private_play.let_in(round, link.user_id, needs_grid=True)
        text = " ".join(f"{column_letter(column)}{row}" for row, column in (start, end))
        sent = Submission(
            self._id_at(now), round.id, round.channel_id, link.user_id, now, text, False, link.name
        )
        try:
            async with asyncio.timeout(VERDICT_SECONDS):
                outcome = await self._queue.judge(sent, [Cells(text, start, end, None, own_grid)])
        except TimeoutError:
            raise BadInput(NotSavedYet()) from None
        return outcome[0]

    def seconds_to_wait(self, link: Link) -> float:
        """How long the throttle will still hold the player back."""
        play = self._open_rounds.glance(link.round.channel_id)
        if play is None or play.round.id != link.round.id:
            return 0
        return play.throttle.seconds_left(link.user_id, self._clock.now())

    async def shared_view(self, round_id: int) -> SharedView:
        board = await self._boards.of(round_id)
        if board is None:
            raise BadInput(DeadLink())
        standings = await scores.standings(
            self._database, board.round.guild_id, round_key(round_id), 0, MOST_STANDINGS
        )
        return SharedView(board, standings, {row.user_id: row for row in standings})

    async def begin(self, link: Link, own_grid: bool | None) -> None:
        """The first look at one's own grid makes it, which may be slow, and starts the clock."""
        round, user_id = link.round, link.user_id
        wanted = round.mode is Mode.SOLO or (round.mode is Mode.RACE and own_grid)
        if wanted and not round.ending:
            await self._private_play.let_in(round, user_id)
            if not await players.layout_of(self._database, round.id, user_id):
                await self._private_play.lay_out(round, user_id)

    async def private_view(self, link: Link, own_grid: bool | None) -> PrivateView:
        """Of the player's own grid once it is begun, unless they choose the channel's in a race."""
        db, round, user_id = self._database, link.round, link.user_id
        layout = await players.layout_of(db, round.id, user_id) if round.mode.is_daily else None
        if round.mode is Mode.SOLO and layout is None:
            raise BadInput(RoundOver() if round.ending else NotStarted())
        own = None
        if layout and (own_grid is not False or round.mode is Mode.SOLO):
            own = await views.own_grid_of(db, round, user_id, layout)
        may_have_shared = layout is not None and not (own and own.hidden)
        has_shared = may_have_shared and await players.has_shared(db, round.id, user_id)
        given = await players.hints_of(db, round.id, user_id)
        hint = await views.standing_hint(db, round, user_id, layout if own else None, given)
        return PrivateView(own, layout is not None, hint, MOST_HINTS - len(given), has_shared)

    def _id_at(self, now: float) -> int:
        serial = next(self._serials) % (1 << _SERIAL_BITS)
        return (int(now * 1000) - _EPOCH_MILLISECONDS) << _SERIAL_BITS | serial


def _digest(secret: str) -> str:
    """No salt and no stretching: the secret is random, and too long to search for."""
    return sha256(secret.encode(errors="replace")).hexdigest()
