"""Brings a channel up to date with one round, as the database has it. Safe to run any time."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.outbox.history import earlier_post, nonce_for
from gridhunt.bot.chat.outbox.pacer import Priority
from gridhunt.bot.chat.outbox.pins import Pins
from gridhunt.bot.chat.outbox.recap_pictures import RecapPictures
from gridhunt.bot.chat.outbox.requests import Gone, Refused, Requests, Resting, Where
from gridhunt.bot.chat.outbox.winner_roles import WinnerRoles
from gridhunt.bot.chat.wording.board import board_text
from gridhunt.bot.chat.wording.guide import ChatAccess
from gridhunt.bot.chat.wording.recap import recap_text
from gridhunt.bot.game import Game
from gridhunt.bot.model.channels.deliveries import Delivery
from gridhunt.bot.model.channels.faults import BoardKeepsBeingDeleted, Purpose
from gridhunt.bot.model.rounds import Ending
from gridhunt.bot.model.views import Board, Recap
from gridhunt.engine import BadInput
from gridhunt.engine.translation import speaking

MOST_LOSSES = 5  # after which some other bot is surely deleting the boards
NOBODY = discord.AllowedMentions.none()


class Publisher:
    def __init__(
        self,
        game: Game,
        requests: Requests,
        winner_roles: WinnerRoles,
        pins: Pins,
        access: Callable[[], ChatAccess],
    ) -> None:
        self._winner_roles = winner_roles
        self._pins = pins
        self._game = game
        self._requests = requests
        self._access = access
        self._pictures = RecapPictures(game)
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
        try:
            await self._post_board(delivery)
        finally:  # The board may be out although an edit of it failed.
            if (round := self._game.round_in(delivery.channel_id)) and round.mode.is_daily:
                self._pins.review(delivery.guild_id)

    async def board_lost(self, delivery: Delivery) -> None:
        if delivery.message_id is not None:
            await self._game.deliveries.mark_lost(delivery.round_id, delivery.message_id)

    async def show_ended(self, delivery: Delivery, priority: Priority) -> bool:
        """Returns whether the channel ever saw the round."""
        recap = await self._recap(delivery)
        round = recap.board.round
        if round.ending is Ending.ABANDONED:
            return True
        if delivery.message_id is None:
            if earlier := await self._earlier(delivery, Action.BOARD_TOP, delivery.opened_at):
                await self._game.deliveries.mark_shown(delivery, earlier, current=False)
                recap = await self._recap(delivery)
            elif not (delivery.losses or recap.board.found):
                return bool(recap.podium or recap.summary)
        board = recap.board
        try:
            if delivery.recap_id is None:
                with speaking(await self._game.language_of(delivery.guild_id)):
                    await self._post_recap(recap, priority)  # First, since a post wakes a thread.
            elif round.void and round.ending is not Ending.VOID:
                with speaking(await self._game.language_of(delivery.guild_id)):
                    await self._retract_recap(recap, delivery.recap_id, priority)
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
            await self._requests.note_fault(where, Purpose.POST, BoardKeepsBeingDeleted())
            raise Refused
        if earlier := await self._earlier(delivery, Action.BOARD_TOP, delivery.opened_at):
            await self._game.deliveries.mark_shown(delivery, earlier, current=False)
            await self._edit_board((await self._board(delivery)).delivery, Priority.EDIT)
            return

        async def send() -> tuple[Delivery, int, bool]:
            board = await self._board(delivery)
            role = None if delivery.losses else board.round.ping_role_id
            roles = [discord.Object(role)] if role else []
            text, view = await self._worded(board)
            message = await self._requests.channel(where).send(
                text,
                view=view,
                allowed_mentions=NOBODY.merge(discord.AllowedMentions(roles=roles)),
                nonce=_nonce(delivery, f"board {delivery.losses}"),
            )
            # For a repeated nonce Discord returns the first message, which may be out of date.
            return board.delivery, message.id, message.content == text

        shown, message_id, current = await self._requests.call(
            where, Purpose.POST, Priority.BOARD, send
        )
        await self._game.deliveries.mark_shown(shown, message_id, current=current)
        if not current:
            await self._edit_board((await self._board(delivery)).delivery, Priority.EDIT)

    async def _edit_board(self, delivery: Delivery, priority: Priority) -> None:
        where, message_id = _where(delivery), delivery.message_id
        if message_id is None:
            return

        async def edit() -> Delivery:
            board = await self._board(delivery)  # Read only now, to show what came while waiting.
            text, view = await self._worded(board)
            await (
                self._requests.channel(where)
                .get_partial_message(message_id)
                .edit(content=text, view=view, allowed_mentions=NOBODY)
            )
            return board.delivery

        shown = await self._requests.call(where, Purpose.EDIT, priority, edit)
        if shown.message_id == message_id:
            await self._game.deliveries.mark_shown(shown, message_id)

    async def _worded(self, board: Board) -> tuple[str, discord.ui.View]:
        """The language is read after the board, so a change of it is never marked shown unseen."""
        with speaking(await self._game.language_of(board.round.guild_id)):
            access = self._access()
            buttons = controls.board_buttons(board.round, has_page=bool(access.page))
            return board_text(board, access), buttons

    async def _post_recap(self, recap: Recap, priority: Priority) -> None:
        round, delivery = recap.board.round, recap.board.delivery
        where = _where(delivery)
        if round.mode.is_daily:
            await self._winner_roles.hand_over(round, recap.podium, priority)

        async def send(picture: discord.File | None = None) -> int:
            message = await self._requests.channel(where).send(
                recap_text(recap, with_key=picture is None),
                files=[picture] if picture else [],
                view=controls.recap_buttons(round),
                allowed_mentions=NOBODY,
                nonce=_nonce(delivery, "recap"),
            )
            return message.id

        message_id = await self._earlier(delivery, Action.RECAP_TOP, round.ended_at or 0)
        if message_id is None:
            await self._requests.check(where, Purpose.POST)  # Or the picture would get the blame.
            try:
                await self._requests.check(where, Purpose.ATTACH)  # Drawing is costly.
                async with self._pictures.picture_of(recap, priority) as take:
                    message_id = await self._requests.call(
                        where, Purpose.ATTACH, priority, lambda: send(take())
                    )
            except (Refused, Resting, BadInput):  # BadInput: a grid that cannot be drawn
                message_id = await self._requests.call(where, Purpose.POST, priority, send)
        await self._game.deliveries.mark_recapped(round.id, message_id)

    async def _retract_recap(self, recap: Recap, message_id: int, priority: Priority) -> None:
        """The round became void after its podium was told."""
        await self._winner_roles.undo(recap.board.round, priority)
        where, text = _where(recap.board.delivery), recap_text(recap, with_key=False)
        message = self._requests.channel(where).get_partial_message(message_id)
        with suppress(Gone):
            edit = partial(message.edit, content=text, allowed_mentions=NOBODY)
            await self._requests.call(where, Purpose.EDIT, priority, edit)

    async def _earlier(self, delivery: Delivery, marker: Action, since: float) -> int | None:
        if (delivery.round_id, marker) in self.untried:
            self.untried.discard((delivery.round_id, marker))
            return None
        return await earlier_post(
            self._requests, _where(delivery), since, marker, delivery.round_id
        )

    async def _board(self, delivery: Delivery) -> Board:
        board = await self._game.board(delivery.round_id)
        if board is None or not self._game.serves(delivery.guild_id):
            raise Refused
        return board

    async def _recap(self, delivery: Delivery) -> Recap:
        recap = await self._game.recap(delivery.round_id)
        if recap is None or not self._game.serves(delivery.guild_id):
            raise Refused
        return recap


def _where(delivery: Delivery) -> Where:
    return Where(delivery.guild_id, delivery.channel_id)


def _nonce(delivery: Delivery, post: str) -> str:
    return nonce_for(f"{delivery.channel_id} {delivery.round_id} {delivery.opened_at:.3f} {post}")
