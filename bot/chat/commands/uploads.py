"""Reads what moderators paste or attach, off the event loop."""

import asyncio

import discord

from gridhunt.bot.chat.refusals import UploadNotFetched, UploadTooLarge
from gridhunt.engine import BadInput, Grid
from gridhunt.engine.gridfiles import read_grid
from gridhunt.engine.lists import FOR_ROUNDS, Reading, read_list

Source = str | discord.Attachment


async def reading_of(source: Source, language: str | None) -> Reading:
    content = source if isinstance(source, str) else await _download(source)
    return await asyncio.to_thread(read_list, content, language=language)


async def grid_in(attachment: discord.Attachment, language: str | None) -> Grid:
    return await asyncio.to_thread(read_grid, await _download(attachment), language)


async def _download(attachment: discord.Attachment) -> bytes:
    if attachment.size > FOR_ROUNDS.file_bytes:
        raise BadInput(UploadTooLarge())
    try:
        return await attachment.read()
    except discord.HTTPException:
        raise BadInput(UploadNotFetched()) from None
