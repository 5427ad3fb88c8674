"""Each server's language: that of its public posts, its themes and its bonus words."""

from collections.abc import Callable

from gridhunt.bot.store import servers
from gridhunt.bot.store.database.sql import Reader, Session
from gridhunt.engine.translation import ENGLISH, bundled_locale


class Languages:
    """A server speaks its `usual_locale` until its first round, and keeps that from then on."""

    def __init__(self, usual_locale: Callable[[int], str | None]) -> None:
        self._usual_locale = usual_locale

    async def of_server(self, db: Reader, guild_id: int) -> str:
        chosen = await servers.language(db, guild_id)
        return bundled_locale(chosen or self._usual_locale(guild_id)) or ENGLISH

    async def settle(self, db: Session, guild_id: int) -> None:
        locale = bundled_locale(self._usual_locale(guild_id)) or ENGLISH
        await servers.settle_language(db, guild_id, locale)
