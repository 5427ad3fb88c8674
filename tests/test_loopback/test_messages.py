import io

import discord

from tests.loopback import People
from tests.test_loopback.client import connected, refused


def upload(size):
    return discord.File(io.BytesIO(b"x" * size), "export.csv")


async def test_only_a_live_message_or_a_fetched_member_has_a_nickname(
    client, channel, people, owner
):
    await owner.set_nickname(1, "Ann")
    live = await client.event_from(people.say(1, "leek"), "message")
    read, fetched = await anext(channel.history()), await channel.fetch_message(live.id)
    assert [m.author.display_name for m in (live, read, fetched)] == ["Ann", "player1", "player1"]
    assert (await channel.guild.fetch_member(live.author.id)).display_name == "Ann"


async def test_a_message_deleted_while_the_bot_is_down_is_just_gone(people, owner):
    async with connected() as client:
        board = await client.get_channel(people.channel).send("board")
    await owner.delete_message(board.id)
    async with connected() as client:
        channel = client.get_channel(people.channel)
        assert channel.last_message_id == board.id
        assert [message async for message in channel.history()] == []
        with refused(10008):
            await channel.fetch_message(board.id)


async def test_a_forwarded_message_has_its_text_and_file_in_a_snapshot(
    server, client, people, owner
):
    @client.tree.context_menu(name="Use it")
    async def use(interaction, message: discord.Message):
        (snapshot,) = message.message_snapshots
        read = [message.content, snapshot.content, await snapshot.attachments[0].read()]
        await interaction.response.send_message(str(read))

    await client.tree.sync()
    elsewhere = People(server, await owner.create_channel())
    source = await elsewhere.say(1, "leek", file=("a.txt", b"kale"))
    forwarded = await people.forward(2, source)
    await elsewhere.edit(source, "changed")
    assert await people.reply(await people.menu(2, "Use it", forwarded)) == "['', 'leek', b'kale']"
    fetched = await client.get_channel(people.channel).fetch_message(forwarded)
    assert fetched.reference.type is discord.MessageReferenceType.forward


async def test_a_proxy_reposts_a_guess_by_webhook_and_deletes_it(client, channel, people):
    guess = await people.say(1, "leek")
    deleted = await client.event_from(people.proxy(guess, "Ann"), "raw_message_delete")
    repost = client.heard[-1]
    assert (deleted.message_id, repost.content, repost.author.name) == (guess, "leek", "Ann")
    assert repost.webhook_id == repost.author.id != people.id_of(1)
    with refused(10008):
        await channel.get_partial_message(guess).add_reaction("✅")


async def test_the_bot_takes_back_its_own_reaction(client, channel, people):
    guess = channel.get_partial_message(await people.say(1, "leek"))
    for emoji in "⏳✅":
        await guess.add_reaction(emoji)
    await guess.remove_reaction("⏳", client.user)
    assert people.world.reactions[guess.id] == ["✅"]


async def test_a_message_takes_twenty_reactions(channel):
    board = await channel.send("board")
    for offset in range(20):
        await board.add_reaction(chr(ord("😀") + offset))
    with refused(30010):
        await board.add_reaction("✅")


async def test_a_file_over_the_upload_limit_is_refused(server, client, channel, people):
    async def limit(interaction):
        await interaction.response.send_message(str(interaction.filesize_limit))

    await client.offer(limit)
    server.world.upload_limit = 1000
    assert await people.reply(await people.slash(1, "limit")) == "1000"
    await channel.send(files=[upload(1000), upload(1000)])
    with refused(40005):
        await channel.send(file=upload(1001))


async def test_a_slow_upload_is_too_late_for_a_first_answer_only(server, client, people):
    async def export(interaction):
        with refused(10062):
            await interaction.response.send_message(file=upload(5))
        await interaction.response.defer(thinking=True)
        await interaction.edit_original_response(attachments=[upload(6)])

    await client.offer(export)
    server.slow_uploads(4)
    (file,) = (await people.answer(await people.slash(1, "export")))["attachments"]
    assert server.world.files[int(file["id"])] == b"x" * 6
