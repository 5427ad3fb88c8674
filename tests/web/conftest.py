import logging

import aiohttp
import pytest

from gridhunt.bot.web.serving import serving
from tests.game.table import Table
from tests.web.visiting import Site


@pytest.fixture
async def site(tmp_path, caplog):
    """The game and its page, with no Discord."""
    table = Table(str(tmp_path / "gridhunt.db"))
    await table.open()
    connector = aiohttp.TCPConnector(limit=0)
    async with (
        serving(table.game, "127.0.0.1", 0) as port,
        aiohttp.ClientSession(connector=connector) as session,
    ):
        yield Site(table, session, f"http://127.0.0.1:{port}/")
    await table.close()
    assert [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
