"""Excluding a player, and what being forgotten does not win."""

from gridhunt.bot.model.limits import MOST_HINTS, MOST_MISSES
from gridhunt.bot.model.refusals.playing import Excluded, HintsUsedUp
from gridhunt.bot.model.rounds import Mode, Setup
from gridhunt.bot.model.standings import Counted, Period
from tests.game.table import CHANNEL, SERVER, refused
from tests.playing import cells_of, nonsense

DAY = 86400


async def every_table(table):
    return [await table.top(period, counted) for period in Period for counted in Counted]


async def test_an_excluded_player_is_in_no_standing_and_comes_back_whole(table):
    await table.game.moderation.start_season(SERVER, "Winter")
    await table.daily(mode=Mode.SOLO, size=6)
    for _ in range(2):
        await table.wait(DAY)
        await table.solve(1, seconds=1)
        await table.solve(2, seconds=60)
    before = await every_table(table), await table.game.record(SERVER, 1)

    assert await table.game.moderation.set_excluded(SERVER, 1, excluded=True)
    assert not await table.game.moderation.set_excluded(SERVER, 1, excluded=True)
    await table.restart()
    assert {row[:2] for rows in await every_table(table) for row in rows} == {(1, 2)}
    assert [one.player.id for one in (await table.board()).finishers] == [2]
    assert (await table.game.record(SERVER, 2)).wins == 1

    await table.game.moderation.set_excluded(SERVER, 1, excluded=False)
    assert (await every_table(table), await table.game.record(SERVER, 1)) == before


async def test_an_excluded_player_is_credited_on_no_board_until_admitted(table):
    await table.daily_of()
    await table.guess(1, "leek", name="Ann")
    for excluded, finder in (True, (None, "")), (False, (1, "Ann")):
        await table.game.moderation.set_excluded(SERVER, 1, excluded=excluded)
        assert [word.finder for word in (await table.board()).found] == [finder]


async def test_an_excluded_player_cannot_play_even_after_being_forgotten(table):
    round = await table.daily_of()
    await table.game.moderation.set_excluded(SERVER, 1, excluded=True)
    await table.game.forget(SERVER, 1)
    elsewhere = Setup(guild_id=SERVER, channel_id=CHANNEL + 1)
    for attempt in (
        table.guess(1, "leek"),
        table.own_grid(1),
        table.game.hint(round, 1),
        table.game.start_round(elsewhere, by=1),
    ):
        with refused(Excluded):
            await attempt
    table.game.hear(table.submission(1, "leek", typed=True))
    assert await table.guess(2, "leek") == "found"
    assert await table.top() == [(1, 2, 1, 1, 0)]


async def test_forgetting_refills_no_hint_and_restarts_no_clock(table):
    await table.daily_of(mode=Mode.SOLO)
    before = await table.own_grid(1)
    for _ in range(MOST_HINTS):
        hint = await table.hint(1)
    await table.wait(100)
    await table.game.forget(SERVER, 1)
    await table.restart()
    after = await table.own_grid(1)
    assert (after.grid, after.opened_at) == (before.grid, before.opened_at)
    assert ((await table.hint(1)).is_new, hint.is_new) == (False, True)
    await table.solve(1, words=["leek", "kale"])
    with refused(HintsUsedUp):
        await table.hint(1)


async def test_forgetting_does_not_lift_the_throttle(table):
    await table.daily_of()
    await table.guess(1, ", ".join(nonsense(number) for number in range(MOST_MISSES)))
    await table.game.forget(SERVER, 1)
    assert await table.guess(1, "leek") == "throttled"
    await table.wait(61)
    assert await table.guess(1, "leek") == "found"


async def test_nothing_is_kept_of_a_forgotten_player_once_the_round_has_ended(table):
    await table.daily_of(mode=Mode.SOLO)
    await table.guess(1, cells_of(await table.own_rows(1), "leek"))
    await table.hint(1)
    await table.game.forget(SERVER, 1)
    await table.wait(DAY)
    for name in "layouts", "hints", "guesses", "aliases", "times":
        assert await table.stored(f"SELECT * FROM {name}") == []
