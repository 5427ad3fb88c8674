"""What moderators are told about a daily's settings."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime

from gridhunt.bot.chat.wording.faults import lacking
from gridhunt.bot.chat.wording.text import choice_name, lines, moment, plain
from gridhunt.bot.model.rounds import Show
from gridhunt.bot.model.schedules import NamedZone, Schedule, Upcoming
from gridhunt.engine.translation import _, pgettext

LONGEST_PLACE = 55  # which leaves room in a choice for the time and any zone


def daily_on(upcoming: Upcoming, link: str | None, missing: Sequence[str], reset: str) -> str:
    """`link` is None when no puzzle was due."""
    schedule = upcoming.schedule
    return lines(
        _(
            "The daily is on in {channel}, at {time}.",
            channel=f"<#{schedule.channel_id}>",
            time=time_of(schedule),
        ),
        _next(upcoming, link),
        f"⚠️ {lacking(missing)}" if missing else "",
        reset,
    )


def settings_reset(old: Schedule, new: Schedule, given: Collection[str]) -> str:
    """`given` names the fields that the moderator chose."""
    reset = [line for field, line in _differences(old, new) if field not in given]
    if not reset:
        return ""
    return lines(
        "⚠️ " + _("You left these out, so they are reset:"),
        *reset,
        _("To change one setting and keep the rest, use /wordsearch-admin daily change."),
    )


def daily_changed(old: Schedule, upcoming: Upcoming, link: str | None) -> str:
    new, channel = upcoming.schedule, f"<#{old.channel_id}>"
    if changes := [line for _field, line in _differences(old, new)]:
        top = lines(_("Changed the daily in {channel}:", channel=channel), *changes)
    else:
        top = lines(
            _(
                "Nothing was changed. The daily in {channel} is at {time}.",
                channel=channel,
                time=time_of(new),
            ),
            options_line(new),
        )
    return lines(top, _next(upcoming, link))


def daily_off() -> str:
    return _("The daily is off. An open puzzle runs until the next would have come.")


def options_line(schedule: Schedule) -> str:
    shown = {
        Show.LENGTHS: _("shows lengths"),
        Show.CLUES: _("shows clues"),
        Show.WORDS: _("shows words"),
    }
    ping, winners = schedule.ping_role_id, schedule.winner_role_id
    options = [
        choice_name(schedule.mode),
        f"{schedule.size}×{schedule.size}" if schedule.size else "",
        choice_name(schedule.level),
        shown[schedule.show],
        _("pings {role}", role=_role(ping)) if ping else "",
        _("winners get {role}", role=_role(winners)) if winners else "",
    ]
    return "• " + ", ".join(filter(None, options))


def time_of(schedule: Schedule) -> str:
    return f"{schedule.local_time:%H:%M} {plain(schedule.timezone.key)}"


def when_due(upcoming: Upcoming) -> str:
    return f"{moment(upcoming.due_at)} ({moment(upcoming.due_at, 'f')})"


def zone_label(named: NamedZone, now: float) -> str:
    """The zone comes last, where `read_timezone` finds it if Discord sends the label."""
    local_time = f"{datetime.fromtimestamp(now, named.zone):%H:%M}"
    return " · ".join(filter(None, [named.name[:LONGEST_PLACE], local_time, named.zone.key]))


def _next(upcoming: Upcoming, link: str | None) -> str:
    return lines(
        "" if link is None else _("Today's puzzle is out.") + f" {link}",
        # Translators: Discord shows {when} like "in 3 hours (7 March 2027 09:00)".
        _("The next comes {when}.", when=when_due(upcoming)),
    )


def _differences(old: Schedule, new: Schedule) -> Iterator[tuple[str, str]]:
    """Each field that differs, with a line that calls it by its option's name."""
    for (field, option, before), (*_same, after) in zip(_values(old), _values(new), strict=True):
        if before != after:
            yield field, f"• `{option}`: {before} → {after}"


def _values(schedule: Schedule) -> list[tuple[str, str, str]]:
    usual_size = pgettext("size of a grid", "the usual")
    return [
        ("local_time", "time", f"{schedule.local_time:%H:%M}"),
        ("timezone", "timezone", plain(schedule.timezone.key)),
        ("mode", "mode", choice_name(schedule.mode)),
        ("size", "size", str(schedule.size or usual_size)),
        ("level", "level", choice_name(schedule.level)),
        ("show", "show", choice_name(schedule.show)),
        ("ping_role_id", "ping", _role(schedule.ping_role_id)),
        ("winner_role_id", "winner_role", _role(schedule.winner_role_id)),
    ]


def _role(role_id: int | None) -> str:
    return f"<@&{role_id}>" if role_id else _("no role")
