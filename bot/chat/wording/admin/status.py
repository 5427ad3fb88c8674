"""What moderators are told about the daily, and about what needs mending."""

from collections.abc import Iterator, Mapping, Sequence

from gridhunt.bot.chat.wording.admin.queue import queue_line
from gridhunt.bot.chat.wording.faults import cause_text, lacking
from gridhunt.bot.chat.wording.guide import ChatAccess
from gridhunt.bot.chat.wording.text import bold, choice_name, lines, moment, paged, plain
from gridhunt.bot.model.deliveries import WHOLE_SERVER
from gridhunt.bot.model.faults import Fault
from gridhunt.bot.model.lists import Queued
from gridhunt.bot.model.rounds import Show
from gridhunt.bot.model.schedules import Schedule, Upcoming
from gridhunt.engine.translation import _

MOST_FAULTS = 5


def daily_on(upcoming: Upcoming, link: str | None, missing: Sequence[str]) -> str:
    """`link` is None when no puzzle was due."""
    schedule = upcoming.schedule
    return lines(
        _(
            "The daily is on in {channel}, at {time}.",
            channel=f"<#{schedule.channel_id}>",
            time=_time_of(upcoming),
        ),
        "" if link is None else _("Today's puzzle is out.") + f" {link}",
        # Translators: Discord shows {when} like "in 3 hours (7 March 2027 09:00)".
        _("The next comes {when}.", when=_when(upcoming)),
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
    deaf = _(
        "I can't read chat, so players use buttons and commands. The bot's owner can change that."
    )
    return paged(
        [
            *(dailies or [_("No channel has a daily puzzle. Use /wordsearch-admin daily on.")]),
            queue_line(queue),
            *(to_mend or [_("I have the permissions that I need.")]),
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
            time=_time_of(upcoming),
        ),
        "• " + ", ".join(_options(schedule)),
        _("• Next: {list}, {when}", list=words, when=_when(upcoming)),
    )


def _options(schedule: Schedule) -> Iterator[str]:
    shown = {
        # Translators: said of a daily's board, in a row of its settings.
        Show.LENGTHS: _("shows lengths"),
        Show.CLUES: _("shows clues"),
        Show.WORDS: _("shows words"),
    }
    yield choice_name(schedule.mode)
    if schedule.size:
        yield f"{schedule.size}×{schedule.size}"
    yield choice_name(schedule.level)
    yield shown[schedule.show]
    if schedule.ping_role_id:
        # Translators: said of a daily, in a row of its settings.
        yield _("pings {role}", role=f"<@&{schedule.ping_role_id}>")
    if schedule.winner_role_id:
        yield _("winners get {role}", role=f"<@&{schedule.winner_role_id}>")


def _time_of(upcoming: Upcoming) -> str:
    return f"{upcoming.schedule.local_time:%H:%M} {plain(upcoming.schedule.timezone.key)}"


def _when(upcoming: Upcoming) -> str:
    return f"{moment(upcoming.due_at)} ({moment(upcoming.due_at, 'f')})"


def daily_off() -> str:
    return _("The daily is off. An open puzzle runs until the next would have come.")


def exported() -> str:
    return _("Every guess of the rounds that have ended. Open ones would give their words away.")
