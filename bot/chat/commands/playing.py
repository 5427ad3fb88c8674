"""What a player can do, by slash command or by button."""

from discord import Interaction

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.commands.answering import (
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
from gridhunt.bot.chat.wording.board import board_pages
from gridhunt.bot.chat.wording.lists import CANCELLED
from gridhunt.bot.chat.wording.standings import leaderboard_text
from gridhunt.bot.chat.wording.text import fitted, lines, player, room_beside
from gridhunt.bot.model.refusals.playing import NoRound, RoundOver
from gridhunt.bot.model.rounds import Round
from gridhunt.bot.model.standings import Period
from gridhunt.engine import BadInput


class Playing:
    def __init__(self, context: Context, own_grids: OwnGrids) -> None:
        self._context = context
        self._game = context.game
        self._own_grids = own_grids

    def presses(self) -> dict[Action, Press]:
        return {
            Action.GUESS: self._ask_for_guess,
            Action.GUESSED: self._guessed,
            Action.HINT: self.hint,
            Action.ROWS: self._rows,
            Action.OWN_GRID: self._own_grid,
            Action.OWN_GUESS: self._ask_for_own_guess,
            Action.OWN_GUESSED: self._guessed_on_own_grid,
            Action.OWN_ROWS: self._own_rows,
            Action.SHARE: self._share,
            Action.BOARD_TOP: lambda i, round_id: self.top(i, Period.ALL, int(round_id)),
            Action.RECAP_TOP: lambda i, round_id: self.top(i, Period.ROUND, int(round_id)),
            Action.PERIOD: self._turn_page,
            Action.PAGE: self._turn_page,
            Action.FORGET: self._forget,
            Action.CANCEL: lambda interaction, _: update(interaction, CANCELLED),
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
        buttons = controls.board_buttons(board.round, with_rows=not by_rows)
        await reply_pages(interaction, board_pages(board, by_rows=by_rows), buttons)

    async def hint(self, interaction: Interaction, round_id: str = "") -> None:
        round = self._open_round(interaction, round_id)
        hint = await self._game.hint(round, interaction.user.id)
        await reply(interaction, lines(play.hint_text(hint), await self._context.link(round)))

    async def top(self, interaction: Interaction, period: Period, round_id: int = 0) -> None:
        asker = interaction.user.id
        board = await self._game.top(*place_of(interaction), asker, period, 0, round_id)
        await reply(interaction, leaderboard_text(board), controls.leaderboard_buttons(board))

    async def _turn_page(self, interaction: Interaction, detail: str) -> None:
        period, round_id, page = detail.split(":")
        board = await self._game.top(
            *place_of(interaction), interaction.user.id, Period(period), int(page), int(round_id)
        )
        await update(interaction, leaderboard_text(board), controls.leaderboard_buttons(board))

    async def _ask_for_guess(self, interaction: Interaction, round_id: str) -> None:
        self._open_round(interaction, round_id)
        await open_form(interaction, controls.guess_form(Action.GUESSED, round_id))

    async def _guessed(self, interaction: Interaction, round_id: str) -> None:
        await self.guess(interaction, controls.answers_in(interaction).get("guesses", ""), round_id)

    async def _rows(self, interaction: Interaction, round_id: str) -> None:
        self._open_round(interaction, round_id)
        await self.grid(interaction, by_rows=True)

    async def _own_grid(self, interaction: Interaction, round_id: str) -> None:
        round = self._open_round(interaction, round_id)
        await reply(interaction, *await self._own_grids.view(round, interaction.user.id))
        self._own_grids.follow(round, interaction)

    async def _ask_for_own_guess(self, interaction: Interaction, round_id: str) -> None:
        self._open_round(interaction, round_id)
        await open_form(interaction, controls.guess_form(Action.OWN_GUESSED, round_id))

    async def _guessed_on_own_grid(self, interaction: Interaction, round_id: str) -> None:
        round, user_id = self._open_round(interaction, round_id), interaction.user.id
        answer = controls.answers_in(interaction).get("guesses", "")
        if interaction.message and "```" not in interaction.message.content:
            await self.guess(interaction, answer, round_id)  # Row by row stays as it is.
            return
        with self._own_grids.left_alone(round, user_id):
            news = await self._verdicts(interaction, round, answer)
        await update(interaction, *await self._own_grids.view(round, user_id, news))
        self._own_grids.follow(round, interaction)

    async def _own_rows(self, interaction: Interaction, round_id: str) -> None:
        round = self._open_round(interaction, round_id)
        own = await self._game.own_grid(round, interaction.user.id)
        await reply_pages(interaction, play.own_grid_rows(own), controls.own_grid_buttons(own))

    async def _share(self, interaction: Interaction, round_id: str) -> None:
        round = self._open_round(interaction, round_id)
        result = play.result_to_share(await self._game.share(round, interaction.user.id))
        await update(interaction, lines("Shared with the channel:", result))
        who = player(interaction.user.id, interaction.user.display_name)
        await reply(interaction, f"{who} finished {result}", private=False)

    async def _forget(self, interaction: Interaction, _: str) -> None:
        await self._context.outbox.forget(place_of(interaction)[0], interaction.user.id)
        await update(interaction, play.FORGOTTEN)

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
