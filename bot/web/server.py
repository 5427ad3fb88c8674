"""Listens, and holds every request to the rules that need no game."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from gridhunt.bot.web import limits

log = logging.getLogger(__name__)

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Server": "gridhunt",
}


@asynccontextmanager
async def listening(routes: Iterable[web.RouteDef], host: str, port: int) -> AsyncIterator[int]:
    """Serves the routes, and yields the port, which the system chooses in place of 0."""
    app = web.Application(middlewares=[_logging_faults], client_max_size=limits.LARGEST_BODY)
    app.add_routes(routes)
    app.on_response_prepare.append(_add_headers)
    # aiohttp would quote each malformed request, and with it perhaps a link's secret.
    silent = logging.Logger(__name__, logging.CRITICAL)
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=silent,
        auto_decompress=False,
        handler_cancellation=True,
        keepalive_timeout=limits.IDLE_SECONDS,
        lingering_time=0,
        shutdown_timeout=0.5,
    )
    await runner.setup()
    most = limits.most_connections()

    def connection() -> asyncio.Protocol:
        assert runner.server
        return runner.server() if len(runner.server.connections) < most else _TurnedAway()

    try:
        listener = await asyncio.get_running_loop().create_server(connection, host, port)
        try:
            yield listener.sockets[0].getsockname()[1]
        finally:
            listener.close()
    finally:
        await runner.cleanup()


async def refuse_for_now() -> web.HTTPException:
    """Answers late, so that a client that never lets up gets one turn a second."""
    await asyncio.sleep(1)
    return web.HTTPTooManyRequests(headers={"Retry-After": "1"})


class _TurnedAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


@web.middleware
async def _logging_faults(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except (web.HTTPException, ConnectionError):
        raise
    except Exception:
        log.exception("The play page could not answer a request.")
        raise web.HTTPInternalServerError from None


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
