import pytest

from tests.loopback import time_of
from tests.test_loopback.client import refused


async def test_a_stopped_clock_puts_exact_times_in_ids(server, client, people):
    async def play(interaction):
        await interaction.response.send_message(str(interaction.created_at.timestamp()))

    await client.offer(play)
    start = server.world.stop_clock()
    assert await people.reply(await people.slash(1, "play")) == str(start)
    server.world.clock_offset += 83.251
    first, second = await people.say(1, "a1 a4"), await people.say(2, "a1 a4")
    assert first < second
    assert time_of(first) == time_of(second) == round(start + 83.251, 3)


def test_a_clock_stops_at_a_given_time_but_not_before_an_id(server):
    assert server.world.stop_clock(1_700_000_000) == time_of(server.world.snowflake())
    assert server.world.now() == 1_700_000_000
    with pytest.raises(ValueError, match="given out"):
        server.world.stop_clock(1_600_000_000)


async def test_a_dated_guess_arrives_late_but_stands_earlier_in_history(client, channel, people):
    async def play(interaction):
        await interaction.response.send_message(str(interaction.created_at.timestamp()))

    await client.offer(play)
    now = people.world.stop_clock()
    await people.say(1, "prompt")
    await people.at(now - 5).say(2, "late")
    assert [message.content async for message in channel.history()] == ["prompt", "late"]
    assert await people.reply(await people.at(now - 9).slash(1, "play")) == str(now - 9)
    assert [message.content for message in client.heard[:2]] == ["prompt", "late"]
    assert time_of(await people.say(1, "undated")) == now


async def test_an_interactions_token_lasts_a_quarter_of_an_hour(server, client, people):
    interactions = []

    async def play(interaction):
        interactions.append(interaction)
        await interaction.response.send_message("grid", ephemeral=True)

    await client.offer(play)
    server.world.stop_clock()
    await people.slash(1, "play")
    server.world.clock_offset += 900
    await interactions[0].edit_original_response(content="in time")
    server.world.clock_offset += 1
    with refused(50027):
        await interactions[0].edit_original_response(content="too late")


async def test_edits_to_messages_over_an_hour_old_run_out(server, channel):
    board = await channel.send("board")
    server.world.old_edits_left = 1
    await board.edit(content="young")
    server.world.clock_offset += 3601
    await board.edit(content="the last one")
    with refused(30046):
        await board.edit(content="one too many")
    assert server.calls[-1].status == 429
