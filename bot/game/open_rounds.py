"""The open rounds in memory: a copy of the database, changed only inside its write jobs."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from hashlib import blake2s

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.judging.judge import Play
from gridhunt.bot.game.listeners import Listeners
from gridhunt.bot.model.guesses import Submission
from gridhunt.bot.model.limits import THROTTLE_SECONDS
from gridhunt.bot.model.refusals.playing import ChangingOver, RoundOver
from gridhunt.bot.model.rounds import Answers, Ending, Round
from gridhunt.bot.store import erasure, finds, guesses, links, players, rounds
from gridhunt.bot.store.channels import boards
from gridhunt.bot.store.database.sql import Reader
from gridhunt.bot.store.database.writer import Database, Transaction
from gridhunt.bot.store.standings import unranked
from gridhunt.engine import BadInput

ROUNDS_A_QUERY = 200


class OpenRound(Play):
    """`newest` is the highest submission id judged; only an id up to it can be a replay."""

    __slots__ = ("aliases", "board_id", "epoch", "excluded", "newest")

    def __init__(self, round: Round, answers: Answers, epoch: int, board_id: int = 0) -> None:
        super().__init__(round, answers)
        self.epoch = epoch
        self.board_id = board_id
        self.newest = 0
        self.excluded: Collection[int] = ()
        self.aliases: Collection[int] = ()  # of those who were forgotten in this round

    def alias_of(self, user_id: int) -> int:
        """Negative, so that it is nobody's id."""
        digest = blake2s(f"{self.round.id} {user_id}".encode(), digest_size=7).digest()
        return -1 - int.from_bytes(digest)

    def accepts(self, submission: Submission) -> bool:
        """Not a message that arrives after the round that it was typed in has given way to this."""
        round = self.round
        if submission.round_id != round.id or submission.user_id in self.excluded:
            return False
        # Coming after the board is proof too, and holds if our clock runs ahead of Discord's.
        began = submission.at >= round.opened_at or 0 < self.board_id < submission.id
        in_time = round.ends_at is None or submission.at <= round.ends_at
        return (began or not submission.typed) and in_time


