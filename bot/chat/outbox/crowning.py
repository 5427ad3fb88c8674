"""Moves the winner's role from a daily's last winners to its new ones."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord

from gridhunt.bot.chat.outbox.caller import Caller, Errand, Gone, Refused, Resting, Where
from gridhunt.bot.chat.outbox.pacer import Priority
from gridhunt.bot.game import Game, Round, Standing, Winner

REASON = "Word search: the daily's winner"


async def crown(
    client: discord.Client,
    game: Game,
    caller: Caller,
    round: Round,
    podium: Sequence[Standing],
    priority: Priority,
) -> None:
    """A refusal becomes a fault for `status`, and does not hold up the recap."""
    guild_id, role_id = round.guild_id, round.winner_role_id
    call = partial(caller.call, Where(guild_id, round.channel_id), Errand.CROWN, priority)
    holders = await game.boards.winners(guild_id)
    old = {winner for winner in holders if winner.channel_id == round.channel_id}
    new = {Winner(round.channel_id, role_id, s.user_id) for s in podium if role_id and s.rank == 1}
    kept_elsewhere = {(winner.role_id, winner.user_id) for winner in holders - old}
    # By id through the HTTP client: members are not cached, and fetching each would cost a call.
    http = client.http
    for winner in old - new:
        with suppress(Gone, Refused, Resting):
            if (winner.role_id, winner.user_id) not in kept_elsewhere and _exists(
                client, guild_id, winner
            ):
                with suppress(Gone):
                    await call(
                        partial(
                            http.remove_role,
                            guild_id,
                            winner.user_id,
                            winner.role_id,
                            reason=REASON,
                        )
                    )
            await game.boards.drop_winner(winner)
    for winner in new:
        # Noted first, so that a crash cannot leave a role that is never taken back.
        await game.boards.add_winner(guild_id, winner)
        with suppress(Gone, Refused, Resting):
            await call(
                partial(http.add_role, guild_id, winner.user_id, winner.role_id, reason=REASON)
            )


def _exists(client: discord.Client, guild_id: int, winner: Winner) -> bool:
    guild = client.get_guild(guild_id)
    return guild is None or guild.get_role(winner.role_id) is not None
