"""Hands messages to the game, and makes up for the times when they were not arriving."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress

import discord

from gridhunt.bot.chat import permissions
from gridhunt.bot.chat.inbound.board_checks import BoardChecks
from gridhunt.bot.chat.inbound.catch_up import CatchUp
from gridhunt.bot.chat.inbound.connection import Connection
from gridhunt.bot.chat.inbound.reposts import Reposts
from gridhunt.bot.chat.inbound.submissions import submission_in_message
from gridhunt.bot.chat.outbox import Outbox
from gridhunt.bot.chat.outbox.requests import Where
from gridhunt.bot.game import Game, Listener, Tasks
from gridhunt.bot.model.channels.faults import Purpose
from gridhunt.bot.model.guesses import Judgement, Submission
from gridhunt.bot.model.operating.outages import StoreUnavailable
from gridhunt.bot.model.rounds import Round

BOOKMARK_SECONDS = 10.0  # A restart reads at most this much history twice.
RETRY_SECONDS = 1.0


class Inbox(Listener):
    """A shard is *reviewed* once its last gap is dealt with."""

    def __init__(
        self,
        client: discord.Client,
        game: Game,
        connection: Connection,
        outbox: Outbox,
        tasks: Tasks,
        host_rule: permissions.HostRule | None = None,
    ) -> None:
        self._client = client
        self._game = game
        self._connection = connection
        self._outbox = outbox
        self._heard: dict[int, int] = {}  # each channel's newest message since its last bookmark
        self._catch_up = CatchUp(
            client, game, outbox.requests, tasks, self._heard.__setitem__, host_rule
        )
        self._board_checks = BoardChecks(game, outbox, tasks)
        self._reposts = Reposts(outbox)
        self._host_rule = host_rule
        self._in_order = asyncio.Lock()
        self._reviewed: set[int] = set()
        self._wake = asyncio.Event()
        self._bot_id = 0
        self._closed = False
        tasks.spawn(self._keep_reviewing())
        tasks.spawn(self._keep_bookmarking())

    async def hear_by_host_rule(self, message: discord.Message) -> None:
        round = self._game.round_in(message.channel.id)
        if self._host_rule is None or round is None or message.author.bot:
            self.hear(message)
            return
        async with self._in_order:  # The host may take longer over one message than the next.
            if await self._host_rule(round.guild_id, message.author):
                self.hear(message)

    def hear(self, message: discord.Message) -> None:
        """Called for every message in every server, so it does as little as it can."""
        round = self._game.round_in(message.channel.id)
        if round is not None and not self._closed:
            self._heard[round.channel_id] = message.id
            if submission := submission_in_message(message, round, self._bot_id):
                self._game.hear(submission)
        if message.webhook_id and self._may_hold_reposts(message.channel.id):
            self._reposts.posted(message)

    def message_deleted(self, channel_id: int, message_id: int) -> None:
        if self._may_hold_reposts(channel_id):
            self._reposts.deleted(channel_id, message_id)

    def judged(self, round: Round, submission: Submission, judgements: Sequence[Judgement]) -> None:
        if submission.typed:
            self._reposts.judged(round, submission, judgements)

    def began_session(self, shard: int | None = None) -> None:
        connection = self._connection
        shards = connection.shards(shard)
        self._bot_id = self._client.user.id if self._client.user else 0
        connection.began_session(shards)
        self._reviewed.difference_update(shards)
        rounds = self._game.open_rounds()
        self._fall_behind(one for one in rounds if connection.shard_of(one.guild_id) in shards)

    def went_live(self, shard: int | None = None) -> None:
        self._bot_id = self._client.user.id if self._client.user else 0
        self._connection.live.update(self._connection.shards(shard))
        self._game.presence.reconnected()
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
        self._closed = True
        self._game.presence.stop_hearing()

    def opened(self, round: Round) -> None:
        """A new round has missed nothing, whatever the channel's last one did."""
        self._heard.pop(round.channel_id, None)
        self._catch_up.release(round.channel_id)

    def permissions_changed(self, guild: discord.Guild) -> None:
        """A channel that is hidden from us sends no messages, so that is a gap too."""
        for channel in (*guild.channels, *guild.threads):
            if self._game.round_in(channel.id) is None:
                continue
            if permissions.missing_in(guild, channel.id, permissions.NEEDED_TO[Purpose.READ]):
                self._catch_up.barred.add(channel.id)
            elif channel.id in self._catch_up.barred:
                self._catch_up.fall_behind(channel.id)
                self.server_came_back(guild.id)

    def left_thread(self, thread: discord.Thread) -> None:
        if thread.is_private() and self._game.round_in(thread.id):
            self._catch_up.barred.add(thread.id)

    def server_went_dark(self, guild_id: int) -> None:
        """An outage of one server at Discord's end, which is no removal."""
        self._fall_behind(self._game.open_rounds(guild_id))

    def server_came_back(self, guild_id: int) -> None:
        shard = self._connection.shard_of(guild_id)
        self._reviewed.discard(shard)
        if shard in self._connection.live:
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
            if self._game.presence.is_idle(channel_id) and not reacting:
                message_id = self._heard.pop(channel_id)
                if round := self._game.round_in(channel_id):
                    marks[round.id] = message_id
        if marks:
            with suppress(StoreUnavailable):  # An older bookmark only means more to read.
                await self._game.deliveries.mark_heard(marks)

    def _may_hold_reposts(self, channel_id: int) -> bool:
        return self._game.round_in(channel_id) is not None or self._reposts.watches(channel_id)

    def _fall_behind(self, rounds: Iterable[Round]) -> None:
        for round in rounds:
            self._catch_up.fall_behind(round.channel_id)

    async def _keep_bookmarking(self) -> None:
        while True:
            await asyncio.sleep(BOOKMARK_SECONDS)
            await self.bookmark()

    async def _keep_reviewing(self) -> None:
        while await self._wake.wait():
            self._wake.clear()
            if shards := self._connection.live - self._reviewed:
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
        await game.presence.compare_servers(self._connection.is_member)
        unacknowledged = await game.deliveries.perhaps_unacknowledged()
        deliveries = {
            delivery.round_id: delivery
            for delivery in await game.deliveries.unsettled()
            if self._connection.shard_of(delivery.guild_id) in shards
            and self._connection.hears(delivery.guild_id)
        }
        for announcement in await game.deliveries.announcements():
            guild_id = announcement.guild_id
            if self._connection.shard_of(guild_id) in shards and self._connection.hears(guild_id):
                self._outbox.announcer.add(announcement)
        for guild_id, _, _ in await game.deliveries.pins_to_change():
            if self._connection.shard_of(guild_id) in shards and self._connection.hears(guild_id):
                self._outbox.pins.review(guild_id)
        # A shard that dropped meanwhile was passed over, and may yet resume its session.
        self._reviewed -= {shard for shard in shards if not self._connection.is_connected(shard)}
        for round_id, message_id, verdict, is_first in unacknowledged:
            if delivery := deliveries.get(round_id):
                where = Where(delivery.guild_id, delivery.channel_id)
                self._outbox.react(where, message_id, [verdict], is_first=is_first)
        for delivery in deliveries.values():
            if delivery.ended_at is None and game.presence.is_behind(delivery.channel_id):
                self._catch_up.read(delivery)
                if delivery.is_up_to_date:  # Otherwise the edit will tell.
                    self._board_checks.add(delivery)
            if not delivery.is_up_to_date:
                self._outbox.refresh(delivery)
