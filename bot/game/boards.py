"""What a channel should be shown of each round, and the record of what it has been shown."""

from collections.abc import Mapping
from dataclasses import dataclass

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.open_rounds import NoRound, OpenRounds
from gridhunt.bot.store import boards, finds, guesses, lists, names, rounds, servers
from gridhunt.bot.store.boards import Delivery, Winner
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.bot.store.finds import Reveal
from gridhunt.bot.store.guesses import Acknowledgement
from gridhunt.bot.store.rounds import Round
from gridhunt.bot.store.servers import Fault
from gridhunt.engine.grid import Cell


@dataclass(frozen=True, slots=True)
class Board:
    """A round as committed. `firsts` and `bonuses` are by word, in the order of finding."""

    round: Round
    delivery: Delivery
    firsts: Mapping[str, Reveal]
    bonuses: Mapping[str, Reveal]
    names: Mapping[int, str]

    @property
    def marked(self) -> set[Cell]:
        key = self.round.puzzle.key
        return {
            cell
            for word, reveal in self.firsts.items()
            for cell in key[word][reveal.place].cells(len(word))
        }


class Boards:
    def __init__(self, database: Database, clock: Clock, open_rounds: OpenRounds) -> None:
        self._database = database
        self._clock = clock
        self._open_rounds = open_rounds

    async def of_round(self, round_id: int) -> Board | None:
        # The revision is read first: a board may then be newer than it says, but never older.
        delivery = await boards.of_round(self._database, round_id)
        round = await rounds.by_id(self._database, round_id)
        if delivery is None or round is None:
            return None
        reveals = await finds.reveals_in(self._database, [round_id])
        firsts = {reveal.word: reveal for reveal in reveals if not reveal.bonus}
        bonuses = {reveal.word: reveal for reveal in reveals if reveal.bonus}
        finders = await names.of_players(
            self._database, round.guild_id, {reveal.user_id for reveal in reveals}
        )
        return Board(round, delivery, firsts, bonuses, finders)

    async def open_in(self, channel_id: int) -> Board:
        play = self._open_rounds.glance(channel_id)
        board = await self.of_round(play.round.id) if play else None
        if board is None:
            raise NoRound
        return board

    async def delivery_of(self, round_id: int) -> Delivery | None:
        return await boards.of_round(self._database, round_id)

    async def unsettled(self) -> list[Delivery]:
        covers = self._database.claim.covers
        return [one for one in await boards.unsettled(self._database) if covers(one.guild_id)]

    async def perhaps_unacknowledged(self) -> list[Acknowledgement]:
        return await guesses.perhaps_unacknowledged(self._database)

    async def mark_shown(
        self, delivery: Delivery, message_id: int, *, current: bool = True
    ) -> None:
        """The board is this message; if `current`, it shows the revision that `delivery` names."""

        async def job(tx: Transaction) -> None:
            if delivery.message_id is None:
                await boards.mark_posted(tx.db, delivery.round_id, message_id)
            if current:
                await boards.mark_shown(tx.db, delivery.round_id, delivery.revision)

        await self._database.write(job)

    async def mark_lost(self, round_id: int, message_id: int) -> None:
        await self._database.write(lambda tx: boards.mark_lost(tx.db, round_id, message_id))

    async def mark_recapped(self, round_id: int, message_id: int) -> None:
        await self._database.write(lambda tx: boards.mark_recapped(tx.db, round_id, message_id))

    async def settle(self, delivery: Delivery, *, unseen: bool = False) -> None:
        """A round that nobody could see becomes void, so that it breaks no streak.

        If it was a daily, its list goes back to the front of the queue.
        """

        async def job(tx: Transaction) -> None:
            round = await rounds.by_id(tx.db, delivery.round_id) if unseen else None
            if round and not round.void:
                await rounds.mark_void(tx.db, round.id)
                if round.day and round.list_key:
                    await lists.put_back(tx.db, round.guild_id, round.list_key, round.day)
            await boards.settle(tx.db, delivery.round_id, delivery.revision)

        await self._database.write(job)

    async def mark_heard(self, message_by_round: Mapping[int, int]) -> None:
        await self._database.write(lambda tx: boards.mark_heard(tx.db, message_by_round))

    async def winners(self, guild_id: int) -> dict[Winner, int]:
        return await boards.winners(self._database, guild_id)

    async def add_winner(self, round: Round, winner: Winner) -> None:
        await self._database.write(
            lambda tx: boards.add_winner(tx.db, round.guild_id, round.id, winner)
        )

    async def drop_winner(self, winner: Winner) -> None:
        await self._database.write(lambda tx: boards.drop_winner(tx.db, winner))

    async def note_fault(self, guild_id: int, channel_id: int, description: str) -> None:
        fault = Fault(channel_id, description, self._clock.now())
        await self._database.write(lambda tx: servers.note_fault(tx.db, guild_id, fault))

    async def faults(self, guild_id: int) -> list[Fault]:
        return await servers.faults(self._database, guild_id)
