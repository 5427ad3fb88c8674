"""`gridhunt run`."""

import asyncio
import signal
from types import FrameType

import click

from gridhunt.bot.cli.operating import shards_in, start_logging, token_in
from gridhunt.bot.game import Shards, StoreUnavailable
from gridhunt.bot.settings import Settings, environment


@click.command("run")
def command() -> None:
    """Run the Discord bot.

    Needs DISCORD_TOKEN, in the environment or in .env.
    """
    values = environment()
    token, shards, settings = token_in(values), shards_in(values), Settings.from_environment()
    start_logging(values, token)
    asyncio.run(_run(token, settings, shards))


async def _run(token: str, settings: Settings, shards: Shards | None) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def ask_to_stop(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(stop.set)

    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, ask_to_stop)

    from gridhunt.bot.chat import standalone

    # These may pass, so they exit with 1 and a service manager tries again. Bad settings give 2.
    try:
        await standalone.serve(token, settings, shards, stop)
    except StoreUnavailable as error:
        raise click.ClickException(str(error)) from None
    except standalone.UNREACHABLE as error:
        raise click.ClickException(
            f"Cannot reach Discord ({error or 'no answer'}). Check the network and try again."
        ) from None
