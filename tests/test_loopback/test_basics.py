"""The stand-in keeps Discord's rules, as seen by a real discord.py client."""

import asyncio
import io
import sys
from pathlib import Path

import discord
import pytest
from discord import app_commands

from tests.loopback import (
    MODERATOR,
    BotProcess,
    People,
    Pinged,
)
from tests.test_loopback.client import Client, refused


async def test_commands_get_suggestions_roles_and_the_bots_permissions(client, people, owner):
    @client.tree.command()
    async def pick(interaction, zone: str, ping: discord.Role, prize: discord.Role):
        may = interaction.app_permissions.attach_files
        await interaction.response.send_message(f"{ping.name} {prize.name} {may}")

    @pick.autocomplete("zone")
    async def zones(interaction, typed):
        return [app_commands.Choice(name=typed.title(), value=typed)]

    await client.tree.sync()
    assert await people.suggest(1, "pick", "zone", "oslo") == [("Oslo", "oslo")]
    roles = {"ping": await owner.create_role("fans"), "prize": await owner.create_role("star")}
    await owner.deny(people.channel, "attach_files", announce=False)
    assert await people.reply(await people.slash(1, "pick", zone="x", **roles)) == "fans star False"


async def test_a_menu_reads_a_file_and_a_form_returns_what_was_prefilled(client, people):
    class Form(discord.ui.Modal, title="List"):
        name = discord.ui.TextInput(label="Name")
        words = discord.ui.TextInput(label="Words")

        async def on_submit(self, interaction):
            await interaction.response.send_message(f"{self.name}: {self.words}")

    @client.tree.context_menu(name="Use it")
    async def use(interaction, message: discord.Message):
        form = Form()
        form.words.default = (await message.attachments[0].read()).decode()
        await interaction.response.send_modal(form)

    await client.tree.sync()
    form = await people.menu(MODERATOR, "Use it", await people.say(1, "", file=("a.txt", b"leek")))
    assert await people.reply(await people.submit(MODERATOR, form, "veg")) == "veg: leek"


async def test_history_shows_reactions_edits_bots_and_webhooks(client, channel, people):
    guess = await people.say(1, "leak")
    await client.event_from(people.edit(guess, "leek"), "raw_message_edit")
    await channel.get_partial_message(guess).add_reaction("✅")
    await people.say(2, "beep", bot=True)
    await people.say(3, "news", webhook=True)
    news, beep, leek = [message async for message in channel.history()]
    assert (leek.content, [(r.emoji, r.me) for r in leek.reactions]) == ("leek", [("✅", True)])
    assert (beep.author.bot, beep.webhook_id, news.webhook_id) == (True, None, people.id_of(3))


async def test_giving_a_role_takes_permission_and_rank(client, people, owner):
    low, high = await owner.create_role(position=1), await owner.create_role(position=9)
    await owner.give_bot_role(await owner.create_role(position=4))
    with refused(50013):
        await client.http.add_role(owner.guild, people.id_of(1), low)
    keys = await owner.create_role(position=5, permissions=["manage_roles"])
    await client.event_from(owner.give_bot_role(keys), "member_update")
    assert client.guilds[0].me.guild_permissions.manage_roles
    with refused(50013):
        await client.http.add_role(owner.guild, people.id_of(1), high)
    await client.http.add_role(owner.guild, people.id_of(1), low)
    assert people.roles_of(1) == {low}
    await client.http.remove_role(owner.guild, people.id_of(1), low)
    assert people.roles_of(1) == set()


async def test_lost_permissions_are_announced_and_enforced(client, channel, owner):
    await client.event_from(owner.deny(channel.id, "send_messages"), "guild_channel_update")
    assert not channel.permissions_for(channel.guild.me).send_messages
    with refused(50013):
        await channel.send("board")
    await owner.allow(channel.id, "send_messages")
    board = await channel.send("board")
    await owner.deny(channel.id, "view_channel")
    with refused(50001):
        await board.edit(content="new")


