"""Shows a leaderboard, and turns its pages."""

from functools import partial

from discord import Interaction

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.commands.answering import place_of, reply, update
from gridhunt.bot.chat.commands.router import Press
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.wording.standings import leaderboard_text
from gridhunt.bot.game import Game
from gridhunt.bot.model.rounds import Mode
from gridhunt.bot.model.standings import Period, Scope
from gridhunt.engine.translation import speaking


class Leaderboards:
    def __init__(self, game: Game) -> None:
        self._game = game

    def presses(self) -> dict[Action, Press]:
        return {
            Action.BOARD_TOP: partial(self._beside_round, Period.ALL),
            Action.RECAP_TOP: partial(self._beside_round, Period.ROUND),
            Action.RANKING: self._in_private,
            Action.ANNOUNCED: self._in_private,
            Action.PERIOD: self._turn_page,
            Action.PAGE: self._turn_page,
        }

    async def show(self, interaction: Interaction, scope: Scope, *, public: bool = False) -> None:
        board = await self._game.top(*place_of(interaction), interaction.user.id, scope)
        if not public:
            await reply(interaction, leaderboard_text(board), controls.leaderboard_buttons(board))
            return
        with speaking(await self._game.language_of(place_of(interaction)[0])):
            buttons = controls.public_leaderboard_buttons(board.scope)
            await reply(interaction, leaderboard_text(board, public=True), buttons, private=False)

    async def _beside_round(self, period: Period, interaction: Interaction, round_id: str) -> None:
        round = self._game.round_in(place_of(interaction)[1])
        if round and round.mode is Mode.SOLO and str(round.id) == round_id:
            period = Period.ROUND  # Today's times are what its players came for.
        await self.show(interaction, Scope(period, round_id=int(round_id)))

    async def _in_private(self, interaction: Interaction, detail: str) -> None:
        await self.show(interaction, controls.read_scope(detail))

    async def _turn_page(self, interaction: Interaction, detail: str) -> None:
        scope = controls.read_scope(detail)
        board = await self._game.top(*place_of(interaction), interaction.user.id, scope)
        await update(interaction, leaderboard_text(board), controls.leaderboard_buttons(board))
