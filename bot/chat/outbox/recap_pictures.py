"""Draws recap pictures a little ahead of their turns to be sent."""

import asyncio
import io
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

import discord

from gridhunt.bot.chat.outbox.pacer import Priority
from gridhunt.bot.chat.wording.recap import alt_text, legend
from gridhunt.bot.game import Game
from gridhunt.bot.model.refusals.work import TooMuchWork
from gridhunt.bot.model.views import Recap
from gridhunt.engine import BadInput, Puzzle

DRAWN_AHEAD = 8
MOST_RINGS = 400  # With more, each word is circled once; failing that, the key comes as text.
MOST_RINGS_IN_A_SHORT_JOB = 100


class RecapPictures:
    """Drawn after its turn, a slow picture would go out on top of later calls, past the rate limit.

    Drawn all at once, a rush of recaps would fill the memory and slow the new puzzles down.
    """

    def __init__(self, game: Game) -> None:
        self._jobs = game.jobs
        self._drawing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._places = {priority: asyncio.Semaphore(DRAWN_AHEAD) for priority in Priority}

    @asynccontextmanager
    async def picture_of(
        self, recap: Recap, priority: Priority
    ) -> AsyncIterator[Callable[[], discord.File]]:
        """Gives a function that hands the picture over, making room for the next."""
        with ExitStack() as place:
            # One at a time for a server, or its slow pictures could take all the places.
            async with self._drawing.setdefault(recap.board.round.guild_id, asyncio.Lock()):
                await self._places[priority].acquire()
                place.callback(self._places[priority].release)
                png = await self._draw(recap)

            def take() -> discord.File:
                place.close()
                return discord.File(io.BytesIO(png), "recap.png", description=alt_text(recap))

            yield take

    async def _draw(self, recap: Recap) -> bytes:
        from gridhunt.engine.pictures import recap_png

        round, puzzle = recap.board.round, recap.puzzle
        if _rings_in(puzzle) > MOST_RINGS:
            puzzle = replace(puzzle, key={word: places[:1] for word, places in puzzle.key.items()})
        if (rings := _rings_in(puzzle)) > MOST_RINGS:
            raise BadInput(TooMuchWork())
        job = partial(recap_png, puzzle, title=round.title, finders=legend(recap.board))
        return await self._jobs.do(round.guild_id, job, short=rings <= MOST_RINGS_IN_A_SHORT_JOB)


def _rings_in(puzzle: Puzzle) -> int:
    return sum(map(len, puzzle.key.values()))
