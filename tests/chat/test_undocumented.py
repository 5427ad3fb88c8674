"""What discord.py does not promise is used in one module, and only in a release that was tested."""

import ast
import tomllib
from pathlib import Path

import discord

from gridhunt.bot.chat import undocumented

ROOT = Path(__file__).parents[2]
UNDOCUMENTED = {"http", "ws", "dispatch"}
OF_NAMED_TUPLES = {"_replace", "_fields", "_asdict"}


def private_uses(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) not in ("self", "cls"):
            hidden = node.attr.startswith("_") and not node.attr.startswith("__")
            if node.attr in UNDOCUMENTED or (hidden and node.attr not in OF_NAMED_TUPLES):
                yield ast.unparse(node)
        elif isinstance(node, ast.Attribute) and node.attr in UNDOCUMENTED:
            yield ast.unparse(node)


def test_one_module_has_every_use():
    files = [*ROOT.glob("bot/chat/**/*.py"), *ROOT.glob("bot/red/*.py")]
    assert [path.name for path in files if any(private_uses(path))] == ["undocumented.py"]


def test_the_version_is_capped_at_the_next_minor_release():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    major, minor, *_ = discord.version_info
    assert f"discord.py>={major}.{minor},<{major}.{minor + 1}" in needs


async def test_each_use_works(chat):
    bot, heard = chat.bot, []
    assert undocumented.has_open_socket(bot)
    logins = await undocumented.logins(bot)
    assert (logins.advised_shards, logins.a_day) == (1, 1000)
    [(guild_id, _, granted)] = await undocumented.page_of_servers(bot, 10, None)
    assert (guild_id, granted.send_messages, granted.manage_roles) == (chat.guild, True, False)

    role = await chat.owner.create_role()
    staff = await chat.owner.create_role(position=2, permissions=["manage_roles"])
    await chat.owner.give_bot_role(staff)
    for held in True, False:
        await undocumented.set_role(bot, chat.guild, chat.id_of(1), role, "a test", held=held)
        assert (role in chat.roles_of(1)) is held

    @bot.listen()
    async def on_news(news):
        heard.append(news)

    undocumented.tell_listeners(bot, "news", 7)
    await chat.until(lambda: heard == [7], "the listener")


async def test_a_diverting_bot_takes_messages_at_once():
    class Bot(undocumented.DivertingBot):
        def divert_message(self, message):
            heard.append(message)

    heard = []
    undocumented.tell_listeners(Bot("!", intents=discord.Intents(guilds=True)), "message", "leek")
    assert heard == ["leek"]
