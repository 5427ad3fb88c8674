from dataclasses import replace

from gridhunt.bot.model.lists import WordList
from gridhunt.bot.model.refusals.lists import KeptForDaily
from gridhunt.bot.model.rounds import Setup
from gridhunt.engine import Entry
from gridhunt.engine.lists import read_list
from tests.game.table import AUTHOR, CHANNEL, SERVER, refused
from tests.playing import nonsense

EDITOR = 901


async def edit(table, list_name="Veg", **changes):
    opened = await table.game.lists.to_edit(SERVER, list_name, EDITOR)
    await table.game.lists.edit(SERVER, opened, replace(opened, **changes), EDITOR)


async def test_a_renamed_list_keeps_its_queue_its_played_words_and_its_insiders(table):
    await table.daily_of([nonsense(number) for number in range(10, 70)])
    await table.game.queue.add(SERVER, "Veg", None)
    played = await table.stored("SELECT words FROM deals WHERE list_key = 'veg'")
    await edit(table, key="greens", name="Greens")
    assert await table.stored("SELECT words FROM deals WHERE list_key = 'greens'") == played
    await table.wait(86400)
    first, second = table.rounds
    assert second.title == "Greens"
    assert not set(await table.words(first)) & set(await table.words(second))
    assert sorted(await table.stored("SELECT round_id, user_id FROM insiders")) == [
        (round.id, who) for round in table.rounds for who in (AUTHOR, EDITOR)
    ]


async def test_renaming_does_not_free_the_list_of_an_open_daily(table):
    round = await table.daily_of()
    await edit(table, key="greens", name="Greens")
    with refused(KeptForDaily):
        await table.game.start_round(Setup(guild_id=SERVER, channel_id=CHANNEL + 1), "Greens")
    await table.game.lists.named(SERVER, "Greens", shown_to=5)
    assert (round.id, 5) in await table.stored("SELECT round_id, user_id FROM insiders")


async def test_a_list_whose_text_would_be_too_large_to_add_is_handed_back_as_a_workbook(table):
    clues = ["=1+1", "", *["🥕" * 100] * 2600]
    entries = tuple(Entry(nonsense(n).upper(), nonsense(n), clue) for n, clue in enumerate(clues))
    file = await table.game.lists.as_file(SERVER, WordList("big", "Big", entries))
    assert read_list(file).entries == entries
