"""Fills a database with servers that are playing, far faster than commands would."""

import asyncio
from random import Random

from gridhunt.bot.game import Game
from gridhunt.bot.model.rounds import Setup
from gridhunt.bot.store.database import drivers
from gridhunt.bot.store.rounds import answers_of
from tests.loopback.world import BOT_ID, user

AT_ONCE = 20


async def in_every_server(address, world, begin, clock=None):
    """Run `begin(game, guild, channel)` for each server. Returns each round with its words."""
    game = await Game.open(address, chance=Random(1), clock=clock)
    await game.start()

    async def one(guild, channel):
        round = await begin(game, guild, channel)
        board = world.add_message(channel, user(BOT_ID), {"content": "the board"})
        await game.deliveries.mark_shown(await game.deliveries.of_round(round.id), int(board["id"]))
        return round

    places, rounds = list(zip(world.guilds, world.channels, strict=True)), []
    for start in range(0, len(places), AT_ONCE):
        rounds += await asyncio.gather(*(one(*place) for place in places[start : start + AT_ONCE]))
    await game.close()
    async with drivers.reading(address) as db:
        answers = await answers_of(db, (round.id for round in rounds))
    return [(round, list(answers[round.id].puzzle.key)) for round in rounds]


async def quick_round(game, guild, channel, minutes=1440):
    return await game.start_round(Setup(guild_id=guild, channel_id=channel), minutes=minutes)
