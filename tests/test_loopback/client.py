"""A plain discord.py client, through which the tests look at the stand-in."""

import asyncio
from contextlib import asynccontextmanager, contextmanager

import discord
import pytest
from discord import app_commands

from tests.loopback import TOKEN

INTENTS = discord.Intents(guilds=True, guild_messages=True, message_content=True)


class Client(discord.Client):
    def __init__(self):
        super().__init__(intents=INTENTS, guild_ready_timeout=0.01)
        self.tree = app_commands.CommandTree(self)
        self.heard = []

    async def on_message(self, message):
        self.heard.append(message)

    async def event_from(self, action, name):
        """Do something in the server, and return the event that it causes."""
        waiting = asyncio.ensure_future(self.wait_for(name, timeout=5))
        await action
        return await waiting

    async def offer(self, callback):
        """Register a slash command that has the function's name."""
        self.tree.command()(callback)
        await self.tree.sync()


@asynccontextmanager
async def connected():
    async with Client() as client:
        await client.login(TOKEN)
        connection = asyncio.create_task(client.connect())
        await client.wait_until_ready()
        yield client
    await connection


@contextmanager
def refused(code):
    with pytest.raises(discord.HTTPException) as caught:
        yield
    assert caught.value.code == code
