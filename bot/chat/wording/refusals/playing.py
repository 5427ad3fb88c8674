"""Why a player's request is refused."""

from gridhunt.bot.model.limits import MOST_GUESSES, MOST_HINTS
from gridhunt.bot.model.refusals import playing
from gridhunt.engine.translation import _


def play_refusal(refusal: playing.PlayRefusal) -> str:
    match refusal:
        case playing.NoRound():
            return _("No round is open here. Start one with /wordsearch start.")
        case playing.RoundOver():
            return _(
                "That round is over. See /wordsearch grid, or start one with /wordsearch start."
            )
        case playing.AlreadyOpen():
            return _("A round is already open here.")
        case playing.NoGuess():
            return _("Send a word, or its first and last cell, such as B1 E1.")
        case playing.UnreadableGuess(text):
            return _("“{text}” is not a word, or two cells such as B1 E1.", text=text)
        case playing.TooManyGuesses():
            return _("That is over {most} guesses. Send them in parts.", most=MOST_GUESSES)
        case playing.NoOwnGrid():
            return _("Only the daily puzzle has My grid. A quick round is a race.")
        case playing.HintsUsedUp():
            return _("You have had all {most} hints for this round.", most=MOST_HINTS)
        case playing.NothingToHint():
            return _("You have found every word, so there is nothing to hint at.")
        case playing.OnlyOwnGridLeft():
            return _("The channel has found the rest. Open My grid to find them yourself.")
        case playing.NotFinished():
            return _("Find every word first; then there is a result to share.")
        case playing.AlreadyShared():
            return _("You have shared that result already.")
        case playing.StillJudging():
            return _("Earlier guesses are still being judged. Try again shortly.")
        case playing.NotSavedYet():
            return _(
                "Your guess is in line, but not saved yet, so it does not count so far. "
                "Look at /wordsearch grid in a minute, and send it again if it is not there."
            )
        case playing.ChangingOver():
            return _("The bot is changing over to another process. Try again in a moment.")
        case playing.Restarting():
            return _("The bot is restarting. Try again in a moment.")
        case playing.NotStarted():
            return _("Press Play on the board first. That gives you a grid, and starts your clock.")
        case playing.Excluded():
            return _("A moderator has taken you out of this server's word searches.")
        case playing.QuickRoundsOff():
            return _("This server has turned quick rounds off. A moderator can turn them on.")
        case playing.QuickRoundsForModerators():
            return _("In this server, only moderators start quick rounds. Ask one.")
        case playing.NoSeason():
            return _(
                "There is no such season. A moderator starts one with /wordsearch-admin season."
            )
    raise NotImplementedError(refusal)
