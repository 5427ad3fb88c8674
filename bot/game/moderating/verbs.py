"""`game.moderation`: what moderators do to rounds, players, seasons and settings."""

from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Any

from gridhunt.bot.game.judging.guess_queue import GuessQueue
from gridhunt.bot.game.moderating.export import csv_pages
from gridhunt.bot.game.moderating.seasons import Seasons
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.game.playing.quick_rounds import QuickRounds
from gridhunt.bot.game.standings.points import void_round
from gridhunt.bot.model.channels.faults import Fault
from gridhunt.bot.model.limits import USUAL_MINUTES
from gridhunt.bot.model.lists import WordList
from gridhunt.bot.model.refusals.moderating import AlreadyVoid, NoSuchRound
from gridhunt.bot.model.refusals.playing import NoRound
from gridhunt.bot.model.rounds import Ending, Round, Setup
from gridhunt.bot.model.servers import ServerSettings
from gridhunt.bot.model.standings import Season
from gridhunt.bot.store import finds, rounds, servers
from gridhunt.bot.store.channels import alerts, faults
from gridhunt.bot.store.database.sql import Reader
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.bot.store.standings import scores, unranked
from gridhunt.engine import BadInput, Entry, Grid


class Moderation:
    def __init__(
        self,
        database: Database,
        open_rounds: OpenRounds,
        queue: GuessQueue,
        quick_rounds: QuickRounds,
        seasons: Seasons,
    ) -> None:
        self._database = database
        self._open_rounds = open_rounds
        self._queue = queue
        self._quick_rounds = quick_rounds
        self._seasons = seasons

    async def start_on_grid(
        self, setup: Setup, word_list: WordList, grid: Grid, minutes: int = USUAL_MINUTES
    ) -> tuple[Round, list[Entry]]:
        """Start a quick round on a grid drawn by hand. Also returns the entries that it lacks."""
        return await self._quick_rounds.start_on_grid(setup, word_list, grid, minutes)

    async def stop(self, channel_id: int) -> Round:
        async def job(tx: Transaction) -> Round:
            play = await self._open_rounds.in_channel(tx, channel_id)
            if play is None:
                raise BadInput(NoRound())
            return await self._open_rounds.end(tx, play, Ending.STOPPED)

        await self._queue.finish_waiting(channel_id)
        return await self._database.write(job)

    async def round_to_void(self, channel_id: int) -> tuple[Round, bool]:
        """The channel's latest round, and whether anybody has found a word in it."""
        round = await _round_to_void(self._database, channel_id, None)
        return round, bool(await finds.in_rounds(self._database, [round.id]))

    async def void(self, channel_id: int, round_id: int | None = None) -> Round:
        """Take a round of this channel, by default its latest, out of every standing."""

        async def job(tx: Transaction) -> Round:
            round = await _round_to_void(tx.db, channel_id, round_id)
            await void_round(tx.db, round)
            play = await self._open_rounds.in_channel(tx, channel_id)
            if play and play.round.id == round.id:
                play.round = replace(play.round, void=True)
                return await self._open_rounds.end(tx, play, Ending.VOID)
            await self._open_rounds.revise(tx, round)
            return round

        return await self._database.write(job)

    async def set_excluded(self, guild_id: int, user_id: int, *, excluded: bool) -> bool:
        """Take a player out of play and of all standings, or let them back. False if they were."""

        async def job(tx: Transaction) -> bool:
            if excluded == (
                user_id in (await unranked.excluded(tx.db, [guild_id])).get(guild_id, ())
            ):
                return False
            await servers.enrol(tx.db, guild_id)
            await (unranked.exclude if excluded else unranked.admit)(tx.db, guild_id, user_id)
            await scores.hide(tx.db, guild_id, user_id, hidden=excluded)
            await self._open_rounds.unlink(tx, guild_id, user_id)
            for play in await self._open_rounds.current_in_server(tx, guild_id):
                await self._open_rounds.revise(tx, play.round)
                self._open_rounds.distrust(play)
            return True

        return await self._database.write(job)

    async def start_season(self, guild_id: int, name: str) -> Season:
        return await self._seasons.start(guild_id, name)

    async def end_season(self, guild_id: int, channel_id: int) -> tuple[Season, int]:
        """Also returns where its table is posted: here, unless only other channels have dailies."""
        return await self._seasons.end(guild_id, channel_id)

    async def settings(self, guild_id: int) -> ServerSettings:
        return await servers.settings(self._database, guild_id)

    async def change_settings(self, guild_id: int, **changes: Any) -> ServerSettings:
        """Only those given, so that two moderators do not undo each other."""

        async def job(tx: Transaction) -> ServerSettings:
            old = await servers.settings(tx.db, guild_id)
            new = replace(old, **changes)
            await servers.save_settings(tx.db, guild_id, new)
            if "alerts_channel_id" in changes:  # The new channel has been told nothing.
                await alerts.end_in_server(tx.db, guild_id)
            if new.language != old.language:
                for play in await self._open_rounds.current_in_server(tx, guild_id):
                    await self._open_rounds.revise(tx, play.round)
            return new

        return await self._database.write(job)

    async def recent_rounds(self, channel_id: int, most: int) -> list[Round]:
        return await rounds.recent(self._database, channel_id, most)

    async def faults(self, guild_id: int) -> list[Fault]:
        return await faults.of_server(self._database, guild_id)

    def export(self, guild_id: int) -> AsyncIterator[str]:
        """A server's guesses as CSV, less the open rounds, whose words they would give away."""
        return csv_pages(self._database, guild_id, open_rounds=False)


async def _round_to_void(db: Reader, channel_id: int, round_id: int | None) -> Round:
    if round_id is None:
        round = await rounds.latest_in(db, channel_id)
    else:
        round = await rounds.by_id(db, round_id)
    if round is None or round.channel_id != channel_id:
        raise BadInput(NoSuchRound())
    if round.void:
        raise BadInput(AlreadyVoid(round.title))
    return round
