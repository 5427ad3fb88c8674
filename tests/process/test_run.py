"""`gridhunt run`, as an operator meets it."""

import re
import signal
import sqlite3
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import discord
import pytest

from tests.loopback import BOT_ID, TOKEN, BotProcess, Owner
from tests.process.launching import (
    GRIDHUNT,
    Players,
    eventually,
    free_port,
    logged,
    loopback,
    to_its_end,
)

RUN = [GRIDHUNT, "run"]


@pytest.fixture
async def server():
    async with loopback(token=TOKEN) as running:
        yield running


def bot_in(folder, server, **env):
    return BotProcess(server, RUN, folder, ready="Ready as", hurried=True, **env)


async def refusal(server, folder, **env):
    """The exit status, and the one line that is not an ordinary line of the log."""
    result = await to_its_end(server, folder, *RUN, **env)
    [line] = [line for line in result.stderr.splitlines() if " INFO " not in line]
    return result.returncode, line.removeprefix("Error: ")


@pytest.mark.parametrize(
    ("env", "remedy"),
    [
        ({"DISCORD_TOKEN": ""}, "put DISCORD_TOKEN=that-token in a file named .env"),
        ({"DISCORD_TOKEN": "stale"}, "Press Reset Token"),
        ({"GRIDHUNT_SHARD_IDS": "0"}, "Set both, or neither"),
        ({"GRIDHUNT_DATABASE": "no/such.db"}, "Create it first"),
        ({"GRIDHUNT_DICTIONARY": "none.txt"}, "none.txt"),
    ],
)
async def test_what_a_restart_cannot_mend_is_one_line_and_status_2(server, tmp_path, env, remedy):
    status, line = await refusal(server, tmp_path, **env)
    assert status == 2
    assert remedy in line


async def test_a_postgres_database_that_does_not_exist_is_status_2(server, tmp_path, postgres_url):
    status, line = await refusal(server, tmp_path, GRIDHUNT_DATABASE=f"{postgres_url}_typo")
    assert status == 2
    assert '_typo" does not exist' in line


async def test_a_postgres_that_is_down_is_status_1_and_hides_its_password(server, tmp_path):
    url = f"postgresql://ana:hunter2@127.0.0.1:{free_port()}/games"
    status, line = await refusal(server, tmp_path, GRIDHUNT_DATABASE=url)
    assert status == 1
    assert line.startswith("Cannot connect to PostgreSQL") and "hunter2" not in line


@pytest.mark.parametrize("answer", [503, 403])
async def test_trouble_at_discord_is_status_1(server, tmp_path, answer):
    server.fail("GET /users/@me", answer, times=9)
    line = f"Discord answered with status {answer}. Try again in a few minutes."
    assert await refusal(server, tmp_path) == (1, line)


async def test_no_network_is_status_1(tmp_path):
    async with loopback() as server:
        pass
    status, line = await refusal(server, tmp_path)
    assert status == 1
    assert line.startswith("Cannot reach Discord")


async def test_the_login_that_would_reset_the_token_is_not_made(server, tmp_path):
    async def nearly_spent(call):
        limit = {"total": 1000, "remaining": 1, "reset_after": 590_000, "max_concurrency": 1}
        return {"url": f"ws://{server.address}/", "shards": 2, "session_start_limit": limit}

    server.routes.get_gateway = nearly_spent
    status, line = await refusal(server, tmp_path)
    assert status == 1
    assert "used up its 1,000 logins a day" in line and "in 10 minutes" in line


