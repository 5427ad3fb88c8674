"""Why something about a daily or a round is refused to a moderator."""

from gridhunt.bot.model.limits import LARGEST_SIDE, LONGEST_NAME
from gridhunt.bot.model.refusals import moderating


def moderating_refusal(refusal: moderating.ModeratingRefusal) -> str:
    match refusal:
        case moderating.UnreadableTime(text):
            return f"“{text}” is not a time of day. Write it like 9, 09:00, 9am or 21.30."
        case moderating.UnreadableDay(text, example):
            return (
                f"“{text}” is not a date I can be sure of. "
                f"Write the year first, like {example}, or a weekday."
            )
        case moderating.UnknownTimezone(text):
            return (
                f"“{text}” is not a time zone I know. "
                "Type a big city near you and pick from the list, such as Europe/Berlin."
            )
        case moderating.NoDaily():
            return "That channel has no daily puzzle. See /wordsearch-admin status."
        case moderating.GridTooLarge(rows, columns):
            return (
                f"That grid is {rows}×{columns}. "
                f"A board holds {LARGEST_SIDE}×{LARGEST_SIDE} at most, so crop it."
            )
        case moderating.NoWordInGrid():
            return "None of those words is in that grid. Check both, and the language."
        case moderating.NoSuchRound():
            return "There is no such round here. Run this in the round's channel."
        case moderating.AlreadyVoid(title):
            return f"“{title}” is already void. Pick another in the round option."
        case moderating.DailyNotPlayedYet():
            return "Nobody has played the new daily yet. Pick the one to void in the round option."
        case moderating.BadSeasonName():
            return f"Give the season a name of 1 to {LONGEST_NAME} characters."
        case moderating.SeasonRunning(name):
            return f"“{name}” is still running. End it first, with /wordsearch-admin season end."
        case moderating.NoSeasonRunning():
            return "No season is running. Start one with /wordsearch-admin season start."
    raise NotImplementedError(refusal)
