"""What a batch of judgements writes to the database."""

from collections.abc import Sequence

from gridhunt.bot.game.dailies.calendar import local_day
from gridhunt.bot.model.finds import Find, Reveal
from gridhunt.bot.model.guesses import Judgement, Submission, Verdict
from gridhunt.bot.model.rounds import Round
from gridhunt.bot.store import finds, guesses, names, scores, servers
from gridhunt.bot.store.database.sql import Session
from gridhunt.bot.store.guesses import GuessRow


class Records:
    def __init__(self) -> None:
        self.guesses: list[GuessRow] = []
        self._points: list[tuple[Round, Submission, Judgement]] = []

    def add(self, round: Round, submission: Submission, judgements: Sequence[Judgement]) -> None:
        for part, judgement in enumerate(judgements):
            self.guesses.append(
                GuessRow(
                    submission.id,
                    part,
                    round.id,
                    submission.user_id,
                    judgement.guess.text,
                    judgement.verdict.value,
                    judgement.word,
                    int(submission.typed),
                    submission.at,
                )
            )
            if judgement.verdict.scores:
                self._points.append((round, submission, judgement))

    async def write(self, db: Session) -> None:
        await guesses.record(db, self.guesses)
        guild_of_round = {round.id: round.guild_id for round, _, _ in self._points}
        zones = await servers.timezones(db, guild_of_round.values()) if self._points else {}
        found, revealed = [], []
        for round, submission, judgement in self._points:
            day = local_day(submission.at, zones[round.guild_id])
            who, word, when = submission.user_id, judgement.word, (day.isoformat(), submission.at)
            if judgement.verdict is Verdict.FOUND:
                found.append(Find(round.id, who, word, *when))
            if judgement.reveals is not None:
                bonus = int(judgement.verdict is Verdict.BONUS)
                revealed.append(Reveal(round.id, word, who, bonus, judgement.reveals, *when))
        await finds.record(db, found, revealed)
        await scores.count(db, guild_of_round, found, revealed)
        await names.save(
            db, {(r.guild_id, a.user_id): _printable(a.name) for r, a, _ in self._points}
        )


def _printable(name: str) -> str:
    """Keeps the joiner that holds an emoji together, but no mark that would reorder a line."""
    return "".join(c for c in name if c.isprintable() or c == "\N{ZERO WIDTH JOINER}").strip()
