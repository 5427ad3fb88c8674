"""The game with no front end, on a fake clock."""

import itertools
from contextlib import contextmanager
from datetime import time
from random import Random
from zoneinfo import ZoneInfo

import pytest

from gridhunt.bot.game import Game, Listener, checked_list
from gridhunt.bot.model.guesses import Submission
from gridhunt.bot.model.rounds import Setup
from gridhunt.bot.model.schedules import Schedule
from gridhunt.bot.model.standings import Period, Scope
from gridhunt.bot.store import rounds
from gridhunt.bot.store.database import drivers
from gridhunt.engine import BadInput, Grid
from gridhunt.engine.lists import read_list
from tests.fake_clock import FakeClock, instant
from tests.playing import VEGETABLES, cells_of

SERVER, CHANNEL, AUTHOR = 1 << 22, 10, 900


class Table(Listener):
    def __init__(self, address, seed=1):
        self.address = address
        self.clock = FakeClock(instant("2027-01-06 12:00"))  # a Wednesday
        self.chance = Random(seed)
        self.rounds, self.endings = [], []
        self.ids = itertools.count(1)
        self._reader = None

    def opened(self, round):
        self.rounds.append(round)

    def ended(self, round):
        self.endings.append(round)

    async def open(self, **options):
        self.game = await Game.open(self.address, clock=self.clock, chance=self.chance, **options)
        self.game.subscribe(self)
        await self.game.start()
        await self.clock.settle()

    async def close(self):
        await self.game.close()
        if self._reader:
            await self._reader.close()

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
    def word_list(words, name="Veg", language=None, secret=""):
        entries = read_list("\n".join(words) + "\n", language=language).entries
        return checked_list(name, entries, language, secret, AUTHOR)

    async def add(self, words=VEGETABLES, name="Veg", **options):
        old = await self.game.lists.own(SERVER, name)
        await self.game.lists.add(SERVER, self.word_list(words, name, **options), replacing=old)

    async def start(self, words=VEGETABLES, channel=CHANNEL, language=None, **options):
        await self.add(words, language=language)
        setup = Setup(guild_id=SERVER, channel_id=channel, **options)
        return await self.game.start_round(setup, "Veg", by_moderator=True)

    async def start_on(self, rows, words, language=None, **options):
        setup = Setup(guild_id=SERVER, channel_id=CHANNEL, **options)
        word_list = self.word_list(words, language=language)
        round, _ = await self.game.moderation.start_on_grid(setup, word_list, Grid(tuple(rows)))
        return round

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
        await self.game.queue.add(SERVER, "Veg", None)
        return await self.daily(**options)

    def submission(self, player, text, channel=CHANNEL, *, typed=False, name=""):
        round = self.game.round_in(channel) or self.rounds[-1]
        at = self.clock.now()
        return Submission(next(self.ids), round.id, channel, player, at, text, typed, name)

    async def judgements(self, *arguments, **options):
        return await self.game.guess(self.submission(*arguments, **options))

    async def guess(self, *arguments, **options):
        """The verdicts, as one string."""
        return " ".join(one.verdict for one in await self.judgements(*arguments, **options))

    async def board(self):
        return await self.game.board(self.game.round_in(CHANNEL).id)

    async def own_grid(self, player):
        return await self.game.own_grid(self.game.round_in(CHANNEL), player)

    async def own_rows(self, player):
        return (await self.own_grid(player)).grid.rows

    async def solve(self, player, seconds=0, words=None):
        """Open the player's own grid, and send its words' cells so much later."""
        rows = await self.own_rows(player)
        await self.wait(seconds)
        pairs = [cells_of(rows, word) for word in words or await self.words()]
        assert await self.guess(player, "\n".join(pairs)) == " ".join(["found"] * len(pairs))

    async def hint(self, player):
        return await self.game.hint(self.game.round_in(CHANNEL), player)

    async def top(self, period="all", counted=None):
        """(rank, player, words, firsts, bonuses) for every page, with equals by player."""
        rows = []
        for page in itertools.count():
            board = await self.game.top(
                SERVER, CHANNEL, 0, Scope(Period(period), counted, page=page)
            )
            rows += [(r.rank, r.user_id, r.words, r.firsts, r.bonuses) for r in board.rows]
            if not board.has_more:
                return sorted(rows)
        return None

    async def streaks(self, player):
        record = await self.game.record(SERVER, player)
        return record.streak, record.best_streak

    async def reader(self):
        """A connection of the test's own, to see what no front end may."""
        self._reader = self._reader or await drivers.connect(self.address, writing=False)
        return self._reader.reader

    async def stored(self, sql):
        return [tuple(row) for row in await (await self.reader()).fetch(sql)]

    async def answers(self, round=None):
        round = round or self.rounds[-1]
        return (await rounds.answers_of(await self.reader(), [round.id]))[round.id]

    async def words(self, round=None):
        return list((await self.answers(round)).puzzle.key)


@contextmanager
def refused(kind):
    """As pytest.raises, for a kind of refusal, or for one with just these facts."""
    with pytest.raises(BadInput) as raised:
        yield
    problem = raised.value.problem
    assert (type(problem) if isinstance(kind, type) else problem) == kind
