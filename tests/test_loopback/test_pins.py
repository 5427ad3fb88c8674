import discord
from discord.http import Route

from tests.test_loopback.client import refused


async def test_pinning_takes_its_own_permission_and_leaves_a_notice(client, channel, people, owner):
    board = await channel.send("board")
    await owner.allow(channel.id, "manage_messages")
    with refused(50013):
        await board.pin()
    await owner.allow(channel.id, "pin_messages")
    await board.pin()
    notice, pinned = [message async for message in channel.history()]
    assert (notice.type, notice.reference.message_id) == (discord.MessageType.pins_add, board.id)
    assert (pinned.pinned, people.pins, len(people.notices)) == (True, people.posts, 1)
    with refused(50021):
        await channel.get_partial_message(notice.id).pin()
    await client.event_from(board.unpin(), "guild_channel_pins_update")
    await notice.delete()
    assert (people.pins, people.notices, people.server.deprecated) == ([], [], [])


async def test_a_channel_holds_250_pins(channel, people, owner):
    people.world.stop_clock()
    notes = [await people.say(1, "note") for _ in range(250)]
    for note in notes:
        await owner.pin(note)
    assert [pin.id async for pin in channel.pins(limit=60)] == notes[::-1][:60]
    await owner.allow(channel.id, "pin_messages")
    board = await channel.send("board")
    with refused(30003):
        await board.pin()
    await owner.delete_message(notes[0])
    await board.pin()
    await owner.unpin(board.id)
    assert len(people.pins) == 249


async def test_the_old_routes_work_and_are_noted(server, client, channel, owner):
    await owner.allow(channel.id, "pin_messages")
    board = await channel.send("board")
    await client.http.request(Route("PUT", f"/channels/{channel.id}/pins/{board.id}"))
    (pinned,) = await client.http.request(Route("GET", f"/channels/{channel.id}/pins"))
    assert (pinned["content"], len(server.deprecated)) == ("board", 2)


async def test_deleting_anothers_message_takes_manage_messages(channel, people, owner):
    guess = channel.get_partial_message(await people.say(1, "leek"))
    with refused(50013):
        await guess.delete()
    await owner.allow(channel.id, "manage_messages")
    await guess.delete()
    assert guess.id not in people.world.messages
