"""What a player can do, by slash command or by button."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from discord import Interaction

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.commands.answering import (
    defer,
    open_form,
    place_of,
    reply,
    reply_pages,
    update,
)
from gridhunt.bot.chat.commands.context import Context
from gridhunt.bot.chat.commands.own_grids import OwnGrids
from gridhunt.bot.chat.commands.router import Press
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.inbound.submissions import submission_in_answer
from gridhunt.bot.chat.wording import play
from gridhunt.bot.chat.wording.admin.lists import cancelled
from gridhunt.bot.chat.wording.board import board_pages, grid_block
from gridhunt.bot.chat.wording.text import fitted, lines, room_beside
from gridhunt.bot.model.links import link_address
from gridhunt.bot.model.operating.outages import StoreUnavailable
from gridhunt.bot.model.refusals.playing import NoRound, RoundOver
from gridhunt.bot.model.rounds import Mode, Round
from gridhunt.engine import BadInput
from gridhunt.engine.translation import _, spoken_locale

FORM_GRID_SECONDS = 0.7
MOST_OPENING_UNDEFERRED = 20  # Hundreds of deferrals, all left until late, would miss the 3 s.


class Playing:
    def __init__(self, context: Context, own_grids: OwnGrids) -> None:
        self._context = context
        self._game = context.game
        self._own_grids = own_grids
        self._opening = 0  # presses of My grid that wait for their answers

    def presses(self) -> dict[Action, Press]:
        return {
            Action.GUESS: self._ask_for_guess,
            Action.GUESSED: self._guessed,
            Action.HINT: self._hint,
            Action.ROWS: self._rows,
            Action.OWN_GRID: self._own_grid,
            Action.PLAY: self._play,
            Action.OWN_GUESS: self._ask_for_own_guess,
            Action.OWN_GUESSED: self._guessed_on_own_grid,
            Action.OWN_ROWS: self._own_rows,
            Action.SHARE: self._share,
            Action.FORGET: self._forget,
            Action.CANCEL: lambda interaction, detail: update(interaction, cancelled()),
        }

    async def guess(self, interaction: Interaction, answer: str, round_id: str = "") -> None:
        round = self._open_round(interaction, round_id)
        said = await self._verdicts(interaction, round, answer)
        link = await self._context.link(round)
        await reply(interaction, lines(fitted(said, room_beside(link), "\n"), link))

    async def grid(self, interaction: Interaction, *, by_rows: bool = False) -> None:
        board = await self._game.board(self._open_round(interaction).id)
        if board is None:
            raise BadInput(NoRound())
        has_page = bool(self._context.access().page)
        buttons = controls.board_buttons(board.round, has_page=has_page, with_rows=not by_rows)
        await reply_pages(interaction, board_pages(board, by_rows=by_rows), buttons)

    async def offer_hint(self, interaction: Interaction) -> None:
        """A hint that costs time waits for a button that says so."""
        round = self._open_round(interaction)
        if await self._game.hint_costs_time(round, interaction.user.id):
            await reply(interaction, play.hint_costs(), controls.hint_buttons(round))
        else:
            await self._hint(interaction, str(round.id))

    async def _hint(self, interaction: Interaction, round_id: str) -> None:
        round = self._open_round(interaction, round_id)
        link = await self._context.link(round)
        await self._game.hint(
            round,
            interaction.user.id,
            show=lambda hint: reply(interaction, lines(play.hint_text(round, hint), link)),
        )

    async def _ask_for_guess(self, interaction: Interaction, round_id: str) -> None:
        round, grid = self._open_round(interaction, round_id), ""
        async with _if_quick():
            board = await self._game.board(round.id)
            grid = grid_block(board) if board else ""
        await open_form(interaction, controls.guess_form(Action.GUESSED, round_id, grid))

    async def _guessed(self, interaction: Interaction, round_id: str) -> None:
        await self.guess(interaction, controls.answers_in(interaction).get("guesses", ""), round_id)

    async def _rows(self, interaction: Interaction, round_id: str) -> None:
        self._open_round(interaction, round_id)
        await self.grid(interaction, by_rows=True)

    async def _play(self, interaction: Interaction, round_id: str) -> None:
        round, who = self._open_round(interaction, round_id), interaction.user
        if page := self._context.access().page:
            locale = spoken_locale()
            secret = await self._game.links.make(round, who.id, who.display_name, locale)
            buttons = controls.link_buttons(round, link_address(page, secret, locale))
            await reply(interaction, play.link_text(round), buttons)
        elif round.mode is Mode.SOLO:
            await self._own_grid(interaction, round_id)
        else:  # The board was posted while the page was on.
            await self.grid(interaction)

    async def _own_grid(self, interaction: Interaction, round_id: str) -> None:
        round = self._open_round(interaction, round_id)
        self._opening += 1
        try:
            if self._opening > MOST_OPENING_UNDEFERRED:
                await defer(interaction)
            await reply(interaction, *await self._own_grids.view(round, interaction))
        finally:
            self._opening -= 1
        self._own_grids.follow(round, interaction)

    async def _ask_for_own_guess(self, interaction: Interaction, round_id: str) -> None:
        round, grid = self._open_round(interaction, round_id), ""
        if not _is_row_by_row(interaction):
            async with _if_quick():
                grid = play.own_grid_block(await self._game.own_grid(round, interaction.user.id))
        await open_form(interaction, controls.guess_form(Action.OWN_GUESSED, round_id, grid))

    async def _guessed_on_own_grid(self, interaction: Interaction, round_id: str) -> None:
        round, user_id = self._open_round(interaction, round_id), interaction.user.id
        answer = controls.answers_in(interaction).get("guesses", "")
        if _is_row_by_row(interaction):
            await self.guess(interaction, answer, round_id)  # Row by row stays as it is.
            return
        with self._own_grids.left_alone(round, user_id):
            news = await self._verdicts(interaction, round, answer)
        await update(interaction, *await self._own_grids.view(round, interaction, news))
        self._own_grids.follow(round, interaction)

    async def _own_rows(self, interaction: Interaction, round_id: str) -> None:
        round = self._open_round(interaction, round_id)
        own = await self._game.own_grid(round, interaction.user.id)
        await reply_pages(interaction, play.own_grid_rows(own), controls.own_grid_buttons(own))

    async def _share(self, interaction: Interaction, round_id: str) -> None:
        round = self._open_round(interaction, round_id)
        result = play.result_to_share(await self._game.share(round, interaction.user.id))
        await update(interaction, lines(_("Shared with the channel:"), result))

    async def _forget(self, interaction: Interaction, detail: str) -> None:
        await self._context.outbox.forget(place_of(interaction)[0], interaction.user.id)
        await update(interaction, play.forgotten())

    async def _verdicts(self, interaction: Interaction, round: Round, answer: str) -> list[str]:
        submission = submission_in_answer(interaction, round, answer)
        return play.verdicts(round, await self._game.guess(submission))

    def _open_round(self, interaction: Interaction, round_id: str = "") -> Round:
        """The channel's round. A button names its own, and never acts on a later one."""
        round = self._game.round_in(place_of(interaction)[1])
        if round_id and (round is None or str(round.id) != round_id):
            raise BadInput(RoundOver())
        if round is None:
            raise BadInput(NoRound())
        return round


def _is_row_by_row(interaction: Interaction) -> bool:
    return interaction.message is not None and "```" not in interaction.message.content


@asynccontextmanager
async def _if_quick() -> AsyncIterator[None]:
    """A form cannot be put off, so it opens without its grid if that is slow to come."""
    with suppress(TimeoutError, StoreUnavailable):
        async with asyncio.timeout(FORM_GRID_SECONDS):
            yield
