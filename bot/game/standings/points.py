"""Takes a round's points out of the totals."""

from gridhunt.bot.model.rounds import Round
from gridhunt.bot.store import finds, rounds, scores
from gridhunt.bot.store.database.sql import Session


async def void_round(db: Session, round: Round) -> None:
    """The only way in which a round becomes void, so that none keeps a point."""
    await rounds.mark_void(db, round.id)
    found, revealed = await finds.in_rounds(db, [round.id]), await finds.reveals_in(db, [round.id])
    await scores.count(db, {round.id: round.guild_id}, found, revealed, sign=-1)
