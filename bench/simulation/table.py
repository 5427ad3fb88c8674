"""One channel's players. They know only what Discord shows them."""

import re
from contextlib import suppress
from random import Random

from bench.simulation.model import Guess, Round
from tests.loopback import MODERATOR, People, Server, grid_in, text_of
from tests.loopback.limits import walk
from tests.loopback.records import Exchange
from tests.loopback.world import Json
from tests.playing import VEGETABLES, cells_of, nonsense

WORDS = VEGETABLES[:5]
DAY, DAILY_AT = 86400, 9 * 3600
PLAYERS, SPAMMER = 4, 1
# A board gives its limit in whole seconds, so around it the players could not know what counts.
UNSURE_SECONDS = 1.5


def next_daily(now: float) -> float:
    return now + DAY - (now - DAILY_AT) % DAY


def round_of(post: Json) -> int:
    """Every post's last button names its round."""
    *_, button = walk(post["components"])
    return int(re.findall(r"\d+", button["custom_id"])[-1])


def is_recap(post: Json) -> bool:
    return post["content"].startswith("🏁")


class Table(People):
    """Plays either dailies or one quick round after another."""

    def __init__(self, server: Server, channel: int, *, daily: bool, chance: Random) -> None:
        super().__init__(server, channel)
        self.daily = daily
        self.rounds: dict[int, Round] = {}
        self.commands: dict[int, Exchange] = {}
        self._chance = chance
        self._recapped: set[int] = set()
        self._posts_read = 0

    async def set_up(self) -> None:
        if self.daily:
            await self._insist("wordsearch-admin daily on", time="9", timezone="UTC", show="words")
        else:
            await self._insist("wordsearch-admin list add", name="Veg", words=", ".join(WORDS))
            await self._insist("wordsearch start", list="Veg", minutes=1440)

    def look(self) -> Round | None:
        """Read the new posts, and return the round that seems to be open."""
        for post in self.posts[self._posts_read :]:
            self._posts_read += 1
            if is_recap(post):
                self._recapped.add(round_of(post))
            elif round_of(post) not in self.rounds:
                self.rounds[round_of(post)] = self._read_board(post)
        newest = max(self.rounds, default=None)
        return None if newest is None or newest in self._recapped else self.rounds[newest]

    async def act(self) -> None:
        round, chance = self.look(), self._chance
        bot_is_online = any(shard.serves(self.guild) for shard in self.server.gateway.shards)
        if round is None:
            if bot_is_online and not self.daily:
                await self._command(1, "wordsearch start", list="Veg", minutes=chance.randint(1, 9))
        elif chance.random() < 0.1:
            await self.say(chance.randint(1, PLAYERS), f"is {chance.choice(WORDS)} in there?")
        elif chance.random() < 0.01:
            for _ in range(20):
                await self._guess(round, SPAMMER, None, typed=True)
        else:
            for _ in range(chance.choice([1, 1, 1, 3])):  # a race, now and then
                word = chance.choice([*round.words, None])
                typed = not bot_is_online or chance.random() < 0.95
                await self._guess(round, chance.randint(1, PLAYERS), word, typed=typed)

    async def _guess(self, round: Round, player: int, word: str | None, *, typed: bool) -> None:
        late = self.world.now() - round.closes_at
        # Once a daily is overdue, nobody can tell whether the next has taken its place yet.
        if late > -UNSURE_SECONDS and (round.daily or late < UNSURE_SECONDS):
            return
        by_cells = self._chance.random() < (0.5 if word else 0.9)
        if word is None:
            crooked = f"a1 {self._chance.choice('bcde')}{self._chance.randint(6, 10)}"
            text = crooked if by_cells else nonsense(10**20)
        else:
            text = cells_of(round.grid, word) if by_cells else word
        if typed:
            guess_id = await self.say(player, text)
        else:
            exchange = await self._command(player, "wordsearch guess", text=text)
            guess_id = int(exchange.payload["id"])
            self.commands[guess_id] = exchange
        round.guesses.append(Guess(guess_id, self.id_of(player), word, by_cells, typed, text))

    def _read_board(self, post: Json) -> Round:
        text, posted_at = text_of(post), Guess(int(post["id"]), 0, None, False, False).at
        if self.daily:
            listed = ", ".join(re.findall(r"^Find: (.*)", text, re.MULTILINE)).lower().split(", ")
            plain = [word for word in listed if re.fullmatch("[a-z]+", word)]
            words = [word for word in plain if word[::-1] not in plain]
            closes_at = next_daily(posted_at)
        else:
            limit = re.search(r"ends <t:(\d+)", text)
            words, closes_at = WORDS, int(limit[1]) if limit else 0
        return Round(round_of(post), self.guild, self.daily, grid_in(post), words, closes_at)

    async def _command(self, player: int, command: str, **options: object) -> Exchange:
        """The bot may be killed at any moment, so no answer is an answer too."""
        with suppress(TimeoutError):
            return await self.slash(player, command, **options)
        latest_first = reversed(self.server.exchanges.values())
        return next(one for one in latest_first if one.payload["channel_id"] == str(self.channel))

    async def _insist(self, command: str, **options: object) -> None:
        """On a loaded machine an answer can come too late for Discord."""
        while not (exchange := await self._command(MODERATOR, command, **options)).answered:
            pass
        await self.reply(exchange, 60)
