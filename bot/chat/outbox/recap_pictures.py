"""Draws recap pictures a little ahead of their turns to be sent."""

import asyncio
import io
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager

import discord

from gridhunt.bot.chat.outbox.pacer import Priority
from gridhunt.bot.chat.wording.recap import alt_text, legend
from gridhunt.bot.model.views import Recap

DRAWN_AHEAD = 8


class RecapPictures:
    """Drawn after its turn, a slow picture would go out on top of later calls, past the rate limit.

    Drawn all at once, a rush of recaps would fill the memory and slow the new puzzles down.
    """

    def __init__(self) -> None:
        self._drawing = asyncio.Lock()  # One at a time, leaving a core for play.
        self._places = {priority: asyncio.Semaphore(DRAWN_AHEAD) for priority in Priority}

    @asynccontextmanager
    async def picture_of(
        self, recap: Recap, priority: Priority
    ) -> AsyncIterator[Callable[[], discord.File]]:
        """Gives a function that hands the picture over, making room for the next."""
        await self._places[priority].acquire()
        with ExitStack() as place:
            place.callback(self._places[priority].release)
            async with self._drawing:
                png = await asyncio.to_thread(_draw, recap)

            def take() -> discord.File:
                place.close()
                return discord.File(io.BytesIO(png), "recap.png", description=alt_text(recap))

            yield take


def _draw(recap: Recap) -> bytes:
    from gridhunt.engine.pictures import recap_png

    return recap_png(recap.puzzle, title=recap.board.round.title, finders=legend(recap.board))
