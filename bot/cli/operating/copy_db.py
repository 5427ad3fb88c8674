"""`gridhunt copy-db`."""

import asyncio

import click

from gridhunt.bot.store.database import copying


@click.command("copy-db")
@click.argument("source")
@click.argument("target")
def command(source: str, target: str) -> None:
    """Move a SQLite database to PostgreSQL, and verify it.

    SOURCE is the file, which is only read; stop its bot first. TARGET is the postgresql:// URL of
    a database without gridhunt data. Either everything is copied, or nothing.
    """
    asyncio.run(copying.copy(source, target, _show_progress))
    click.echo("Copied and verified. Set GRIDHUNT_DATABASE to that URL, and start the bot.")


def _show_progress(table: str, rows: int) -> None:
    click.echo(f"{rows:>12,} {table}", err=True)