async def test_posting_wakes_a_thread_unless_it_is_locked(client, owner):
    thread = await client.event_from(owner.create_thread(), "thread_create")
    board = await thread.send("board")
    await owner.archive(thread.id)
    with refused(50083):
        await board.edit(content="new")
    await thread.send("awake")
    assert (await board.edit(content="new")).content == "new"
    await owner.lock(thread.id)
    with refused(160005):
        await thread.send("again")


async def test_what_is_deleted_becomes_unknown(server, client, owner):
    channel = await client.event_from(owner.create_channel(), "guild_channel_create")
    board = await channel.send("board")
    await client.event_from(owner.delete_message(board.id), "raw_message_delete")
    assert People(server, channel.id).visible_posts == []
    with refused(10008):
        await board.edit(content="new")
    await client.event_from(owner.delete_channel(channel.id), "guild_channel_delete")
    with refused(10003):
        await channel.send("board")


async def test_an_outage_is_not_a_removal(client, channel, owner):
    await client.event_from(owner.begin_outage(), "guild_unavailable")
    await client.event_from(owner.end_outage(), "guild_available")
    await client.event_from(owner.remove_bot(), "guild_remove")
    with refused(50001):
        await channel.send("board")
    assert (await client.event_from(owner.add_bot(), "guild_join")).id == owner.guild


async def test_a_resumed_session_gets_each_missed_event_once(server, client, people):
    await client.event_from(people.say(1, "before"), "message")
    async with server.gateway.offline():
        await people.say(1, "during")
    await client.wait_for("resumed", timeout=5)
    await client.event_from(people.say(1, "after"), "message")
    assert [message.content for message in client.heard] == ["before", "during", "after"]


async def test_a_wrong_token_is_refused(server):
    async with Client() as client:
        with pytest.raises(discord.LoginFailure):
            await client.login("wrong")


async def test_a_429_is_retried_and_a_slow_answer_comes_after_its_effect(server, channel, people):
    server.fail("POST .*/messages", 429, retry_after=0.01)
    await channel.send("one")
    assert [call.status for call in server.calls[-2:]] == [429, 200]
    server.slow("POST .*/messages", 0.3, after_effect=True)
    sending = asyncio.create_task(channel.send("two"))
    await server.until(lambda: len(people.posts) == 2, "the post")
    assert not sending.done()
    assert (await sending).content == "two"


@pytest.mark.invalid_requests
async def test_empty_and_oversized_messages_are_refused(channel):
    with refused(50006):
        await channel.send(" ")
    with refused(50035):
        await channel.send(view=discord.ui.View().add_item(discord.ui.Button(label="x" * 81)))
    with refused(50035):
        await channel.send(file=discord.File(io.BytesIO(b"x"), "a.png", description="x" * 1025))
    sent = await channel.send(file=discord.File(io.BytesIO(b"x"), "a.png", description="A grid"))
    assert sent.attachments[0].description == "A grid"


async def test_only_allowed_mentions_ping(server, channel, owner):
    fans, staff = await owner.create_role(mentionable=True), await owner.create_role()
    text = f"@everyone <@7> <@&{fans}> <@&{staff}>"
    plain = await channel.send(text)
    await owner.allow(channel.id, "mention_everyone")
    loud = await channel.send(text)
    await channel.send(text, allowed_mentions=discord.AllowedMentions.none())
    assert server.world.pings == {
        plain.id: Pinged({7}, {fans}),
        loud.id: Pinged({7}, {fans, staff}, everyone=True),
    }


async def test_a_process_is_ready_once_it_logs_the_given_line(server, tmp_path):
    command = [sys.executable, str(Path(__file__).parents[1] / "loopback" / "bare_bot.py")]
    async with BotProcess(server, command, tmp_path, ready="has connected to Gateway") as process:
        assert "has connected to Gateway" in process.log.read_text()
