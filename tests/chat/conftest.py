import logging

import discord
import pytest

from tests.chat.hosting import hosted


@pytest.fixture
async def chat(tmp_path):
    """The plugin in a real discord.py bot, connected to the loopback."""
    async with hosted(tmp_path) as running:
        yield running
    assert running.server.deprecated == []


@pytest.fixture(autouse=True)
def no_tracebacks(caplog):
    yield
    ours = [r for r in caplog.get_records("call") if not r.name.startswith("discord.shard")]
    crashes = [r for r in ours if r.levelno >= logging.ERROR and r.exc_info]
    assert [r for r in crashes if "Attempting a reconnect" not in r.getMessage()] == []


@pytest.fixture(autouse=True)
def no_search_of_every_server(monkeypatch):
    """`Client.get_channel` goes through all servers. Once for each, that stalls a large bot."""
    searches, search = [], discord.Client.get_channel

    def noted(client, channel_id):
        searches.append(channel_id)
        return search(client, channel_id)

    monkeypatch.setattr(discord.Client, "get_channel", noted)
    yield
    assert searches == []
