from gridhunt.bot.model.refusals.moderating import NothingToReplace
from gridhunt.bot.model.rounds import Mode
from tests.game.table import CHANNEL, refused
from tests.playing import cells_of


async def test_a_replacement_counts_for_its_day_and_can_be_replaced_in_turn(table):
    game = table.game
    first = await table.daily(mode=Mode.SOLO)
    assert not await game.undoing.can_replace(first)
    for _ in range(2):
        voided = await game.moderation.void(CHANNEL)
        new = await game.undoing.replace(CHANNEL, voided.id)
    assert (new.day, new.mode) == (first.day, Mode.SOLO)
    assert len({round.title for round in table.rounds}) == 3
    await table.guess(1, cells_of(await table.own_rows(1), (await table.words())[0]))
    await table.wait(86400)
    assert await table.streaks(1) == (1, 1)


async def test_nothing_is_replaced_from_another_channel_or_on_a_later_day(table):
    await table.daily()
    voided = await table.game.moderation.void(CHANNEL)
    with refused(NothingToReplace):
        await table.game.undoing.replace(CHANNEL + 1, voided.id)
    await table.wait(86400)
    with refused(NothingToReplace):
        await table.game.undoing.replace(CHANNEL, voided.id)
