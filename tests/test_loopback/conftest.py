import pytest

from tests.loopback import TOKEN, Owner, People, Server, World, redirect
from tests.test_loopback.client import connected


@pytest.fixture
async def server():
    async with Server(World(), rate_limits=False, resume=True, token=TOKEN) as server:
        with redirect(server):
            yield server


@pytest.fixture
async def client(server):
    async with connected() as client:
        yield client


@pytest.fixture
def people(server):
    return People(server)


@pytest.fixture
def owner(server):
    return Owner(server)


@pytest.fixture
def channel(client, people):
    return client.get_channel(people.channel)
