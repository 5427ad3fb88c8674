"""Reads what moderators paste or attach, off the event loop."""

from contextlib import suppress
from functools import partial

import discord

from gridhunt.bot.chat.refusals import UploadNotFetched, UploadTooLarge
from gridhunt.bot.game import Game
from gridhunt.engine import BadInput, Grid
from gridhunt.engine.gridfiles import read_grid
from gridhunt.engine.lists import FOR_ROUNDS, Reading, read_list
from gridhunt.engine.puzzlefiles import PuzzleFile, read_puzzle

Source = str | discord.Attachment
MOST_SHORT_SIZE = 8000  # letters or bytes


async def reading_of(
    game: Game, guild_id: int, source: Source, language: str | None, columns: str = ""
) -> Reading:
    content = source if isinstance(source, str) else await _download(source)
    job = partial(read_list, content, language=language, columns=columns.strip())
    return await game.jobs.do(guild_id, job, short=_is_short(content))


async def grid_in(
    game: Game, guild_id: int, attachment: discord.Attachment, language: str | None
) -> Grid:
    content = await _download(attachment)
    job = partial(_grid_alone, content, language)
    return await game.jobs.do(guild_id, job, short=_is_short(content))


async def puzzle_in(
    game: Game,
    guild_id: int,
    attachment: discord.Attachment,
    words: str | None,
    language: str | None,
    columns: str,
) -> PuzzleFile:
    """The file's grid, with these words or else its own."""
    if words:
        reading = await reading_of(game, guild_id, words, language, columns)
        return PuzzleFile(await grid_in(game, guild_id, attachment, language), reading)
    content = await _download(attachment)
    job = partial(read_puzzle, content, language=language, columns=columns)
    return await game.jobs.do(guild_id, job, short=_is_short(content))


def _is_short(content: str | bytes) -> bool:
    """A workbook is compressed, so its size says little."""
    return len(content) <= MOST_SHORT_SIZE and content[:2] != b"PK"


def _grid_alone(content: bytes, language: str | None) -> Grid:
    try:
        return read_grid(content, language)
    except BadInput as error:
        with suppress(BadInput):  # Perhaps its own list stands beside it.
            return read_puzzle(content, language=language).grid
        raise error from None


async def _download(attachment: discord.Attachment) -> bytes:
    if attachment.size > FOR_ROUNDS.file_bytes:
        raise BadInput(UploadTooLarge())
    try:
        return await attachment.read()
    except discord.HTTPException:
        raise BadInput(UploadNotFetched()) from None
