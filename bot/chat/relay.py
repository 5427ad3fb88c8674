"""Passes on what the game has committed: to the outbox, to private grids, and to the host."""

import asyncio
from collections.abc import Sequence

import discord

from gridhunt.bot.chat.commands.own_grids import OwnGrids
from gridhunt.bot.chat.hearing import Hearing
from gridhunt.bot.chat.outbox import Outbox
from gridhunt.bot.chat.outbox.caller import Where
from gridhunt.bot.events import FindEvent, RoundEndEvent
from gridhunt.bot.game import Attempt, Game, Judgement, Listener, Round, Standing, Verdict
from gridhunt.bot.game.tasks import Tasks
from gridhunt.bot.model.outages import StoreUnavailable

RETRY_SECONDS = 1.0


class Relay(Listener):
    def __init__(
        self,
        client: discord.Client,
        game: Game,
        outbox: Outbox,
        hearing: Hearing,
        own_grids: OwnGrids,
    ) -> None:
        self._client = client
        self._game = game
        self._outbox = outbox
        self._hearing = hearing
        self._own_grids = own_grids
        self.announcements = Tasks()

    def resumed(self, rounds: Sequence[Round]) -> None:
        self._outbox.distrust_memory()
        self._hearing.resumed(rounds)

    def opened(self, round: Round) -> None:
        self._hearing.opened(round)
        self._outbox.opened(round)

    def changed(self, round: Round) -> None:
        self._outbox.refresh(round)

    def judged(self, round: Round, attempt: Attempt, judgements: Sequence[Judgement]) -> None:
        if attempt.typed:
            self._outbox.react(Where(round.guild_id, round.channel_id), attempt.id, judgements)
        finds = [one for one in judgements if one.verdict in (Verdict.FOUND, Verdict.BONUS)]
        if finds:
            self._own_grids.refresh(round, attempt.user_id)
        for find in finds:
            event = FindEvent(
                guild_id=round.guild_id,
                channel_id=round.channel_id,
                round_id=round.id,
                user_id=attempt.user_id,
                word=find.word,
                first=find.verdict is Verdict.FOUND and find.reveals is not None,
                bonus=find.verdict is Verdict.BONUS,
            )
            self._client.dispatch("gridhunt_find", event)

    def ended(self, round: Round) -> None:
        self._outbox.ended(round)
        self.announcements.spawn(self._announce_end(round))

    async def _announce_end(self, round: Round) -> None:
        podium = await self._podium_of(round)
        event = RoundEndEvent(
            guild_id=round.guild_id,
            channel_id=round.channel_id,
            round_id=round.id,
            title=round.title,
            daily=round.day is not None,
            ending=str(round.ending),
            winner_ids=tuple(standing.user_id for standing in podium if standing.rank == 1),
        )
        self._client.dispatch("gridhunt_round_end", event)

    async def _podium_of(self, round: Round) -> Sequence[Standing]:
        while True:
            try:
                return await self._game.standings.podium(round.guild_id, round.id)
            except StoreUnavailable:
                await asyncio.sleep(RETRY_SECONDS)
