import discord

from tests.loopback import People
from tests.test_loopback.client import connected, refused

PUBLIC = discord.ChannelType.public_thread


async def test_the_bot_starts_a_thread_on_a_message_once(server, client, channel, people):
    offer = await channel.send("A quick round")
    thread = await client.event_from(offer.create_thread(name="Veg"), "thread_create")
    assert (thread.name, thread.is_private(), people.threads) == ("Veg", False, [offer.id])
    await thread.send("board")
    assert [post["content"] for post in People(server, thread.id).posts] == ["board"]
    assert (await channel.fetch_message(offer.id)).thread.id == thread.id
    with refused(160004):
        await offer.create_thread(name="Again")


async def test_a_thread_without_a_message_is_announced_and_its_own_to_archive(channel, people):
    thread = await channel.create_thread(name="Veg", type=PUBLIC)
    await thread.add_user(discord.Object(people.id_of(1)))
    assert (await thread.fetch_member(people.id_of(1))).id == people.id_of(1)
    assert ([notice["content"] for notice in people.notices], people.posts) == (["Veg"], [])
    with refused(50013):
        await thread.edit(locked=True)
    assert (await thread.edit(archived=True)).archived


async def test_starting_a_thread_takes_permission_and_a_text_channel(client, channel, owner):
    with refused(50013):
        await channel.create_thread(name="private by default")
    for parent in await owner.create_thread(), await owner.create_channel(voice=True):
        with refused(50024):
            await client.http.start_thread_without_message(
                parent, name="Veg", auto_archive_duration=60, type=11
            )
    await owner.deny(channel.id, "create_public_threads")
    with refused(50013):
        await channel.create_thread(name="Veg", type=PUBLIC)


async def test_a_private_thread_gives_only_interactions_until_the_bot_is_added(
    server, client, owner
):
    async def start(interaction):
        await interaction.response.send_message(str(interaction.channel.type), ephemeral=True)

    await client.offer(start)
    inside = People(server, await owner.create_thread(private=True))
    await inside.say(1, "unheard")
    assert await inside.reply(await inside.slash(1, "start")) == "private_thread"
    assert (list(client.guilds[0].threads), client.heard) == ([], [])
    with refused(50001):
        await client.get_partial_messageable(inside.channel).send("board")
    thread = await client.event_from(owner.add_to_thread(inside.channel), "thread_join")
    await client.event_from(thread.send("board"), "message")
    await client.event_from(owner.remove_from_thread(thread.id), "thread_remove")
    with refused(50001):
        await thread.send("board")


async def test_naming_the_bot_adds_it_to_a_private_thread(server, client, owner):
    inside = People(server, await owner.create_thread(private=True))
    heard = await client.event_from(inside.say(1, client.user.mention), "message")
    assert heard.channel.me.id == client.user.id


async def test_manage_threads_shows_every_private_thread(owner):
    thread = await owner.create_thread(private=True)
    await owner.give_bot_role(await owner.create_role(permissions=["manage_threads"]))
    async with connected() as client:
        assert [(seen.id, seen.me) for seen in client.guilds[0].threads] == [(thread, None)]
