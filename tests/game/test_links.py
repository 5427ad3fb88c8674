import base64

from gridhunt.bot.model.limits import MOST_LINKS
from gridhunt.bot.model.refusals.links import DeadLink
from gridhunt.bot.model.refusals.playing import Excluded, RoundOver
from gridhunt.bot.model.rounds import Mode
from gridhunt.engine.grid import Cell
from tests.game.table import CHANNEL, SERVER, refused
from tests.game.test_erasing import DAY, every_row
from tests.web.visiting import ends_of


async def test_a_link_is_long_outlives_a_restart_and_is_not_stored(table):
    round = await table.daily_of(mode=Mode.SOLO)
    secret = await table.game.links.make(round, 7, "Zo\0ë", "de")
    assert len(base64.urlsafe_b64decode(secret)) >= 16
    assert secret not in str(await every_row(table))
    await table.restart()
    links = table.game.links
    link = await links.read(secret)
    assert (link.round, link.user_id, link.name, link.locale) == (round, 7, "Zoë", "de")
    await links.begin(link, None)
    rows = (await links.private_view(link, None)).own.grid.rows
    await links.drag(link, *(Cell(*end) for end in ends_of(rows, "leek")), own_grid=True)
    [standing] = (await links.shared_view(round.id)).standings
    assert (standing.name, standing.words) == ("Zoë", 1)


async def test_only_a_players_newest_links_work(table):
    round, links = await table.start(), table.game.links
    others = await links.make(round, 2, "", "en")
    oldest, *rest = [await links.make(round, 1, "", "en") for _ in range(MOST_LINKS + 1)]
    with refused(DeadLink):
        await links.read(oldest)
    assert [(await links.read(one)).user_id for one in (others, *rest)] == [2] + [1] * MOST_LINKS


async def test_forgetting_and_excluding_kill_links_for_good(table):
    game, secrets = table.game, []
    for _ in range(2):
        round = await table.start()
        secrets += [await game.links.make(round, player, "", "en") for player in (1, 2)]
        await game.moderation.stop(CHANNEL)
    round = await table.start()
    await game.forget(SERVER, 1)
    await game.moderation.set_excluded(SERVER, 2, excluded=True)
    with refused(Excluded):
        await game.links.make(round, 2, "", "en")
    await game.moderation.set_excluded(SERVER, 2, excluded=False)
    for secret in secrets:
        with refused(DeadLink):
            await game.links.read(secret)


async def test_a_link_never_plays_a_later_round_and_goes_after_thirty_days(table):
    links = table.game.links
    secret = await links.make(await table.start(), 1, "", "en")
    link = await links.read(secret)
    await table.game.moderation.stop(CHANNEL)
    await table.start()
    with refused(RoundOver):
        await links.drag(link, Cell(1, 1), Cell(1, 4), own_grid=False)
    await table.wait(30.1 * DAY)
    with refused(DeadLink):
        await links.read(secret)
