"""Why a player's request is refused."""

from gridhunt.bot.model.limits import MOST_GUESSES, MOST_HINTS
from gridhunt.bot.model.refusals import playing


def play_refusal(refusal: playing.PlayRefusal) -> str:
    match refusal:
        case playing.NoRound():
            return "No round is open here. Start one with /wordsearch start."
        case playing.RoundOver():
            return "That round is over. See /wordsearch grid, or start one with /wordsearch start."
        case playing.AlreadyOpen():
            return "A round is already open here."
        case playing.NoGuess():
            return "Send a word, or its first and last cell, such as B1 E1."
        case playing.UnreadableGuess(text):
            return f"“{text}” is not a word, or two cells such as B1 E1."
        case playing.TooManyGuesses():
            return f"That is over {MOST_GUESSES} guesses. Send them in parts."
        case playing.NoOwnGrid():
            return "Only the daily puzzle has My grid. A quick round is a race."
        case playing.HintsUsedUp():
            return f"You have had all {MOST_HINTS} hints for this round."
        case playing.NothingToHint():
            return "You have found every word, so there is nothing to hint at."
        case playing.OnlyOwnGridLeft():
            return "The channel has found the rest. Open My grid to find them yourself."
        case playing.NotFinished():
            return "Find every word first; then there is a result to share."
        case playing.AlreadyShared():
            return "You have shared that result already."
        case playing.StillJudging():
            return "Earlier guesses are still being judged. Try again shortly."
        case playing.NotSavedYet():
            return (
                "Your guess is in line, but not saved yet, so it does not count so far. "
                "Look at /wordsearch grid in a minute, and send it again if it is not there."
            )
        case playing.ChangingOver():
            return "The bot is changing over to another process. Try again in a moment."
        case playing.Restarting():
            return "The bot is restarting. Try again in a moment."
        case playing.NotStarted():
            return "Press Play on the board first. That gives you a grid, and starts your clock."
        case playing.Excluded():
            return "A moderator has taken you out of this server's word searches."
        case playing.QuickRoundsOff():
            return "This server has turned quick rounds off. A moderator can turn them on."
        case playing.QuickRoundsForModerators():
            return "In this server, only moderators start quick rounds. Ask one."
        case playing.NoSeason():
            return "There is no such season. A moderator starts one with /wordsearch-admin season."
    raise NotImplementedError(refusal)
