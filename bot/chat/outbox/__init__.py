"""Everything that the bot sends unasked. Owns Discord's rate limits and failures."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress

import discord

from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.outbox.caller import Caller, Where
from gridhunt.bot.chat.outbox.crowning import Crowning
from gridhunt.bot.chat.outbox.pacer import Pacer
from gridhunt.bot.chat.outbox.posts import Posts
from gridhunt.bot.chat.outbox.publisher import Publisher
from gridhunt.bot.chat.outbox.reactions import Reactions
from gridhunt.bot.chat.wording.guide import Ears
from gridhunt.bot.chat.wording.play import REACTIONS, WAIT
from gridhunt.bot.game import Delivery, Game, Judgement, Round
from gridhunt.bot.game.judge import SCORING
from gridhunt.bot.game.tasks import Tasks

BOARD_WAIT_SECONDS = 10.0


class Outbox:
    """Holds no content, only which rounds are out of date; a restart reads that from the store."""

    def __init__(
        self, client: discord.Client, game: Game, ears: Callable[[], Ears], rate: float
    ) -> None:
        self._game = game
        self._tasks = Tasks()
        self._pacer = Pacer(rate)
        self.caller = Caller(client, game, self._pacer)
        self.crowning = Crowning(client, game, self.caller)
        self._publisher = Publisher(game, self.caller, self.crowning, ears)
        self.reactions = Reactions(self.caller, self._pacer, self._tasks)
        self._posts = Posts(game, self._publisher, self.reactions, self._tasks)

    @property
    def depth(self) -> int:
        return len(self.reactions) + len(self._posts)

    def opened(self, round: Round) -> None:
        self._publisher.untried.add((round.id, Action.BOARD_TOP))
        self.refresh(round)

    def ended(self, round: Round) -> None:
        self._publisher.untried.add((round.id, Action.RECAP_TOP))
        self.refresh(round)

    def refresh(self, round: Round | Delivery) -> None:
        round_id = round.id if isinstance(round, Round) else round.round_id
        self._posts.refresh(Where(round.guild_id, round.channel_id), round_id)

    def distrust_memory(self) -> None:
        """Another process may have been posting."""
        self._publisher.untried.clear()

    def react(self, where: Where, message_id: int, judgements: Iterable[Judgement]) -> None:
        emojis = {
            WAIT if one.warns else REACTIONS[one.verdict]: one.verdict in SCORING
            for one in judgements
            if one.warns or one.verdict in REACTIONS
        }
        for emoji, is_find in emojis.items():
            self.reactions.add(where, message_id, emoji, is_find=is_find)

    def retry_refused(self, guild_id: int) -> None:
        self.caller.forgive(guild_id)
        self._posts.retry_refused(guild_id)

    async def messages_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        play = self._game.open_rounds.glance(channel_id)
        delivery = await self._game.boards.delivery_of(play.round.id) if play else None
        if delivery and delivery.message_id in message_ids:
            await self._publisher.board_lost(delivery)
            self.refresh(delivery)

    async def forget(self, guild_id: int, user_id: int) -> None:
        """Erase a player, once the roles that nobody would know to take back later are gone."""
        await self.crowning.strip(guild_id, user_id)
        await self._game.departures.forget(guild_id, user_id)

    async def posted_board(self, round: Round) -> Delivery | None:
        """Wait a little for a new round's board, so that a reply can link to it."""
        with suppress(TimeoutError):
            async with asyncio.timeout(BOARD_WAIT_SECONDS):
                while await self._posts.next_step(round.channel_id, round.id):
                    delivery = await self._game.boards.delivery_of(round.id)
                    if delivery and delivery.message_id:
                        return delivery
        return await self._game.boards.delivery_of(round.id)

    async def close(self) -> None:
        await self._tasks.close()
        self._posts.close()
        self._pacer.close()
