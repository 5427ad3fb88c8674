"""Judges what is waiting, oldest first, inside one transaction."""

from collections.abc import Mapping, Sequence

from gridhunt.bot.game.judging.places import text_of
from gridhunt.bot.game.judging.records import Records
from gridhunt.bot.game.listeners import Listeners
from gridhunt.bot.game.open_rounds import OpenRound, OpenRounds
from gridhunt.bot.model.guesses import Cells, Guess, Judgement, Submission, Verdict
from gridhunt.bot.model.rounds import Ending, Mode
from gridhunt.bot.store import guesses, players
from gridhunt.bot.store.database.writer import Transaction

Outcome = Sequence[Judgement]
Pending = tuple[Submission, Sequence[Guess]]


class Batch:
    def __init__(self, tx: Transaction, open_rounds: OpenRounds, listeners: Listeners) -> None:
        self.outcomes: dict[int, Outcome] = {}
        self.records = Records()
        self._tx = tx
        self._open_rounds = open_rounds
        self._listeners = listeners

    async def judge(self, by_channel: Mapping[int, Sequence[Pending]], in_doubt: bool) -> None:
        """`in_doubt` says that a commit failed, so any of these may be stored already."""
        plays = await self._open_rounds.current(self._tx, by_channel)
        await self._recall(
            {
                submission.id: sent
                for channel_id, pending in by_channel.items()
                for submission, sent in pending
                if in_doubt or (channel_id in plays and submission.id <= plays[channel_id].newest)
            },
            plays,
        )
        for channel_id, play in plays.items():
            new = [one for one in by_channel[channel_id] if one[0].id not in self.outcomes]
            if play.aliases:
                senders = {submission.user_id for submission, _ in new}
                play = await self._open_rounds.unalias(self._tx, play, senders)
            await self._judge_round(play, new)
        await self.records.write(self._tx.db)

    async def _recall(
        self, suspects: Mapping[int, Sequence[Guess]], plays: Mapping[int, OpenRound]
    ) -> None:
        """A submission that arrives twice keeps its first verdicts."""
        puzzles = {play.round.id: play.answers.puzzle for play in plays.values()}
        for row in await guesses.with_ids(self._tx.db, suspects) if suspects else ():
            puzzle, sent = puzzles.get(row.round_id), suspects[row.id]
            text = text_of(puzzle, row.word) if puzzle else row.word.lower()
            earlier = Judgement(
                sent[min(row.part, len(sent) - 1)], Verdict(row.verdict), row.word, text
            )
            self.outcomes[row.id] = [*self.outcomes.get(row.id, ()), earlier]

    async def _judge_round(self, play: OpenRound, pending: Sequence[Pending]) -> None:
        out_of_date = False
        for submission, sent in sorted(pending, key=lambda one: one[0].id):
            if submission.id not in self.outcomes and play.accepts(submission):
                out_of_date |= await self._judge_submission(play, submission, sent)
                if play.round.mode is Mode.QUICK and play.cleared:
                    await self._open_rounds.end(self._tx, play, Ending.CLEARED)
                    return
        if out_of_date:
            await self._open_rounds.revise(self._tx, play.round)

    async def _judge_submission(
        self, play: OpenRound, submission: Submission, sent: Sequence[Guess]
    ) -> bool:
        """Returns whether the board has changed."""
        round, who, layout = play.round, submission.user_id, None
        if who in play.has_layout and any(isinstance(guess, Cells) for guess in sent):
            layout = await players.layout_of(self._tx.db, round.id, who)
        own = layout.puzzle if layout else None
        outcome = [play.take(who, guess, submission.at, own) for guess in sent]
        self.outcomes[submission.id] = outcome
        play.newest = max(play.newest, submission.id)
        solo = round.mode is Mode.SOLO
        if solo and any(j.word and isinstance(j.guess, Cells) and j.guess.name for j in outcome):
            # `leek j5 j2` counts, but a reaction to it would confirm the name to the channel.
            submission = submission._replace(typed=False)
        self.records.add(play, submission, outcome)
        if any(judgement.verdict is not Verdict.MISS for judgement in outcome):
            self._listeners.tell_after(self._tx, lambda to: to.judged(round, submission, outcome))
        if solo:
            return play.has_finished(who) and any(one.verdict.scores for one in outcome)
        return any(judgement.reveals is not None for judgement in outcome)
