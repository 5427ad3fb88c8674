"""Plays two days and keeps the database, as the sample of today's storage format."""

import asyncio
import tempfile
from pathlib import Path

from gridhunt.bot.game import Winner
from gridhunt.bot.store.database import schema, sqlite
from tests.game.table import CHANNEL, SERVER, Table
from tests.playing import cells_of

RELEASES = Path(__file__).parent / "releases"
QUICK_CHANNEL, ROLE = CHANNEL + 1, 55


async def play(table):
    """Leaves a row in every table, an open daily and an open quick round."""
    game = table.game
    await table.add(["piña = Dulce", "limón", "año nuevo"], "Frutas", language="es", secret="Hola")
    await table.daily_of(zone="Europe/Berlin", winner_role_id=ROLE)
    await game.referee.judge(table.attempt(1, "leek, kale")._replace(name="Zoë"))
    await table.guess(2, "onion, leek, zqzq")
    await game.library.enqueue(SERVER, "Veg", None)
    await game.library.enqueue(SERVER, "Frutas", "2027-02-01")
    await table.wait(86400)
    await game.boards.add_winner(table.rounds[0], Winner(CHANNEL, ROLE, 1))
    await game.referee.judge(table.attempt(1, "carrot")._replace(name="Zoë"))
    await table.guess(2, cells_of(await table.own_rows(2), "radish"))
    await game.private.hint(CHANNEL, 2)
    await table.start(channel=QUICK_CHANNEL)
    await game.boards.note_fault(SERVER, CHANNEL, "I lack Attach Files.")


async def main():
    with tempfile.TemporaryDirectory() as folder:
        table = Table(f"{folder}/gridhunt.db")
        await table.open()
        await play(table)
        await table.game.close()
        RELEASES.mkdir(exist_ok=True)
        await sqlite.back_up(table.address, RELEASES / f"{len(schema.migrations()):04}.db")


if __name__ == "__main__":
    asyncio.run(main())
