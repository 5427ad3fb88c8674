"""Everything that the bot sends unasked. Owns Discord's rate limits and failures."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

import discord

from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.outbox.announcer import Announcer
from gridhunt.bot.chat.outbox.pacer import Pacer
from gridhunt.bot.chat.outbox.pins import Pins
from gridhunt.bot.chat.outbox.posts import Posts
from gridhunt.bot.chat.outbox.publisher import Publisher
from gridhunt.bot.chat.outbox.reactions import Reactions
from gridhunt.bot.chat.outbox.requests import Requests, Where
from gridhunt.bot.chat.outbox.winner_roles import WinnerRoles
from gridhunt.bot.chat.wording.guide import ChatAccess
from gridhunt.bot.chat.wording.play import REACTIONS
from gridhunt.bot.game import Game, Listener, Tasks
from gridhunt.bot.model.channels.announcements import Announcement
from gridhunt.bot.model.channels.deliveries import Delivery
from gridhunt.bot.model.guesses import Judgement, Submission, Verdict
from gridhunt.bot.model.rounds import Round

BOARD_WAIT_SECONDS = 10.0


class Outbox(Listener):
    """Holds no content, only which rounds are out of date; a restart reads that from the store."""

    def __init__(
        self, client: discord.Client, game: Game, access: Callable[[], ChatAccess], rate: float
    ) -> None:
        self._game = game
        self._tasks = Tasks()
        self._pacer = Pacer(rate)
        self.requests = Requests(client, game, self._pacer)
        self.winner_roles = WinnerRoles(client, game, self.requests)
        self.pins = Pins(game, self.requests, self._tasks)
        self._publisher = Publisher(game, self.requests, self.winner_roles, self.pins, access)
        self.reactions = Reactions(self.requests, self._pacer, self._tasks)
        self._posts = Posts(game, self._publisher, self.reactions, self._tasks)
        self.announcer = Announcer(game, self.requests, self.winner_roles, self._posts, self._tasks)

    @property
    def depth(self) -> int:
        return len(self.reactions) + len(self._posts) + len(self.announcer) + len(self.pins)

    def opened(self, round: Round) -> None:
        self._publisher.untried.add((round.id, Action.BOARD_TOP))
        self.refresh(round)

    def ended(self, round: Round) -> None:
        self._publisher.untried.add((round.id, Action.RECAP_TOP))
        self.refresh(round)
        if round.mode.is_daily:
            self.pins.review(round.guild_id)

    def changed(self, round: Round) -> None:
        self.refresh(round)

    def judged(self, round: Round, submission: Submission, judgements: Sequence[Judgement]) -> None:
        if submission.typed:
            verdicts = (judgement.verdict for judgement in judgements)
            is_first = any(judgement.reveals is not None for judgement in judgements)
            where = Where(round.guild_id, round.channel_id)
            self.react(where, submission.id, verdicts, is_first=is_first)

    def announced(self, announcement: Announcement) -> None:
        self.announcer.untried.add(announcement.id)
        self.announcer.add(announcement)

    def refresh(self, round: Round | Delivery) -> None:
        round_id = round.id if isinstance(round, Round) else round.round_id
        self._posts.refresh(Where(round.guild_id, round.channel_id), round_id)

    def resumed(self, rounds: Sequence[Round]) -> None:
        """Another process may have been posting."""
        self._publisher.untried.clear()
        self.announcer.untried.clear()

    def react(
        self, where: Where, message_id: int, verdicts: Iterable[Verdict], *, is_first: bool
    ) -> None:
        emojis = {
            REACTIONS[verdict]: verdict.scores for verdict in verdicts if verdict in REACTIONS
        }
        for emoji, is_find in emojis.items():
            self.reactions.add(
                where, message_id, emoji, is_find=is_find, is_first=is_find and is_first
            )

    def retry_refused(self, guild_id: int) -> None:
        self.requests.forgive(guild_id)
        self._posts.retry_refused(guild_id)
        self.announcer.retry_refused(guild_id)
        self.pins.retry_refused(guild_id)

    async def messages_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        round = self._game.round_in(channel_id)
        delivery = await self._game.deliveries.of_round(round.id) if round else None
        if delivery and delivery.message_id in message_ids:
            await self._publisher.board_lost(delivery)
            self.refresh(delivery)

    async def forget(self, guild_id: int, user_id: int) -> None:
        """Erase a player, once the roles that nobody would know to take back later are gone."""
        await self.winner_roles.take_from_player(guild_id, user_id)
        await self._game.forget(guild_id, user_id)

    async def posted_board(self, round: Round) -> Delivery | None:
        """Wait a little for a new round's board, so that a reply can link to it."""
        with suppress(TimeoutError):
            async with asyncio.timeout(BOARD_WAIT_SECONDS):
                while await self._posts.next_step(round.channel_id, round.id):
                    delivery = await self._game.deliveries.of_round(round.id)
                    if delivery and delivery.message_id:
                        return delivery
        return await self._game.deliveries.of_round(round.id)

    async def close(self) -> None:
        await self._tasks.close()
        self._posts.close()
        self._pacer.close()
