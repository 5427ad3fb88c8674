"""Gives and takes the winner's role. A refusal is a fault for `status`, and holds nothing up."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial

import discord

from gridhunt.bot.chat.outbox.caller import (
    Caller,
    Errand,
    Gone,
    Refused,
    Resting,
    Unreachable,
    Where,
)
from gridhunt.bot.chat.outbox.pacer import Priority
from gridhunt.bot.game import Game, Round, Standing, Winner
from gridhunt.engine import BadInput

REASON = "Word search: the daily's winner"


class Crowning:
    def __init__(self, client: discord.Client, game: Game, caller: Caller) -> None:
        self._client = client
        self._boards = game.boards
        self._caller = caller

    async def crown(self, round: Round, podium: Sequence[Standing], priority: Priority) -> None:
        """Move the role from the channel's last winners to its new ones."""
        guild_id, channel_id, role_id = round.guild_id, round.channel_id, round.winner_role_id
        new = {Winner(channel_id, role_id, s.user_id) for s in podium if role_id and s.rank == 1}
        old = {one for one in await self._boards.winners(guild_id) if one.channel_id == channel_id}
        await self._take_from(guild_id, old - new, priority)
        for winner in new:
            # Noted first, so that a crash cannot leave a role that is never taken back.
            await self._boards.add_winner(round, winner)
            with suppress(Refused, Resting):
                await self._set_role(guild_id, winner, priority, held=True)

    async def undo(self, round: Round, priority: Priority) -> None:
        holders = await self._boards.winners(round.guild_id)
        of_round = {winner for winner, round_id in holders.items() if round_id == round.id}
        await self._take_from(round.guild_id, of_round, priority)

    async def strip(self, guild_id: int, user_id: int) -> None:
        held = {one for one in await self._boards.winners(guild_id) if one.user_id == user_id}
        try:
            await self._take_from(guild_id, held, Priority.NEXT)
        except Unreachable:
            raise BadInput("Discord did not take your winner's role back. Try again.") from None

    async def _take_from(
        self, guild_id: int, winners: Collection[Winner], priority: Priority
    ) -> None:
        others = (await self._boards.winners(guild_id)).keys() - winners if winners else set()
        won_elsewhere = {(winner.role_id, winner.user_id) for winner in others}
        guild = self._client.get_guild(guild_id)
        for winner in winners:
            role_exists = guild is None or guild.get_role(winner.role_id) is not None
            with suppress(Refused, Resting):
                if role_exists and (winner.role_id, winner.user_id) not in won_elsewhere:
                    await self._set_role(guild_id, winner, priority, held=False)
                await self._boards.drop_winner(winner)

    async def _set_role(
        self, guild_id: int, winner: Winner, priority: Priority, *, held: bool
    ) -> None:
        # By id, since members are not cached and fetching each would cost a call.
        change = self._client.http.add_role if held else self._client.http.remove_role
        request = partial(change, guild_id, winner.user_id, winner.role_id, reason=REASON)
        with suppress(Gone):
            where = Where(guild_id, winner.channel_id)
            await self._caller.call(where, Errand.CROWN, priority, request)
