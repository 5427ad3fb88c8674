"""Why something about a word list is refused."""

from gridhunt.bot.model.limits import LONGEST_NAME, MOST_LISTS, MOST_QUEUED, MOST_SECRET_LETTERS
from gridhunt.bot.model.refusals import lists
from gridhunt.engine.translation import _, dated


def list_refusal(refusal: lists.ListRefusal) -> str:
    match refusal:
        case lists.BadListName():
            return _(
                "Give the list a name of up to {longest} characters, not starting with /.",
                longest=LONGEST_NAME,
            )
        case lists.BadSecret():
            return _("A secret has 1 to {most} letters. Reword it.", most=MOST_SECRET_LETTERS)
        case lists.ListExists(name):
            return _("There is already a list called “{name}”.", name=name)
        case lists.TooManyLists():
            return _("A server can keep {most} lists. Remove one first.", most=MOST_LISTS)
        case lists.NoSuchList(name):
            return _(
                "There is no list called “{name}”. Pick one of the names offered as you type.",
                name=name,
            )
        case lists.ThemeNotRemovable(name):
            return _("“{name}” is a bundled theme, and cannot be removed.", name=name)
        case lists.ThemeNotEditable(name):
            return _(
                "“{name}” is a bundled theme, and cannot be edited. "
                "Add a list of that name, and it takes the theme's place.",
                name=name,
            )
        case lists.ListChanged(name):
            return _(
                "Someone changed, renamed or removed “{name}” in the meantime. "
                "Look at it with /wordsearch-admin list show, and try again.",
                name=name,
            )
        case lists.NoWordsLeft():
            # Translators: "list remove" is a command.
            return _("That would leave the list with no word. To remove it, use list remove.")
        case lists.GridTooSmall(name, side):
            return _(
                "“{name}” needs a grid of at least {side}×{side}. "
                "Choose that size, or leave size out.",
                name=name,
                side=side,
            )
        case lists.KeptForDaily(name):
            return _(
                "“{name}” is kept for the daily puzzle, and a quick round would spoil it. "
                "Pick another list.",
                name=name,
            )
        case lists.WouldSpoilDaily(name):
            return _(
                "“{name}” is kept for the daily puzzle. A quick round shows some of its words to "
                "the whole channel, and you won't rank in its dailies.",
                name=name,
            )
        case lists.PlayedElsewhere(name):
            return _(
                "“{name}” is being played in another channel, and showing its words would spoil "
                "that. Pick another list.",
                name=name,
            )
        case lists.QueueFull():
            return _(
                "The queue holds {most} entries. Unqueue some, or give fewer days.",
                most=MOST_QUEUED,
            )
        case lists.DayPassed(day, first_free):
            return _(
                "It is too late for {date}. The next puzzle is that of {first_free}.",
                date=dated(day, "full"),
                first_free=dated(first_free, "full"),
            )
        case lists.DayTaken(day, name):
            return _(
                "“{name}” is queued for {date}. Unqueue that date first, or pick another.",
                name=name,
                date=dated(day, "full"),
            )
        case lists.NotQueuedOn(name, day):
            return _(
                "“{name}” is not queued for {date}. See /wordsearch-admin list queue.",
                name=name,
                date=dated(day, "full"),
            )
        case lists.NothingQueuedOn(day):
            return _(
                "Nothing is queued for {date}. See /wordsearch-admin list queue.",
                date=dated(day, "full"),
            )
        case lists.NotQueued(name):
            return _("“{name}” is not in the queue.", name=name)
    raise NotImplementedError(refusal)