class OpenRounds:
    def __init__(self, database: Database, clock: Clock, listeners: Listeners) -> None:
        self._database = database
        self._clock = clock
        self._listeners = listeners
        self._by_channel: dict[int, OpenRound] = {}
        self._by_server: dict[int, list[OpenRound]] = {}
        self.glance = self._by_channel.get
        """A channel's round for a quick look. To decide anything, use `current` in a job."""

    def __iter__(self) -> Iterator[OpenRound]:
        return iter(list(self._by_channel.values()))

    def __len__(self) -> int:
        return len(self._by_channel)

    def in_server(self, guild_id: int) -> list[Round]:
        return [play.round for play in self._by_server.get(guild_id, ())]

    async def resume(self, tx: Transaction) -> None:
        """Read every round that this process serves."""
        playing = await rounds.playing_channels(tx.db)
        served = {channel for channel, guild in playing.items() if self._database.serves(guild)}
        await self._load(tx.db, served | self._by_channel.keys())

    async def current(self, tx: Transaction, channel_ids: Collection[int]) -> dict[int, OpenRound]:
        """The open rounds of these channels, read again where memory may be wrong."""
        known, epoch = self._by_channel, self._database.epoch
        await self._load(
            tx.db, [c for c in channel_ids if c not in known or known[c].epoch != epoch]
        )
        return {c: known[c] for c in channel_ids if c in known and not known[c].round.ending}

    async def in_channel(self, tx: Transaction, channel_id: int) -> OpenRound | None:
        return (await self.current(tx, [channel_id])).get(channel_id)

    async def current_in_server(self, tx: Transaction, guild_id: int) -> list[OpenRound]:
        channel_ids = [round.channel_id for round in self.in_server(guild_id)]
        return list((await self.current(tx, channel_ids)).values())

    async def unalias(self, tx: Transaction, play: OpenRound, user_ids: Iterable[int]) -> OpenRound:
        """A forgotten player who plays on gets their grid, clock, hints and misses back."""
        returning = [user_id for user_id in user_ids if play.alias_of(user_id) in play.aliases]
        for user_id in returning:
            await erasure.give_back(tx.db, play.round.id, user_id, play.alias_of(user_id))
            self.distrust(play)
        return await self.required(tx, play.round)

    async def required(self, tx: Transaction, round: Round) -> OpenRound:
        """This very round, and never a later one of its channel."""
        play = await self.in_channel(tx, round.channel_id)
        if play is None or play.round.id != round.id:
            raise BadInput(RoundOver())
        return play

    async def open(self, tx: Transaction, new: Round, answers: Answers) -> Round:
        if not self._database.serves(new.guild_id):
            raise BadInput(ChangingOver())
        round, answers = await rounds.add(tx.db, replace(new, opened_at=self._clock.now()), answers)
        play = OpenRound(round, answers, self._database.epoch)
        play.excluded = (await unranked.excluded(tx.db, [round.guild_id])).get(round.guild_id, ())
        if round.day and round.list_key:
            of_list = tx.db, round.guild_id, round.list_key
            previewers = await unranked.play_seen(*of_list, answers.puzzle.key, round.day)
            play.insiders = sorted(previewers.union(await unranked.readers_of(*of_list)))
            await unranked.add_insiders(tx.db, round.id, play.insiders)
        self._hold(play)
        self._listeners.tell_after(tx, lambda to: to.opened(round))
        return round

    async def end(self, tx: Transaction, play: OpenRound, ending: Ending) -> Round:
        now = self._clock.now()
        await rounds.end(tx.db, play.round.id, ending, now)
        await boards.revise(tx.db, play.round.id)
        if play.aliases:
            await erasure.drop_aliases(tx.db, play.round.id)
        round = play.round = replace(play.round, ended_at=now, ending=ending)

        def let_go() -> None:
            # Only now: had the commit failed, the channel's guesses would still have to be heard.
            if self._by_channel.get(round.channel_id) is play:
                self._drop(round.channel_id)
            self._listeners.tell(lambda to: to.ended(round))

        tx.after_commit(let_go)
        return round

    async def set_limit(self, tx: Transaction, play: OpenRound, ends_at: float | None) -> None:
        await rounds.set_limit(tx.db, play.round.id, ends_at)
        play.round = replace(play.round, ends_at=ends_at)
        await self.revise(tx, play.round)

    async def revise(self, tx: Transaction, round: Round) -> None:
        await boards.revise(tx.db, round.id)
        self._listeners.tell_after(tx, lambda to: to.changed(round))

    def note_progress(self, tx: Transaction, round: Round, user_id: int) -> None:
        self._listeners.tell_after(tx, lambda to: to.progressed(round, user_id))

    async def unlink(self, tx: Transaction, guild_id: int, user_id: int) -> None:
        """Kill a player's links to the play page, also those to rounds that have ended."""
        await links.remove(tx.db, guild_id, user_id)
        self._listeners.tell_after(tx, lambda to: to.unlinked(guild_id, user_id))

    def distrust(self, play: OpenRound) -> None:
        """Have this round read from the database before its next use."""
        play.epoch = -1

    def _hold(self, play: OpenRound) -> None:
        self._drop(play.round.channel_id)
        self._by_channel[play.round.channel_id] = play
        self._by_server.setdefault(play.round.guild_id, []).append(play)

    def _drop(self, channel_id: int) -> None:
        if play := self._by_channel.pop(channel_id, None):
            neighbours = self._by_server[play.round.guild_id]
            neighbours.remove(play)
            if not neighbours:
                del self._by_server[play.round.guild_id]

    async def _load(self, db: Reader, channel_ids: Collection[int]) -> None:
        wanted = list(channel_ids)
        loaded: list[OpenRound] = []
        for start in range(0, len(wanted), ROUNDS_A_QUERY):
            channels = wanted[start : start + ROUNDS_A_QUERY]
            served = [
                r for r in await rounds.open_in(db, channels) if self._database.serves(r.guild_id)
            ]
            if served:
                loaded += await _restored(db, served, self._database.epoch)
        # All in one step: a round that showed earlier would seem to have missed nothing.
        for channel in wanted:
            self._drop(channel)
        for play in loaded:
            self._hold(play)


async def _restored(db: Reader, served: list[Round], epoch: int) -> list[OpenRound]:
    ids = [round.id for round in served]
    answers, board_ids = await rounds.answers_of(db, ids), await boards.message_ids(db, ids)
    plays = {r.id: OpenRound(r, answers[r.id], epoch, board_ids[r.id]) for r in served}
    for find in await finds.in_rounds(db, plays):
        plays[find.round_id].found.setdefault(find.user_id, set()).add(find.word)
    for reveal in await finds.reveals_in(db, plays):
        plays[reveal.round_id].revealed.add(reveal.word)
    for round_id, user_id in await players.layout_owners(db, plays):
        plays[round_id].has_layout.add(user_id)
    for row in await guesses.latest(db, plays, THROTTLE_SECONDS):
        play = plays[row.round_id]
        play.newest = row.id
        if row.throttles:
            play.throttle.note_miss(row.user_id, row.guess, row.guessed_at)
    for round_id, user_id in await unranked.insiders(db, plays):
        plays[round_id].insiders = [*plays[round_id].insiders, user_id]
    for round_id, alias in await erasure.aliases(db, plays):
        plays[round_id].aliases = {*plays[round_id].aliases, alias}
    excluded = await unranked.excluded(db, {round.guild_id for round in served})
    for play in plays.values():
        play.excluded = excluded.get(play.round.guild_id, ())
    return list(plays.values())