async def test_a_first_run_logs_an_invite_link_and_little_else(server, tmp_path):
    # As PowerShell's `>` saves it.
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\r\n", encoding="utf-16", newline="")
    async with bot_in(tmp_path, server, DISCORD_TOKEN="") as bot:
        players = Players(server)
        await players.start_round()
        assert await players.guess(1, "leek") == ["✅"]
        assert await bot.stop(signal.SIGINT) == 0
    lines = bot.log.read_text().splitlines()
    assert len(lines) <= 6
    assert all(re.match(r"[-\d]+ [:,\d]+ INFO ", line) for line in lines)
    assert lines[-2].endswith("Ready as puzzles in 1 server.")
    assert lines[-1].endswith("Stopped.")
    link = parse_qs(urlsplit(lines[0].split()[-1]).query)
    assert (link["client_id"], link["scope"]) == ([str(BOT_ID)], ["bot applications.commands"])
    assert {name for name, on in discord.Permissions(int(link["permissions"][0])) if on} == {
        *("read_messages", "send_messages", "send_messages_in_threads"),
        *("add_reactions", "read_message_history", "attach_files", "create_public_threads"),
    }


async def test_no_token_or_chatter_is_logged_even_at_debug(server, tmp_path):
    async with bot_in(tmp_path, server, GRIDHUNT_LOG_LEVEL="debug") as bot:
        players = Players(server)
        await players.start_round()
        await players.say(2, "my secret is safe here")
        await players.guess(1, "leek")
        await server.gateway.drop()
        assert await players.guess(1, "kale") == ["✅"]
        await bot.stop()
    log = bot.log.read_text()
    assert "logging in using static token" in log
    for secret in TOKEN.split(".")[-1], "my secret", *server.exchanges:
        assert secret not in log


async def test_without_the_intent_it_says_so_once_and_plays_by_mention(tmp_path):
    async with loopback(content_intent=False) as server, bot_in(tmp_path, server) as bot:
        players = Players(server)
        await players.start_round()
        await server.gateway.drop()
        assert await players.guess(1, f"<@{BOT_ID}> leek") == ["✅"]
    [warning] = [line for line in bot.log.read_text().splitlines() if " INFO " not in line]
    assert "turn on Message Content Intent" in warning


async def test_it_plays_on_when_the_intent_is_withdrawn(server, tmp_path):
    async with bot_in(tmp_path, server) as bot:
        players = Players(server)
        await players.start_round()
        server.gateway.content_intent = False
        await server.gateway.drop()
        await logged(bot, "Discord withdrew the Message Content Intent.")
        assert await players.guess(1, f"<@{BOT_ID}> leek") == ["✅"]
        assert await bot.stop() == 0
    assert "Traceback" not in bot.log.read_text()


async def test_a_token_that_is_reset_under_a_running_bot_is_status_2(server, tmp_path):
    async with bot_in(tmp_path, server) as bot:
        server.gateway.token = "the new one"
        await server.gateway.drop()
        await eventually(server, lambda: bot.child.poll() is not None, "the bot to exit")
    assert bot.child.returncode == 2
    assert "Press Reset Token" in bot.log.read_text().splitlines()[-1]
    assert "Traceback" not in bot.log.read_text()


async def test_a_second_bot_on_the_same_file_is_refused_and_the_first_plays_on(server, tmp_path):
    async with bot_in(tmp_path, server):
        players = Players(server)
        await players.start_round()
        status, line = await refusal(server, tmp_path)
        assert status == 2
        assert line.startswith("Another gridhunt is already using")
        assert await players.guess(1, "leek") == ["✅"]


async def test_ctrl_c_is_heeded_while_discord_does_not_answer(server, tmp_path):
    async with bot_in(tmp_path, server) as bot, server.gateway.offline():
        assert await bot.stop(signal.SIGINT) == 0
    assert "Traceback" not in bot.log.read_text()


async def test_a_removal_between_two_sessions_is_noticed(tmp_path):
    def removed():
        with closing(sqlite3.connect(tmp_path / "gridhunt.db")) as db:
            return db.execute("SELECT guild_id FROM servers WHERE removed_at > 0").fetchall()

    async with loopback(guilds=2) as server, bot_in(tmp_path, server):
        leaving, staying = (Players(server, channel) for channel in server.world.channels)
        for players in leaving, staying:
            await players.start_round()
        async with server.gateway.offline():
            await Owner(server, leaving.guild).remove_bot()
        assert await staying.guess(1, "leek") == ["✅"]
        assert await eventually(server, removed, "the removal") == [(leaving.guild,)]
