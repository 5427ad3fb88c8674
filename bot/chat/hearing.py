"""Knows which servers' messages are arriving, and makes up for the times when they were not."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress

import discord

from gridhunt.bot.chat import permissions
from gridhunt.bot.chat.attempts import attempt_in_message
from gridhunt.bot.chat.catch_up import CatchUp
from gridhunt.bot.chat.outbox import Outbox
from gridhunt.bot.chat.outbox.caller import Errand, Where
from gridhunt.bot.game import Game, Judgement, Round
from gridhunt.bot.game.open_rounds import OpenRound
from gridhunt.bot.game.tasks import Tasks
from gridhunt.bot.model.outages import StoreUnavailable

BOOKMARK_SECONDS = 10.0  # A restart reads at most this much history twice.
RETRY_SECONDS = 1.0
_NO_ROUNDS: dict[int, OpenRound] = {}


class Hearing:
    """A shard is *live* while its events arrive, and *reviewed* once its last gap is dealt with."""

    def __init__(self, client: discord.Client, game: Game, outbox: Outbox, tasks: Tasks) -> None:
        self._client = client
        self._game = game
        self._outbox = outbox
        self._heard: dict[int, int] = {}  # each channel's newest message since its last bookmark
        self._catch_up = CatchUp(client, game, outbox.caller, tasks, self._heard.__setitem__)
        self._live: set[int] = set()
        self._reviewed: set[int] = set()
        # A new session makes a new object for each of its servers, but a sharded client also keeps
        # those that removed us meanwhile.
        self._before_the_drop: dict[int, discord.Guild] = {}
        self._left_over: dict[int, discord.Guild] = {}
        self._wake = asyncio.Event()
        self._bot_id = 0
        self._glance = game.open_rounds.glance
        game.hear_by(self._hears)
        tasks.spawn(self._keep_reviewing())
        tasks.spawn(self._keep_bookmarking())

    @property
    def is_live(self) -> bool:
        return all(map(self._is_connected, self._own_shards()))

    def hear(self, message: discord.Message) -> None:
        """Called for every message in every server, so it does as little as it can."""
        channel_id = message.channel.id
        play = self._glance(channel_id)
        if play is not None:
            self._heard[channel_id] = message.id
            if attempt := attempt_in_message(message, play.phrases, self._bot_id):
                self._game.referee.hear(attempt)

    def disconnected(self, shard: int | None = None) -> None:
        """Perhaps only a pause: if the session resumes, Discord replays what was missed."""
        shards = self._shards(shard)
        self._live.difference_update(shards)
        self._before_the_drop |= {g.id: g for g in self._client.guilds if g.shard_id in shards}

    def began_session(self, shard: int | None = None) -> None:
        shards = self._shards(shard)
        self._bot_id = self._client.user.id if self._client.user else 0
        self._live.difference_update(shards)
        self._reviewed.difference_update(shards)
        for guild in [g for g in self._before_the_drop.values() if g.shard_id in shards]:
            if self._before_the_drop.pop(guild.id) is self._client.get_guild(guild.id):
                self._left_over[guild.id] = guild
        rounds = (play.round for play in self._game.open_rounds)
        self._fall_behind(round for round in rounds if self._shard_of(round.guild_id) in shards)

    def went_live(self, shard: int | None = None) -> None:
        self._bot_id = self._client.user.id if self._client.user else 0
        self._live.update(self._shards(shard))
        self._game.hear_by(self._hears)
        self._wake.set()

    def became_ready(self) -> None:
        """For shards that went live before we were loaded, or a client that has only one."""
        client = self._client
        if isinstance(client, discord.AutoShardedClient):
            for shard in client.shards.values():
                if not shard.is_closed():
                    self.went_live(shard.id)
        else:
            self.went_live()

    def close(self) -> None:
        """Hear no more. What is typed from now on is read from history by the next start."""
        self._glance = _NO_ROUNDS.get
        self._game.alarms.silence()  # A round that ended now would lose its last guesses.

    def opened(self, round: Round) -> None:
        """A new round has missed nothing, whatever the channel's last one did."""
        self._heard.pop(round.channel_id, None)
        self._catch_up.release(round.channel_id)

    def permissions_changed(self, guild: discord.Guild) -> None:
        """A channel that is hidden from us sends no messages, so that is a gap too."""
        for channel in (*guild.channels, *guild.threads):
            if self._glance(channel.id) is None:
                continue
            if permissions.missing_in(guild, channel.id, Errand.READ.needs):
                self._catch_up.barred.add(channel.id)
            elif channel.id in self._catch_up.barred:
                self._catch_up.fall_behind(channel.id)
                self.server_came_back(guild.id)

    def server_went_dark(self, guild_id: int) -> None:
        """An outage of one server at Discord's end, which is no removal."""
        self._fall_behind(self._game.open_rounds.in_server(guild_id))

    def server_came_back(self, guild_id: int) -> None:
        shard = self._shard_of(guild_id)
        self._reviewed.discard(shard)
        if shard in self._live:
            self.went_live(shard)

    def resumed(self, rounds: Sequence[Round]) -> None:
        self._fall_behind(rounds)
        self._reviewed.clear()
        self._wake.set()

    async def bookmark(self) -> None:
        """Store how far each channel is wholly dealt with."""
        marks = {}
        for channel_id in list(self._heard):
            reacting = self._outbox.reactions.pending_in(channel_id)
            if self._game.referee.is_idle(channel_id) and not reacting:
                message_id = self._heard.pop(channel_id)
                if play := self._game.open_rounds.glance(channel_id):
                    marks[play.round.id] = message_id
        if marks:
            with suppress(StoreUnavailable):  # An older bookmark only means more to read.
                await self._game.boards.mark_heard(marks)

    def _fall_behind(self, rounds: Iterable[Round]) -> None:
        for round in rounds:
            self._catch_up.fall_behind(round.channel_id)

    def _hears(self, guild_id: int) -> bool:
        guild = self._client.get_guild(guild_id)
        return self._is_connected(self._shard_of(guild_id)) and not (guild and guild.unavailable)

    def _is_connected(self, shard: int) -> bool:
        """Events alone do not tell: discord.py reports a drop only when that shard's turn to
        reconnect comes, and calls a session ready even if it dropped while starting."""
        if shard not in self._live:
            return False
        if isinstance(self._client, discord.AutoShardedClient):
            info = self._client.get_shard(shard)
            return info is not None and not info.is_closed()
        return self._client.ws.open

    def _is_member(self, guild_id: int) -> bool | None:
        if not self._is_connected(self._shard_of(guild_id)):
            return None
        guild = self._client.get_guild(guild_id)
        return guild is not None and guild is not self._left_over.get(guild_id)

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self._client.shard_count or 1)

    def _shards(self, shard: int | None) -> set[int]:
        return self._own_shards() if shard is None else {shard}

    def _own_shards(self) -> set[int]:
        client = self._client
        if isinstance(client, discord.AutoShardedClient):
            return set(client.shard_ids or range(client.shard_count or 1))
        return {client.shard_id or 0}

    async def _keep_bookmarking(self) -> None:
        while True:
            await asyncio.sleep(BOOKMARK_SECONDS)
            await self.bookmark()

    async def _keep_reviewing(self) -> None:
        while await self._wake.wait():
            self._wake.clear()
            if shards := self._live - self._reviewed:
                self._reviewed |= shards
                try:
                    await self._review(shards)
                except StoreUnavailable:
                    self._reviewed -= shards
                    await asyncio.sleep(RETRY_SECONDS)
                    self._wake.set()

    async def _review(self, shards: set[int]) -> None:
        """Finish whatever was left undone in these shards' servers."""
        game = self._game
        await game.departures.take_roll(self._is_member)
        unacknowledged = await game.boards.perhaps_unacknowledged()
        deliveries = {
            delivery.round_id: delivery
            for delivery in await game.boards.unsettled()
            if self._shard_of(delivery.guild_id) in shards and self._hears(delivery.guild_id)
        }
        # A shard that dropped meanwhile was passed over, and may yet resume its session.
        self._reviewed -= {shard for shard in shards if not self._is_connected(shard)}
        for round_id, message_id, verdict in unacknowledged:
            if delivery := deliveries.get(round_id):
                where = Where(delivery.guild_id, delivery.channel_id)
                self._outbox.react(where, message_id, [Judgement(verdict)])
        for delivery in deliveries.values():
            if delivery.ended_at is None and delivery.channel_id in game.referee.behind:
                self._catch_up.read(delivery)
            if not delivery.is_up_to_date:
                self._outbox.refresh(delivery)
