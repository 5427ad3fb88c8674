"""Gives and takes the winner's role. A refusal is a fault for `status`, and holds nothing up."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial

import discord

from gridhunt.bot.chat import undocumented
from gridhunt.bot.chat.outbox.pacer import Priority
from gridhunt.bot.chat.outbox.requests import Gone, Refused, Requests, Resting, Unreachable, Where
from gridhunt.bot.chat.refusals import RoleNotTakenBack
from gridhunt.bot.game import Game
from gridhunt.bot.model.channels.announcements import WeekWon
from gridhunt.bot.model.channels.deliveries import WHOLE_SERVER, Winner
from gridhunt.bot.model.channels.faults import Purpose
from gridhunt.bot.model.rounds import Round
from gridhunt.bot.model.standings import Standing
from gridhunt.engine import BadInput
from gridhunt.engine.translation import N_, _, speaking

# Translators: the reason in a server's audit log.
REASON = N_("Word search: the winner's role")


class WinnerRoles:
    def __init__(self, client: discord.Client, game: Game, requests: Requests) -> None:
        self._client = client
        self._game = game
        self._deliveries = game.deliveries
        self._requests = requests

    async def hand_over(self, round: Round, podium: Sequence[Standing], priority: Priority) -> None:
        """Move the role from the channel's last winners to its new ones."""
        where = Where(round.guild_id, round.channel_id)
        await self._move(where, round.winner_role_id, round.id, podium, priority)

    async def hand_to_champions(self, guild_id: int, week: WeekWon) -> None:
        await self._move(
            Where(guild_id, WHOLE_SERVER), week.role_id, 0, week.podium, Priority.RECAP
        )

    async def undo(self, round: Round, priority: Priority) -> None:
        holders = await self._deliveries.winners(round.guild_id)
        of_round = {winner for winner, round_id in holders.items() if round_id == round.id}
        await self._take_from(round.guild_id, of_round, priority)

    async def take_from_player(self, guild_id: int, user_id: int) -> None:
        await self._take_now(guild_id, lambda winner: winner.user_id == user_id)

    async def take_in_channel(self, guild_id: int, channel_id: int) -> None:
        await self._take_now(guild_id, lambda winner: winner.channel_id == channel_id)

    async def take_from_champions(self, guild_id: int) -> None:
        await self._take_now(guild_id, lambda winner: winner.channel_id == WHOLE_SERVER)

    async def _take_now(self, guild_id: int, chosen: Callable[[Winner], bool]) -> None:
        held = set(filter(chosen, await self._deliveries.winners(guild_id)))
        try:
            await self._take_from(guild_id, held, Priority.NEXT)
        except Unreachable:
            raise BadInput(RoleNotTakenBack()) from None

    async def _move(
        self,
        where: Where,
        role_id: int | None,
        round_id: int,
        podium: Sequence[Standing],
        priority: Priority,
    ) -> None:
        guild_id, channel_id = where
        new = {Winner(channel_id, role_id, s.user_id) for s in podium if role_id and s.rank == 1}
        old = {
            one for one in await self._deliveries.winners(guild_id) if one.channel_id == channel_id
        }
        await self._take_from(guild_id, old - new, priority)
        for winner in new:
            # Noted first, so that a crash cannot leave a role that is never taken back.
            await self._deliveries.add_winner(guild_id, round_id, winner)
            with suppress(Refused, Resting):
                await self._set_role(guild_id, winner, priority, held=True)

    async def _take_from(
        self, guild_id: int, winners: Collection[Winner], priority: Priority
    ) -> None:
        others = (await self._deliveries.winners(guild_id)).keys() - winners if winners else set()
        won_elsewhere = {(winner.role_id, winner.user_id) for winner in others}
        guild = self._client.get_guild(guild_id)
        for winner in winners:
            role_exists = guild is None or guild.get_role(winner.role_id) is not None
            with suppress(Refused, Resting):
                if role_exists and (winner.role_id, winner.user_id) not in won_elsewhere:
                    await self._set_role(guild_id, winner, priority, held=False)
                await self._deliveries.drop_winner(winner)

    async def _set_role(
        self, guild_id: int, winner: Winner, priority: Priority, *, held: bool
    ) -> None:
        with speaking(await self._game.language_of(guild_id)):
            reason = _(REASON)
        ids = guild_id, winner.user_id, winner.role_id
        request = partial(undocumented.set_role, self._client, *ids, reason, held=held)
        with suppress(Gone):
            where = Where(guild_id, winner.channel_id)
            await self._requests.call(where, Purpose.ROLE, priority, request)
