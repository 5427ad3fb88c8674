"""The game with no front end, on a fake clock."""

import itertools
from datetime import datetime, time
from random import Random
from zoneinfo import ZoneInfo

from gridhunt.bot.game import Attempt, Game, Listener, Period, Schedule, Setup
from gridhunt.bot.game.guesses import guesses_in_answer
from gridhunt.bot.game.library import draft_list
from gridhunt.engine import Grid
from gridhunt.engine.lists import read_list
from tests.fake_clock import FakeClock
from tests.playing import VEGETABLES

SERVER, CHANNEL, AUTHOR = 1 << 22, 10, 900


def instant(text, zone="UTC"):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


class Table(Listener):
    def __init__(self, address, seed=1):
        self.address = address
        self.clock = FakeClock(instant("2027-01-06 12:00"))  # a Wednesday
        self.chance = Random(seed)
        self.rounds, self.endings = [], []
        self.ids = itertools.count(1)

    def opened(self, round):
        self.rounds.append(round)

    def ended(self, round):
        self.endings.append(round)

    async def open(self, **options):
        self.game = await Game.open(self.address, clock=self.clock, chance=self.chance, **options)
        await self.game.start(self)
        await self.clock.settle()

    async def restart(self, at=None, **options):
        await self.game.close()
        self.clock.set(at or self.clock.now())
        await self.open(**options)

    async def go_to(self, when):
        self.clock.set(instant(when) if isinstance(when, str) else when)
        await self.clock.settle()

    async def wait(self, seconds):
        await self.go_to(self.clock.now() + seconds)

    @staticmethod
    def draft(words, name="Veg", language=None, secret=""):
        entries = read_list("\n".join(words) + "\n", language=language).entries
        return draft_list(name, entries, language, secret, AUTHOR)

    async def add(self, words=VEGETABLES, name="Veg", **options):
        await self.game.library.add(SERVER, self.draft(words, name, **options), replace=True)

    async def start(self, words=VEGETABLES, channel=CHANNEL, language=None, **options):
        await self.add(words, language=language)
        setup = Setup(guild_id=SERVER, channel_id=channel, **options)
        return await self.game.rounds.start(setup, "Veg", may_spoil=True)

    async def start_on(self, rows, words, language=None, **options):
        setup = Setup(guild_id=SERVER, channel_id=CHANNEL, **options)
        word_list = self.draft(words, language=language)
        return await self.game.rounds.start_by_hand(setup, word_list, Grid(tuple(rows)))

    async def daily(self, at="09:00", zone="UTC", channel=CHANNEL, **options):
        schedule = Schedule(
            guild_id=SERVER,
            channel_id=channel,
            local_time=time.fromisoformat(at),
            timezone=ZoneInfo(zone),
            **options,
        )
        return await self.game.dailies.turn_on(schedule)

    async def daily_of(self, words=VEGETABLES, **options):
        await self.add(words)
        await self.game.library.enqueue(SERVER, "Veg", None)
        return await self.daily(**options)

    def attempt(self, player, text, channel=CHANNEL):
        return Attempt(next(self.ids), channel, player, self.clock.now(), guesses_in_answer(text))

    async def guess(self, player, text, channel=CHANNEL):
        """The verdicts, as one string."""
        judgements = await self.game.referee.judge(self.attempt(player, text, channel))
        return " ".join(judgement.verdict for judgement in judgements)

    async def own_rows(self, player):
        return (await self.game.private.own_grid(CHANNEL, player)).puzzle.grid.rows

    async def top(self, period="all"):
        """(rank, player, words, firsts, bonuses) for every page, with equals by player."""
        rows = []
        for page in itertools.count():
            board = await self.game.standings.top(SERVER, CHANNEL, 0, Period(period), page)
            rows += [(r.rank, r.user_id, r.words, r.firsts, r.bonuses) for r in board.rows]
            if not board.has_more:
                return sorted(rows)
        return None

    async def streaks(self, player):
        record = await self.game.standings.record(SERVER, player)
        return record.streak, record.best_streak

    async def stored(self, sql):
        return [tuple(row) for row in await self.game.database.fetch(sql)]
