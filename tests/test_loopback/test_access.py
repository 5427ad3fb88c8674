import discord
import pytest

from tests.loopback import BOT_ID, MODERATOR, People
from tests.test_loopback.client import connected, refused


async def test_an_app_with_no_bot_user_gets_interactions_and_nothing_else(client, people, owner):
    async def start(interaction):
        await interaction.response.send_message(f"{client.get_guild(interaction.guild_id)}")

    await client.offer(start)
    await owner.install_commands_only()
    await people.say(1, "unheard")
    assert await people.reply(await people.slash(1, "start")) == "None"
    assert client.heard == []
    with refused(50001):
        await client.get_partial_messageable(people.channel).send("board")


async def test_a_hidden_channel_is_obfuscated_until_the_bot_may_view_it(owner, people):
    await owner.deny(people.channel, "view_channel")
    await owner.deny(people.channel, "manage_messages", player=MODERATOR)
    thread = await owner.create_thread()
    async with connected() as client:
        channel, guild = client.get_channel(people.channel), client.guilds[0]
        assert (channel.name, list(channel.overwrites)) == ("___hidden___", [guild.default_role])
        assert guild.get_thread(thread) is None
        keys = await owner.create_role(permissions=["administrator"])
        assert (await client.event_from(owner.give_bot_role(keys), "thread_join")).id == thread
        assert channel.name == "puzzles"
        assert {who.id for who in channel.overwrites} == {BOT_ID, MODERATOR}


async def test_a_picked_channel_tells_what_the_member_and_the_bot_may_do(client, people, owner):
    async def daily(interaction, where: discord.app_commands.AppCommandChannel):
        await interaction.response.send_message(f"{where.name} {where.permissions.manage_messages}")

    await client.offer(daily)
    other = await owner.create_channel()
    await owner.deny(other, "view_channel")
    assert await people.reply(await people.slash(MODERATOR, "daily", where=other)) == "puzzles True"
    await owner.deny(other, "manage_messages", player=MODERATOR)
    exchange = await people.slash(MODERATOR, "daily", where=other)
    assert await people.reply(exchange) == "puzzles False"
    assert exchange.payload["data"]["resolved"]["channels"][str(other)]["app_permissions"] == "0"
    with pytest.raises(ValueError, match="no channel of type 11"):
        await people.slash(MODERATOR, "daily", where=await owner.create_thread())


async def test_a_timeout_ends_by_the_clock_or_is_lifted(server, client, channel, owner):
    _, me = await client.event_from(owner.time_out_bot(600), "member_update")
    assert me.is_timed_out()
    with refused(50013):
        await channel.send("board")
    server.world.clock_offset += 601
    board = await channel.send("board")
    await client.event_from(owner.time_out_bot(600), "member_update")
    with refused(50013):
        await board.add_reaction("✅")
    assert [message.id async for message in channel.history()] == [board.id]
    _, me = await client.event_from(owner.time_out_bot(0), "member_update")
    assert me.timed_out_until is None
    await board.add_reaction("✅")


async def test_a_voice_channels_chat_cannot_be_read_without_connect(server, client, owner):
    voice = await client.event_from(owner.create_channel(voice=True), "guild_channel_create")
    guess = await People(server, voice.id).say(1, "leek")
    assert isinstance(voice, discord.VoiceChannel)
    assert [message.id async for message in voice.history()] == [guess]
    await owner.deny(voice.id, "connect")
    with refused(50001):
        await anext(voice.history())
    with refused(50001):
        await voice.fetch_message(guess)


async def test_two_factor_stops_the_giving_of_roles(client, people, owner):
    prize = await owner.create_role()
    await owner.give_bot_role(await owner.create_role(position=5, permissions=["manage_roles"]))
    _, guild = await client.event_from(owner.require_two_factor(), "guild_update")
    assert guild.mfa_level is discord.MFALevel.require_2fa
    with refused(60003):
        await client.http.add_role(owner.guild, people.id_of(1), prize)
    await owner.require_two_factor(False)
    await client.http.add_role(owner.guild, people.id_of(1), prize)
    assert people.roles_of(1) == {prize}
