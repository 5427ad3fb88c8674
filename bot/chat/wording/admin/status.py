"""What moderators are told about the daily, and about what needs mending."""

from collections.abc import Mapping, Sequence

from gridhunt.bot.chat.wording.admin.lists import queue_line
from gridhunt.bot.chat.wording.faults import cause_text, lacking
from gridhunt.bot.chat.wording.guide import ChatAccess
from gridhunt.bot.chat.wording.text import bold, lines, moment, paged, plain
from gridhunt.bot.model.deliveries import WHOLE_SERVER
from gridhunt.bot.model.faults import Fault
from gridhunt.bot.model.lists import Queued
from gridhunt.bot.model.schedules import Upcoming

MOST_FAULTS = 5
DAILY_OFF = "The daily is off. An open puzzle runs until the next would have come."
EXPORTED = "Every guess of the rounds that have ended. Open ones would give their words away."


def daily_on(upcoming: Upcoming, link: str | None, missing: Sequence[str]) -> str:
    """`link` is None when no puzzle was due."""
    schedule = upcoming.schedule
    return lines(
        f"The daily is on in <#{schedule.channel_id}>, at {_time_of(upcoming)}.",
        "" if link is None else f"Today's puzzle is out. {link}",
        f"The next comes {_when(upcoming)}.",
        f"⚠️ {lacking(missing)}" if missing else "",
    )


def status_pages(
    plan: Sequence[Upcoming],
    queue: Sequence[Queued],
    missing: Mapping[int, Sequence[str]],
    faults: Sequence[Fault],
    access: ChatAccess,
) -> list[str]:
    dailies = [_daily(upcoming) for upcoming in plan]
    to_mend = [f"⚠️ <#{channel}>: {lacking(names)}" for channel, names in missing.items() if names]
    past = [_fault(fault) for fault in faults[:MOST_FAULTS]]
    deaf = (
        "I can't read chat, so players use buttons and commands. The bot's owner can change that."
    )
    return paged(
        [
            *(dailies or ["No channel has a daily puzzle. Use /wordsearch-admin daily on."]),
            queue_line(queue),
            *(to_mend or ["I have the permissions that I need."]),
            *(past or ["No faults."]),
            "" if access.text else deaf,
        ]
    )


def _fault(fault: Fault) -> str:
    when, cause = moment(fault.happened_at), plain(cause_text(fault.cause))
    if fault.channel_id == WHOLE_SERVER:
        return f"Last fault with the champion's role, {when}: {cause}"
    return f"Last fault in <#{fault.channel_id}>, {when}: {cause}"


def _daily(upcoming: Upcoming) -> str:
    schedule = upcoming.schedule
    size = f"{schedule.size}×{schedule.size}, " if schedule.size else ""
    roles = [("pings", schedule.ping_role_id), ("winners get", schedule.winner_role_id)]
    extras = "".join(f", {what} <@&{role}>" for what, role in roles if role)
    words = bold(upcoming.list_name) if upcoming.list_name else "a bundled theme"
    return lines(
        f"<#{schedule.channel_id}>: daily at {_time_of(upcoming)}",
        f"• {schedule.mode}, {size}{schedule.level}, shows {schedule.show}{extras}",
        f"• Next: {words}, {_when(upcoming)}",
    )


def _time_of(upcoming: Upcoming) -> str:
    return f"{upcoming.schedule.local_time:%H:%M} {plain(upcoming.schedule.timezone.key)}"


def _when(upcoming: Upcoming) -> str:
    return f"{moment(upcoming.due_at)} ({moment(upcoming.due_at, 'f')})"
