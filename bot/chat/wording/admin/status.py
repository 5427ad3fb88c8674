"""What moderators are told about the daily, and about what needs mending."""

from collections.abc import Mapping, Sequence

from gridhunt.bot.chat.wording.admin.daily import options_line, time_of, when_due
from gridhunt.bot.chat.wording.admin.queue import queue_summary
from gridhunt.bot.chat.wording.faults import cause_text, to_mend
from gridhunt.bot.chat.wording.guide import ChatAccess
from gridhunt.bot.chat.wording.text import bold, lines, moment, paged, plain
from gridhunt.bot.model.channels.deliveries import WHOLE_SERVER
from gridhunt.bot.model.channels.faults import Fault
from gridhunt.bot.model.lists import Queued
from gridhunt.bot.model.schedules import Upcoming
from gridhunt.engine.translation import _

MOST_FAULTS = 5


def status_pages(
    plan: Sequence[Upcoming],
    queue: Sequence[Queued],
    missing: Mapping[int, Sequence[str]],
    faults: Sequence[Fault],
    access: ChatAccess,
) -> list[str]:
    dailies = [_daily(upcoming) for upcoming in plan]
    past = [_fault(fault) for fault in faults[:MOST_FAULTS]]
    deaf = _(
        "I can't read chat, so players use buttons and commands. The bot's owner can change that."
    )
    return paged(
        [
            *(dailies or [_("No channel has a daily puzzle. Use /wordsearch-admin daily on.")]),
            queue_summary(queue),
            *(to_mend(missing) or [_("I have the permissions that I need.")]),
            *(past or [_("No faults.")]),
            "" if access.text else deaf,
        ]
    )


def _fault(fault: Fault) -> str:
    when, cause = moment(fault.happened_at), plain(cause_text(fault.cause))
    if fault.channel_id == WHOLE_SERVER:
        return _("Last fault with the champion's role, {when}: {cause}", when=when, cause=cause)
    return _(
        "Last fault in {channel}, {when}: {cause}",
        channel=f"<#{fault.channel_id}>",
        when=when,
        cause=cause,
    )


def _daily(upcoming: Upcoming) -> str:
    schedule = upcoming.schedule
    words = bold(upcoming.list_name) if upcoming.list_name else _("a bundled theme")
    return lines(
        _(
            "{channel}: daily at {time}",
            channel=f"<#{schedule.channel_id}>",
            time=time_of(schedule),
        ),
        options_line(schedule),
        _("• Next: {list}, {when}", list=words, when=when_due(upcoming)),
    )


def exported() -> str:
    return _("Every guess of the rounds that have ended. Open ones would give their words away.")
