"""What each player has to themselves: My grid, and hints."""

from dataclasses import dataclass

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dealer import Dealer
from gridhunt.bot.game.hints import MOST_HINTS, Hint, hint_from, next_hint
from gridhunt.bot.game.judge import clearest_place
from gridhunt.bot.game.open_rounds import NoRound, OpenRound, OpenRounds
from gridhunt.bot.store import finds, players
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.bot.store.players import Layout
from gridhunt.bot.store.rounds import Round, Show
from gridhunt.engine import BadInput, Puzzle
from gridhunt.engine.grid import Cell


@dataclass(frozen=True, slots=True)
class OwnGrid:
    """`found` is in the order of finding. `seconds` is set once every word is found."""

    round: Round
    puzzle: Puzzle
    found: tuple[str, ...]
    named: frozenset[str]
    firsts: frozenset[str]
    hinted: tuple[str, ...]
    seconds: float | None

    @property
    def marked(self) -> set[Cell]:
        key = self.puzzle.key
        return {
            cell
            for word in self.found
            for cell in key[word][clearest_place(self.puzzle, word)].cells(len(word))
        }


class PrivatePlay:
    def __init__(
        self, database: Database, clock: Clock, open_rounds: OpenRounds, dealer: Dealer
    ) -> None:
        self._database = database
        self._clock = clock
        self._open_rounds = open_rounds
        self._dealer = dealer

    async def own_grid(self, channel_id: int, user_id: int) -> OwnGrid:
        """The player's layout of the open daily, made the first time that they ask."""
        play = self._open_rounds.glance(channel_id)
        if play is None:
            raise NoRound
        round, db = play.round, self._database
        if round.day is None:
            raise BadInput("Only the daily puzzle has My grid. A quick round is a race.")
        layout = await players.layout_of(db, round.id, user_id) or await self._lay_out(
            round, user_id
        )
        found = await finds.by_player(db, round.id, user_id)
        reveals = [reveal for reveal in await finds.reveals_in(db, [round.id]) if not reveal.bonus]
        seconds = None
        if len(found) == len(round.puzzle.key):
            seconds = found[-1].found_at - min(layout.opened_at, found[0].found_at)
        return OwnGrid(
            round,
            layout.puzzle,
            found=tuple(find.word for find in found),
            named=_named(round, {reveal.word for reveal in reveals}),
            firsts=frozenset(reveal.word for reveal in reveals if reveal.user_id == user_id),
            hinted=tuple(hint.word for hint in await players.hints_of(db, round.id, user_id)),
            seconds=seconds,
        )

    async def hint(self, channel_id: int, user_id: int) -> Hint:
        """A hint for the player's own grid once it is opened, else for the channel's."""

        async def job(tx: Transaction) -> Hint:
            play = await self._open_rounds.in_channel(tx, channel_id)
            if play is None:
                raise NoRound
            round = play.round
            layout = await players.layout_of(tx.db, round.id, user_id)
            wanted = _still_wanted(play, user_id, own_grid=layout is not None)
            named = _named(round, play.revealed)
            given = await players.hints_of(tx.db, round.id, user_id)
            if is_new := len(given) < MOST_HINTS:
                given.append(next_hint(wanted, named, given, own_grid=layout is not None))
                await players.add_hint(tx.db, round.id, user_id, len(given), given[-1])
            elif given[-1].word not in wanted:
                raise BadInput(f"You have had all {MOST_HINTS} hints for this round.")
            puzzle = layout.puzzle if layout and given[-1].own_grid else round.puzzle
            return hint_from(puzzle, named, given, is_new=is_new)

        return await self._database.write(job)

    async def note_shared(self, round: Round, user_id: int) -> None:
        """A result is shared once, so that the button cannot flood a channel."""
        if not await self._database.write(lambda tx: players.share(tx.db, round.id, user_id)):
            raise BadInput("You have shared that result already.")

    async def _lay_out(self, round: Round, user_id: int) -> Layout:
        fresh = Layout(await self._dealer.private_layout(round), self._clock.now())

        async def job(tx: Transaction) -> Layout:
            play = await self._open_rounds.in_channel(tx, round.channel_id)
            if play is None or play.round.id != round.id:
                raise NoRound
            await players.add_layout(tx.db, round.id, user_id, fresh)
            play.has_layout.add(user_id)
            # Of two presses at once, both get the layout that was stored first.
            return await players.layout_of(tx.db, round.id, user_id) or fresh

        return await self._database.write(job)


def _named(round: Round, revealed: set[str]) -> frozenset[str]:
    """The words whose names the channel can see."""
    return frozenset(w for w in round.puzzle.key if round.show is Show.WORDS or w in revealed)


def _still_wanted(play: OpenRound, user_id: int, *, own_grid: bool) -> list[str]:
    missing = [word for word in play.round.puzzle.key if word not in play.found.get(user_id, ())]
    if not missing:
        raise BadInput("You have found every word, so there is nothing to hint at.")
    wanted = [word for word in missing if own_grid or word not in play.revealed]
    if not wanted:
        raise BadInput("The channel has found the rest. Open My grid to find them yourself.")
    return wanted
