"""Brings a channel up to date with one round, as the database has it. Safe to run any time."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from hashlib import blake2s

import discord

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.outbox.caller import Caller, Errand, Gone, Refused, Resting, Where
from gridhunt.bot.chat.outbox.crowning import Crowning
from gridhunt.bot.chat.outbox.easel import Easel
from gridhunt.bot.chat.outbox.pacer import Priority
from gridhunt.bot.chat.wording import recap
from gridhunt.bot.chat.wording.board import board_text
from gridhunt.bot.chat.wording.guide import Ears
from gridhunt.bot.game import Board, Delivery, Ending, Game
from gridhunt.engine import BadInput

MOST_LOSSES = 5  # after which some other bot is surely deleting the boards
CLOCK_SLACK_SECONDS = 300
NOBODY = discord.AllowedMentions.none()


def id_before(at: float) -> int:
    """A message id that is surely older than `at`, even if our clock and Discord's differ."""
    return discord.utils.time_snowflake(datetime.fromtimestamp(at - CLOCK_SLACK_SECONDS, UTC))


class Publisher:
    def __init__(
        self, game: Game, caller: Caller, crowning: Crowning, ears: Callable[[], Ears]
    ) -> None:
        self._crowning = crowning
        self._game = game
        self._caller = caller
        self._ears = ears
        self._easel = Easel()
        self.untried: set[tuple[int, Action]] = set()
        """Posts that surely were never sent. For any other, history is searched first."""

    async def show_open(self, delivery: Delivery) -> None:
        if delivery.message_id is not None:
            try:
                await self._edit_board(delivery, Priority.EDIT)
                return
            except Gone:
                await self.board_lost(delivery)
                delivery = (await self._board(delivery)).delivery
        await self._post_board(delivery)

    async def board_lost(self, delivery: Delivery) -> None:
        if delivery.message_id is not None:
            await self._game.boards.mark_lost(delivery.round_id, delivery.message_id)

    async def show_ended(self, delivery: Delivery, priority: Priority) -> bool:
        """Returns whether the channel ever saw the round."""
        board = await self._board(delivery)
        if board.round.ending is Ending.ABANDONED:
            return True
        if delivery.message_id is None:
            if earlier := await self._earlier(delivery, Action.BOARD_TOP, delivery.opened_at):
                await self._game.boards.mark_shown(delivery, earlier, current=False)
                board = await self._board(delivery)
            elif not (delivery.losses or board.firsts):
                return bool(await self._game.standings.podium(delivery.guild_id, delivery.round_id))
        try:
            if delivery.recap_id is None:
                await self._post_recap(board, priority)  # First, since a post wakes a thread.
            elif board.round.void and board.round.ending is not Ending.VOID:
                await self._retract_recap(board, delivery.recap_id, priority)
        except (Refused, Resting):
            await self._close_board(board.delivery, priority)  # An edit takes fewer permissions.
            raise
        await self._close_board(board.delivery, priority)
        return True

    async def _close_board(self, delivery: Delivery, priority: Priority) -> None:
        if delivery.shown_revision < delivery.revision:
            with suppress(Gone):
                await self._edit_board(delivery, priority)

    async def _post_board(self, delivery: Delivery) -> None:
        where = _where(delivery)
        if delivery.losses >= MOST_LOSSES:
            cause = "The board keeps being deleted. If another bot does that, have it leave me be."
            await self._caller.note_fault(where, cause)
            raise Refused
        if earlier := await self._earlier(delivery, Action.BOARD_TOP, delivery.opened_at):
            await self._game.boards.mark_shown(delivery, earlier, current=False)
            await self._edit_board((await self._board(delivery)).delivery, Priority.EDIT)
            return

        async def send() -> tuple[Delivery, int, bool]:
            board = await self._board(delivery)
            role = None if delivery.losses else board.round.ping_role_id
            roles = [discord.Object(role)] if role else []
            text = board_text(board, self._ears())
            message = await self._caller.channel(where).send(
                text,
                view=controls.board_buttons(board.round),
                allowed_mentions=NOBODY.merge(discord.AllowedMentions(roles=roles)),
                nonce=_nonce(delivery, f"board {delivery.losses}"),
            )
            # For a repeated nonce Discord returns the first message, which may be out of date.
            return board.delivery, message.id, message.content == text

        shown, message_id, current = await self._caller.call(
            where, Errand.POST, Priority.BOARD, send
        )
        await self._game.boards.mark_shown(shown, message_id, current=current)
        if not current:
            await self._edit_board((await self._board(delivery)).delivery, Priority.EDIT)

    async def _edit_board(self, delivery: Delivery, priority: Priority) -> None:
        where, message_id = _where(delivery), delivery.message_id
        if message_id is None:
            return

        async def edit() -> Delivery:
            board = await self._board(delivery)  # Read only now, to show what came while waiting.
            await (
                self._caller.channel(where)
                .get_partial_message(message_id)
                .edit(
                    content=board_text(board, self._ears()),
                    view=controls.board_buttons(board.round),
                    allowed_mentions=NOBODY,
                )
            )
            return board.delivery

        shown = await self._caller.call(where, Errand.EDIT, priority, edit)
        if shown.message_id == message_id:
            await self._game.boards.mark_shown(shown, message_id)

    async def _post_recap(self, board: Board, priority: Priority) -> None:
        round, delivery, where = board.round, board.delivery, _where(board.delivery)
        podium = await self._game.standings.podium(round.guild_id, round.id)
        if round.day:
            await self._crowning.crown(round, podium, priority)

        async def send(picture: discord.File | None = None) -> int:
            message = await self._caller.channel(where).send(
                recap.recap_text(board, podium, with_key=picture is None),
                files=[picture] if picture else [],
                view=controls.recap_buttons(round),
                allowed_mentions=NOBODY,
                nonce=_nonce(delivery, "recap"),
            )
            return message.id

        message_id = await self._earlier(delivery, Action.RECAP_TOP, round.ended_at or 0)
        if message_id is None:
            try:
                await self._caller.check(where, Errand.ATTACH)  # Drawing is costly.
                async with self._easel.picture_of(board, priority) as take:
                    message_id = await self._caller.call(
                        where, Errand.ATTACH, priority, lambda: send(take())
                    )
            except (Refused, Resting, BadInput):  # BadInput: a grid that cannot be drawn
                message_id = await self._caller.call(where, Errand.POST, priority, send)
        await self._game.boards.mark_recapped(round.id, message_id)

    async def _retract_recap(self, board: Board, message_id: int, priority: Priority) -> None:
        """The round became void after its podium was told."""
        await self._crowning.undo(board.round, priority)
        where, text = _where(board.delivery), recap.recap_text(board, [], with_key=False)
        message = self._caller.channel(where).get_partial_message(message_id)
        with suppress(Gone):
            edit = partial(message.edit, content=text, allowed_mentions=NOBODY)
            await self._caller.call(where, Errand.EDIT, priority, edit)

    async def _earlier(self, delivery: Delivery, marker: Action, since: float) -> int | None:
        """A post whose answer was lost. Discord forgets nonces in minutes; history does not."""
        if (delivery.round_id, marker) in self.untried:
            self.untried.discard((delivery.round_id, marker))
            return None
        with suppress(Refused, Resting):
            async for message in self._caller.history(_where(delivery), id_before(since)):
                ours = self._caller.is_ours(message)
                if ours and controls.carries(message, marker, delivery.round_id):
                    return message.id
        return None

    async def _board(self, delivery: Delivery) -> Board:
        board = await self._game.boards.of_round(delivery.round_id)
        if board is None or not self._game.serves(delivery.guild_id):
            raise Refused
        return board


def _where(delivery: Delivery) -> Where:
    return Where(delivery.guild_id, delivery.channel_id)


def _nonce(delivery: Delivery, post: str) -> str:
    """The same in every process and after every restart, so Discord drops a second try."""
    named = f"{delivery.channel_id} {delivery.round_id} {delivery.opened_at:.3f} {post}"
    return blake2s(named.encode(), digest_size=12).hexdigest()
