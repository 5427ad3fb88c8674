"""What moderators are told about the queue for the daily."""

from collections.abc import Sequence

from gridhunt.bot.chat.wording.text import bold, fitted, lines, written
from gridhunt.bot.model.lists import Queued
from gridhunt.engine.translation import _, dated


def queue_line(queue: Sequence[Queued]) -> str:
    if not queue:
        return _("The queue is empty, so the daily uses bundled themes.")
    return _("Queue: {lists}", lists=fitted(list(map(_in_queue, queue)), 1000, ", "))


def _in_queue(queued: Queued) -> str:
    return (
        _("{name} on {date}", name=bold(queued.name), date=written(queued.day))
        if queued.day
        else bold(queued.name)
    )


def list_queued(queued: Queued, queue: Sequence[Queued], *, has_daily: bool) -> str:
    done = _("Queued {name}.", name=bold(queued.name))
    if queued.day:
        done = _(
            "Queued {name} for {weekday} {date}.",
            name=bold(queued.name),
            weekday=dated(queued.day, "EEEE"),
            date=written(queued.day),
        )
    idle = "" if has_daily else _("No channel has a daily yet. Use /wordsearch-admin daily on.")
    return lines(done, queue_line(queue), idle)
