"""Starting quick rounds, and the ways in which a round ends."""

from dataclasses import replace

from gridhunt.bot.game import dealing
from gridhunt.bot.game.alarms import Alarms
from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dealer import Dealer, Draft, Setup
from gridhunt.bot.game.library import Library
from gridhunt.bot.game.open_rounds import NoRound, OpenRounds
from gridhunt.bot.game.referee import Referee
from gridhunt.bot.store import finds, rounds, scores
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.bot.store.lists import WordList
from gridhunt.bot.store.rounds import Ending, Round, RoundSummary, Show
from gridhunt.engine import BadInput, Grid

USUAL_MINUTES, MOST_MINUTES = 10, 1440
# A guess typed in a round's last moment needs a moment to arrive.
GRACE_SECONDS = 1.0


class AlreadyOpen(BadInput):
    def __init__(self, round: Round) -> None:
        super().__init__("A round is already open here.")
        self.round = round


class Rounds:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        open_rounds: OpenRounds,
        referee: Referee,
        library: Library,
        dealer: Dealer,
        alarms: Alarms,
    ) -> None:
        self._database = database
        self._clock = clock
        self._open_rounds = open_rounds
        self._referee = referee
        self._library = library
        self._dealer = dealer
        self._alarms = alarms

    async def start(
        self,
        setup: Setup,
        list_name: str | None = None,
        minutes: int = USUAL_MINUTES,
        *,
        may_spoil: bool = False,
    ) -> Round:
        """Start a quick round, on a theme unless a list is named."""
        async with self._dealer.turn(setup.guild_id):
            if play := self._open_rounds.glance(setup.channel_id):
                await self._database.write(lambda tx: self._refuse_if_open(tx, play.round))
            if list_name is None:
                word_list = await self._library.freshest_theme(setup.guild_id)
            else:
                word_list = await self._library.named(setup.guild_id, list_name)
                if not may_spoil:
                    await self._refuse_to_spoil(setup, word_list)
            if setup.size:
                dealing.check_size(word_list, setup.size)
            return await self._open(await self._dealer.draft(setup, word_list), minutes)

    async def start_by_hand(
        self, setup: Setup, word_list: WordList, grid: Grid, minutes: int = USUAL_MINUTES
    ) -> Round:
        return await self._open(await self._dealer.draft_by_hand(setup, word_list, grid), minutes)

    async def stop(self, channel_id: int) -> Round:
        async def job(tx: Transaction) -> Round:
            play = await self._open_rounds.in_channel(tx, channel_id)
            if play is None:
                raise NoRound
            return await self._open_rounds.end(tx, play, Ending.STOPPED)

        await self._referee.finish_waiting(channel_id)
        return await self._database.write(job)

    async def void(self, channel_id: int, round_id: int | None = None) -> Round:
        """Take a round of this channel, by default its latest, out of every standing."""

        async def job(tx: Transaction) -> Round:
            if round_id is None:
                round = await rounds.latest_in(tx.db, channel_id)
            else:
                round = await rounds.by_id(tx.db, round_id)
            if round is None or round.channel_id != channel_id:
                raise BadInput("There is no such round here. Run this in the round's channel.")
            if round.void:
                raise BadInput(
                    f"“{round.title}” is already void. Pick another in the round option."
                )
            found = await finds.in_rounds(tx.db, [round.id])
            # The morning after, the latest round is no longer the one that a moderator means.
            is_fresh_daily = round.day and not round.ending and not found
            if (
                round_id is None
                and is_fresh_daily
                and (await rounds.recent(tx.db, channel_id, 2))[1:]
            ):
                raise BadInput(
                    "Nobody has played the new daily yet. Pick the one to void in the round option."
                )
            await rounds.mark_void(tx.db, round.id)
            revealed = await finds.reveals_in(tx.db, [round.id])
            await scores.count(tx.db, {round.id: round.guild_id}, found, revealed, sign=-1)
            play = await self._open_rounds.in_channel(tx, channel_id)
            if play and play.round.id == round.id:
                play.round = replace(play.round, void=True)
                return await self._open_rounds.end(tx, play, Ending.VOID)
            await self._open_rounds.revise(tx, round)
            return round

        return await self._database.write(job)

    async def recent(self, channel_id: int, most: int) -> list[RoundSummary]:
        return await rounds.recent(self._database, channel_id, most)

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
            await self._referee.finish_waiting(channel_id)
            await self._database.write(job)

    async def _open(self, draft: Draft, minutes: int) -> Round:
        async def job(tx: Transaction) -> Round:
            await self._refuse_if_open(tx, draft.round)
            await self._dealer.note_dealt(tx, draft)
            ends_at = draft.round.opened_at + 60 * minutes
            round = await self._open_rounds.open(tx, replace(draft.round, ends_at=ends_at))
            self.set_alarm(round)
            return round

        return await self._database.write(job)

    async def _refuse_to_spoil(self, setup: Setup, word_list: WordList) -> None:
        if word_list.key in await self._library.reserved(setup.guild_id):
            raise BadInput(
                f"“{word_list.name}” is kept for the daily puzzle, "
                "and a quick round would spoil it. Pick another list."
            )
        if setup.show is Show.WORDS and any(
            round.list_key == word_list.key and round.show is not Show.WORDS
            for round in self._open_rounds.in_server(setup.guild_id)
        ):
            raise BadInput(
                f"“{word_list.name}” is being played in another channel, and showing its words "
                "would spoil that. Pick another list."
            )

    async def _refuse_if_open(self, tx: Transaction, round: Round) -> None:
        if play := await self._open_rounds.in_channel(tx, round.channel_id):
            raise AlreadyOpen(play.round)
