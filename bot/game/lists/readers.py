"""Whoever has seen a list is an insider in its dailies: they play, but do not rank."""

from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.game.standings.points import make_insider
from gridhunt.bot.store import servers
from gridhunt.bot.store.database.writer import Transaction
from gridhunt.bot.store.standings import unranked


async def note_reader(
    tx: Transaction, open_rounds: OpenRounds, guild_id: int, list_key: str, user_id: int
) -> None:
    """It holds for an open daily too, unless the player had finished that before looking."""
    await servers.enrol(tx.db, guild_id)
    await unranked.note_reader(tx.db, guild_id, list_key, user_id)
    for play in await open_rounds.current_in_server(tx, guild_id):
        if play.round.mode.is_daily and play.round.list_key == list_key:
            play = await open_rounds.unalias(tx, play, [user_id])
            if user_id not in play.insiders and not play.has_finished(user_id):
                await make_insider(tx.db, play.round, user_id)
                open_rounds.distrust(play)
