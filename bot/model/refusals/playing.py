"""Refusals of what a player asks."""

from gridhunt.bot.model.rounds import Round
from gridhunt.engine.errors import Problem


class PlayRefusal(Problem):
    pass


class NoRound(PlayRefusal):
    pass


class RoundOver(PlayRefusal):
    pass


class AlreadyOpen(PlayRefusal):
    round: Round


class NoGuess(PlayRefusal):
    pass


class UnreadableGuess(PlayRefusal):
    text: str


class TooManyGuesses(PlayRefusal):
    pass


class NoOwnGrid(PlayRefusal):
    pass


class HintsUsedUp(PlayRefusal):
    pass


class NothingToHint(PlayRefusal):
    pass


class OnlyOwnGridLeft(PlayRefusal):
    pass


class NotFinished(PlayRefusal):
    pass


class AlreadyShared(PlayRefusal):
    pass


class StillJudging(PlayRefusal):
    pass


class NotSavedYet(PlayRefusal):
    pass


class ChangingOver(PlayRefusal):
    pass


class Restarting(PlayRefusal):
    pass


class NotStarted(PlayRefusal):
    pass


class Excluded(PlayRefusal):
    pass


class QuickRoundsOff(PlayRefusal):
    pass


class QuickRoundsForModerators(PlayRefusal):
    pass


class NoSeason(PlayRefusal):
    pass
