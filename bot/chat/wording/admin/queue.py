"""What moderators are told about the queue for the daily."""

from collections.abc import Sequence
from datetime import date

from gridhunt.bot.chat.wording.text import bold, fitted, lines, paged, small
from gridhunt.bot.model.lists import Queued, Shortage
from gridhunt.engine.translation import _, dated, ngettext

SUMMARY_ROOM = 1000


def queue_summary(queue: Sequence[Queued]) -> str:
    """A line for each stretch of days that one list has."""
    if not queue:
        return _("The queue is empty, so the daily uses bundled themes.")
    return lines(_("Queue:"), fitted(list(map(_line, _stretches(queue))), SUMMARY_ROOM, "\n"))


def queue_pages(queue: Sequence[Queued], *, has_daily: bool) -> list[str]:
    """A line for each entry."""
    if not queue:
        return [queue_summary(queue)]
    fixed = any(queued.day for queued in queue)
    legend = small(_("📅 keeps its date. The others move up or make way.")) if fixed else ""
    return paged([_("Queue:"), *(_line([queued]) for queued in queue), legend, _idle(has_daily)])


def list_queued(
    added: Sequence[Queued], shortage: Shortage | None, queue: Sequence[Queued], *, has_daily: bool
) -> str:
    name, first, last = bold(added[0].name), added[0].plays_on, added[-1].plays_on
    if first is None or last is None:
        done = ngettext(
            "Queued {name} for {count:,} daily.",
            "Queued {name} for {count:,} dailies.",
            len(added),
            name=name,
        )
    elif first == last:
        done = _("Queued {name} for {date}.", name=name, date=dated(first, "full"))
    else:
        done = ngettext(
            "Queued {name} for {count:,} day, from {first} to {last}.",
            "Queued {name} for {count:,} days, from {first} to {last}.",
            len({queued.plays_on for queued in added}),
            name=name,
            first=dated(first, "full"),
            last=dated(last, "full"),
        )
    return lines(
        done, _too_short(shortage) if shortage else "", queue_summary(queue), _idle(has_daily)
    )


def list_unqueued(removed: Sequence[Queued], queue: Sequence[Queued]) -> str:
    names = ", ".join(dict.fromkeys(bold(queued.name) for queued in removed[:10]))
    day = removed[0].plays_on
    if day and day == removed[-1].plays_on:
        # Translators: entries of the queue. {name} is a list.
        done = ngettext(
            "Removed {count:,} entry: {name}, on {date}.",
            "Removed {count:,} entries: {name}, on {date}.",
            len(removed),
            name=names,
            date=dated(day, "full"),
        )
    else:
        # Translators: entries of the queue. {name} is a list.
        done = ngettext(
            "Removed {count:,} entry: {name}.",
            "Removed {count:,} entries: {name}.",
            len(removed),
            name=names,
        )
    if day and any(not queued.day and (queued.plays_on or date.min) >= day for queued in queue):
        done += " " + _("Later entries with no date of their own move up.")
    return lines(done, queue_summary(queue))


def _too_short(shortage: Shortage) -> str:
    warning = ngettext(
        "The list is too short: words repeat after {count:,} daily, of {queued:,} queued.",
        "The list is too short: words repeat after {count:,} dailies, of {queued:,} queued.",
        shortage.fresh,
        queued=shortage.queued,
    )
    remedy = ngettext(
        "Add about {count:,} word with /wordsearch-admin list edit.",
        "Add about {count:,} words with /wordsearch-admin list edit.",
        shortage.words,
    )
    return f"⚠️ {warning}" if shortage.is_theme else f"⚠️ {warning} {remedy}"


def _idle(has_daily: bool) -> str:
    return "" if has_daily else _("No channel has a daily yet. Use /wordsearch-admin daily on.")


def _stretches(queue: Sequence[Queued]) -> list[list[Queued]]:
    stretches: list[list[Queued]] = []
    for queued in queue:
        if stretches and _follows(stretches[-1][-1], queued):
            stretches[-1].append(queued)
        else:
            stretches.append([queued])
    return stretches


def _follows(before: Queued, after: Queued) -> bool:
    gap = (after.plays_on or date.max) - (before.plays_on or date.max)
    alike = before.list_key == after.list_key and bool(before.day) == bool(after.day)
    return alike and gap.days <= 1


def _line(stretch: Sequence[Queued]) -> str:
    first, last = stretch[0].plays_on, stretch[-1].plays_on
    name = bold(stretch[0].name) + (" 📅" if stretch[0].day else "")
    if first is None or last is None:
        return f"• {name}" + (f" ×{len(stretch)}" if stretch[1:] else "")
    if first == last:
        return _("• {date}: {name}", date=dated(first, "yMMMEd"), name=name)
    return _(
        "• {first} to {last}: {name}",
        first=dated(first, "MMMEd" if first.year == last.year else "yMMMEd"),
        last=dated(last, "yMMMEd"),
        name=name,
    )
