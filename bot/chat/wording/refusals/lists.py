"""Why something about a word list is refused."""

from gridhunt.bot.model.limits import LONGEST_NAME, MOST_LISTS, MOST_QUEUED, MOST_SECRET_LETTERS
from gridhunt.bot.model.refusals import lists


def list_refusal(refusal: lists.ListRefusal) -> str:
    match refusal:
        case lists.BadListName():
            return f"Give the list a name of up to {LONGEST_NAME} characters, not starting with /."
        case lists.BadSecret():
            return f"A secret has 1 to {MOST_SECRET_LETTERS} letters. Reword it."
        case lists.ListExists(name):
            return f"There is already a list called “{name}”."
        case lists.TooManyLists():
            return f"A server can keep {MOST_LISTS} lists. Remove one first."
        case lists.NoSuchList(name):
            return f"There is no list called “{name}”. Pick one of the names offered as you type."
        case lists.ThemeNotRemovable(name):
            return f"“{name}” is a bundled theme, and cannot be removed."
        case lists.GridTooSmall(name, side):
            return (
                f"“{name}” needs a grid of at least {side}×{side}. "
                "Choose that size, or leave size out."
            )
        case lists.KeptForDaily(name):
            return (
                f"“{name}” is kept for the daily puzzle, and a quick round would spoil it. "
                "Pick another list."
            )
        case lists.PlayedElsewhere(name):
            return (
                f"“{name}” is being played in another channel, and showing its words "
                "would spoil that. Pick another list."
            )
        case lists.QueueFull():
            return f"The queue holds {MOST_QUEUED} lists. Unqueue one first."
        case lists.DayPassed(day, first_free):
            return f"It is too late for {day}. The next free day is {first_free}."
        case lists.DayTaken(day, name):
            return f"“{name}” is queued for {day}. Unqueue it first."
        case lists.NotQueued(name):
            return f"“{name}” is not in the queue."
    raise NotImplementedError(refusal)
