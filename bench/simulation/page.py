"""A player on the play page, where the bot may die in the middle of any request."""

import asyncio
from contextlib import suppress

import aiohttp

from bench.simulation.seen import Drag, Private
from tests.loopback import World
from tests.web.visiting import Visitor, ends_of

# A drag is timed by the bot's clock, so only in the same millisecond is its turn a toss-up.
APART_SECONDS = 0.005


class Page:
    def __init__(self, world: World, link: str, private: Private) -> None:
        self._world, self._link, self._private = world, link, private

    async def open_own_grid(self) -> None:
        sent = self._world.now()
        async with aiohttp.ClientSession() as session:
            visitor = Visitor(session, self._link, "own")
            with suppress(aiohttp.ClientError, AssertionError):  # The second: the stream ended.
                if (await visitor.open()).get("grid") == "own":
                    self._private.grid = visitor.rows
            if visitor.stream:
                visitor.close()
        self._private.visits.append((sent, self._world.now()))

    async def drag(self, grid: list[str], word: str | None, *, own_grid: bool) -> None:
        ends = ends_of(grid, word) if word else ((1, 1), (2, 1))
        text = " ".join(f"{chr(96 + column)}{row}" for row, column in ends)
        await asyncio.sleep(APART_SECONDS)
        drag = Drag(text, own_grid, self._world.now())
        async with aiohttp.ClientSession() as session:
            with suppress(aiohttp.ClientError):
                visitor = Visitor(session, self._link, "own" if own_grid else "channel")
                answer = await visitor.post("drag", ends)
                drag.told = answer.get("verdict") if isinstance(answer, dict) else None
        drag.done = self._world.now()
        self._private.drags.append(drag)
        await asyncio.sleep(APART_SECONDS)
