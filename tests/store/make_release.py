"""Plays two days and keeps the database, as the sample of today's storage format."""

import asyncio
import tempfile
from pathlib import Path

from gridhunt.bot.model.channels.deliveries import Winner
from gridhunt.bot.model.channels.faults import PermissionsLacking, Purpose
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
    await table.guess(1, "leek, kale", name="Zoë")
    await table.guess(2, "onion, leek, zqzq")
    await game.queue.add(SERVER, "Veg", None)
    await game.queue.add(SERVER, "Frutas", "2027-02-01")
    await table.wait(86400)
    await game.deliveries.add_winner(SERVER, table.rounds[0].id, Winner(CHANNEL, ROLE, 1))
    await table.guess(1, "carrot", name="Zoë")
    await table.guess(2, cells_of(await table.own_rows(2), "radish"))
    await table.hint(2)
    await game.links.make(game.round_in(CHANNEL), 2, "Max", "de")
    await table.start(channel=QUICK_CHANNEL)
    await game.deliveries.note_fault(
        SERVER, CHANNEL, PermissionsLacking(Purpose.ATTACH, ["attach_files"]), Purpose.ATTACH
    )


async def main():
    with tempfile.TemporaryDirectory() as folder:
        table = Table(f"{folder}/gridhunt.db")
        await table.open()
        try:
            await play(table)
        finally:
            await table.close()
        sample = RELEASES / f"{len(schema.migrations()):04}.db"
        sample.unlink(missing_ok=True)
        await sqlite.back_up(table.address, sample)


if __name__ == "__main__":
    asyncio.run(main())
