"""Posts each announcement once: a shared result, a champion, a season's table, an alert."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import discord

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.outbox.history import earlier_post, nonce_for
from gridhunt.bot.chat.outbox.pacer import Priority
from gridhunt.bot.chat.outbox.posts import Posts
from gridhunt.bot.chat.outbox.requests import (
    Gone,
    Refused,
    Requests,
    Resting,
    TimedOut,
    Unreachable,
    Where,
)
from gridhunt.bot.chat.outbox.winner_roles import WinnerRoles
from gridhunt.bot.chat.wording.announcements import news_text
from gridhunt.bot.game import Game, Tasks
from gridhunt.bot.model.channels.announcements import (
    Alert,
    Announcement,
    News,
    SeasonEnded,
    SharedResult,
    WeekWon,
)
from gridhunt.bot.model.channels.faults import Purpose
from gridhunt.bot.model.operating.outages import StoreUnavailable
from gridhunt.bot.model.standings import Counted, Period, Scope
from gridhunt.engine.translation import speaking

log = logging.getLogger(__name__)

LONGEST_PAUSE = 60.0
RECAP_WAIT_SECONDS = 10.0


class Announcer:
    """One task per channel that is owed something. A restart reads what is owed from the store."""

    def __init__(
        self, game: Game, requests: Requests, winner_roles: WinnerRoles, posts: Posts, tasks: Tasks
    ) -> None:
        self._game = game
        self._requests = requests
        self._winner_roles = winner_roles
        self._posts = posts
        self._tasks = tasks
        self._owed: dict[int, dict[int, Announcement]] = {}  # by channel, then id
        self._refused: dict[int, dict[int, Announcement]] = {}  # by server, then id
        self.untried: set[int] = set()
        """Those that surely were never sent. For any other, history is searched first."""

    def __len__(self) -> int:
        return sum(map(len, self._owed.values()))

    def add(self, announcement: Announcement) -> None:
        channel_id = announcement.channel_id
        if channel_id not in self._owed:
            self._owed[channel_id] = {}
            self._tasks.spawn(self._work(channel_id))
        self._owed[channel_id][announcement.id] = announcement

    def retry_refused(self, guild_id: int) -> None:
        for announcement in self._refused.pop(guild_id, {}).values():
            self.add(announcement)

    async def _work(self, channel_id: int) -> None:
        owed, pause = self._owed[channel_id], 1.0
        try:
            while owed:
                announcement = owed[min(owed)]
                try:
                    await self._post(announcement)
                except Resting as resting:
                    await asyncio.sleep(min(resting.seconds, LONGEST_PAUSE))
                    continue
                except (Unreachable, StoreUnavailable, Gone):
                    await asyncio.sleep(pause)
                    pause = min(2 * pause, LONGEST_PAUSE)
                    continue
                except Refused as refused:
                    guild_id = announcement.guild_id
                    self._refused.setdefault(guild_id, {})[announcement.id] = announcement
                    if isinstance(refused, TimedOut):
                        self._tasks.spawn(self._retry_at(refused.until, guild_id))
                except Exception:
                    log.exception("Could not post announcement %d.", announcement.id)
                del owed[announcement.id]
        finally:
            del self._owed[channel_id]

    async def _post(self, announcement: Announcement) -> None:
        where = Where(announcement.guild_id, announcement.channel_id)
        if not self._game.serves(where.guild_id):
            return
        news = await self._game.deliveries.news(announcement)
        if isinstance(news, WeekWon):
            await self._after_the_recap(where.channel_id)
            await self._winner_roles.hand_to_champions(where.guild_id, news)
        if news and not (isinstance(news, WeekWon) and not news.podium):
            with speaking(await self._game.language_of(where.guild_id)):
                await self._send_once(where, announcement, news)
        await self._game.deliveries.mark_announced(announcement)

    async def _send_once(self, where: Where, announcement: Announcement, news: News) -> None:
        if isinstance(news, Alert):
            marker, detail = Action.STATUS, str(announcement.id)
            buttons = controls.alert_buttons(detail)
        else:
            marker = Action.ANNOUNCED
            detail = f"{controls.scope_detail(_scope_of(news))}:{announcement.id}"
            buttons = controls.announcement_buttons(detail)
        if announcement.id in self.untried:
            self.untried.discard(announcement.id)
        elif await earlier_post(self._requests, where, announcement.made_at, marker, detail):
            return
        send = partial(
            self._requests.channel(where).send,
            news_text(news),
            view=buttons,
            allowed_mentions=discord.AllowedMentions.none(),
            nonce=nonce_for(f"{where.channel_id} {detail} {announcement.made_at:.3f}"),
        )
        await self._requests.call(where, Purpose.POST, Priority.RECAP, send)

    async def _after_the_recap(self, channel_id: int) -> None:
        """The week's last daily has just ended, and its result should be read first."""
        with suppress(TimeoutError):
            async with asyncio.timeout(RECAP_WAIT_SECONDS):
                while await self._posts.next_step(channel_id, round_id=0):
                    pass

    async def _retry_at(self, at: float, guild_id: int) -> None:
        clock, never = self._game.clock, asyncio.Event()
        while clock.now() < at:
            await clock.sleep_until(at, never)
        self.retry_refused(guild_id)


def _scope_of(news: SharedResult | WeekWon | SeasonEnded) -> Scope:
    """The leaderboard that its button opens."""
    match news:
        case SharedResult():
            return Scope(Period.ROUND, round_id=news.own.round.id)
        case WeekWon():
            return Scope(Period.LAST_WEEK, Counted.DAILIES)
        case SeasonEnded():
            return Scope(Period.SEASON, season=news.season.number)
