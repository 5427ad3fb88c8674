"""How a front end hears what happened. Every call comes after the commit, and must not block."""

from collections.abc import Sequence

from gridhunt.bot.game.guesses import Attempt
from gridhunt.bot.game.judge import Judgement
from gridhunt.bot.store.rounds import Round


class Listener:
    def resumed(self, rounds: Sequence[Round]) -> None:
        """These open rounds were read from the database; guesses for them may have been missed."""

    def opened(self, round: Round) -> None: ...

    def judged(self, round: Round, attempt: Attempt, judgements: Sequence[Judgement]) -> None:
        """Not called for plain misses."""

    def changed(self, round: Round) -> None:
        """The round's board is out of date."""

    def ended(self, round: Round) -> None: ...
