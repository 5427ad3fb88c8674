import logging

import pytest

from tests.game.table import Table


@pytest.fixture
async def table(address, caplog):
    """Every rule is checked on SQLite and on PostgreSQL."""
    table = Table(address)
    await table.open()
    yield table
    await table.close()
    assert [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
