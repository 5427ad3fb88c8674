"""Why something about a daily or a round is refused to a moderator."""

from gridhunt.bot.model.limits import LARGEST_SIDE, LONGEST_NAME
from gridhunt.bot.model.refusals import moderating
from gridhunt.engine.translation import _, dated, either


def moderating_refusal(refusal: moderating.ModeratingRefusal) -> str:
    match refusal:
        case moderating.UnreadableTime(text):
            return _(
                "“{text}” is not a time of day. Write it like 9, 09:00, 9am or 21.30.", text=text
            )
        case moderating.UnreadableDay(text, example):
            return _(
                "“{text}” is not a date that I can read. Write it like {example}, or as a weekday.",
                text=text,
                example=dated(example, "MMMMd"),
            )
        case moderating.AmbiguousDay(text, earlier, later):
            # Translators: both are dates.
            return _(
                "“{text}” can be {earlier} or {later}. Which do you mean?",
                text=text,
                earlier=dated(earlier, "full"),
                later=dated(later, "full"),
            )
        case moderating.AmbiguousTimezone(text, zones):
            # Translators: {zones} are time zones, joined by "or".
            return _(
                "“{text}” can be {zones}. Type it again, and pick from the list.",
                text=text,
                zones=either(zones),
            )
        case moderating.UnknownTimezone(text):
            return _(
                "“{text}” is not a time zone I know. "
                "Type a big city near you and pick from the list, such as Europe/Berlin.",
                text=text,
            )
        case moderating.NoDaily():
            return _(
                "That channel has no daily puzzle. Start one with /wordsearch-admin daily on, or "
                "pick another channel; /wordsearch-admin status lists those that have one."
            )
        case moderating.TooFarToPreview(last):
            return _(
                "That is too far ahead to preview. Pick a day up to {date}.",
                date=dated(last, "full"),
            )
        case moderating.GridTooLarge(rows, columns):
            return _(
                "That grid is {rows}×{columns}. "
                "A board holds {largest_side}×{largest_side} at most, so crop it.",
                rows=rows,
                columns=columns,
                largest_side=LARGEST_SIDE,
            )
        case moderating.NoWordInGrid():
            return _("None of those words is in that grid. Check both, and the language.")
        case moderating.NoSuchRound():
            return _("There is no such round here. Run this in the round's channel.")
        case moderating.AlreadyVoid(title):
            # Translators: an option's name, such as "round", stays English.
            return _("“{title}” is already void. Pick another in the round option.", title=title)
        case moderating.NothingToReplace():
            return _(
                "That daily has been replaced, its day is over, or the daily is off. "
                "See /wordsearch-admin status."
            )
        case moderating.DailyIsOnAgain():
            return _("The daily is on again there, so its winners keep their role.")
        case moderating.BadSeasonName():
            return _("Give the season a name of 1 to {longest} characters.", longest=LONGEST_NAME)
        case moderating.SeasonRunning(name):
            return _(
                "“{name}” is still running. End it first, with /wordsearch-admin season end.",
                name=name,
            )
        case moderating.NoSeasonRunning():
            return _("No season is running. Start one with /wordsearch-admin season start.")
    raise NotImplementedError(refusal)
