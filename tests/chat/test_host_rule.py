"""A host, such as Red, decides who may play."""


async def test_whom_the_host_turns_away_can_play_in_no_way(chat):
    async def all_but_two(guild_id, who):
        return who.id != chat.id_of(2)

    board = await chat.start()
    await chat.shut_down()
    chat.host_rule = all_but_two
    await chat.say(2, "leek")
    await chat.say(1, "kale")
    await chat.boot()
    await chat.say(2, "onion")
    assert "do not let you play" in await chat.ask(2, "wordsearch guess", text="carrot")
    assert "do not let you play" in await chat.reply(await chat.press(2, board, "Hint"))
    assert await chat.reaction_to(1, "leek") == ["✅"]
    assert chat.stored() == [("kale", "found"), ("leek", "found")]
