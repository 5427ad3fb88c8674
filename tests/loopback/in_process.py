"""Points the discord.py of this very process at the stand-in."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from .server import Server


@contextmanager
def redirect(server: Server) -> Iterator[None]:
    """Close every client inside the block: after it, discord.py has its real addresses again."""
    with (
        patch.object(Route, "BASE", f"http://{server.address}/api/v10"),
        patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", URL(f"ws://{server.address}/")),
    ):
        yield
