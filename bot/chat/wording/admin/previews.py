"""What a moderator is shown of a daily to come."""

from gridhunt.bot.chat.wording import counts
from gridhunt.bot.chat.wording.admin.lists import SEE_FILE, Report, as_typed
from gridhunt.bot.chat.wording.text import (
    bold,
    fenced,
    fitted,
    lines,
    moment,
    plain,
    room_beside,
    small,
)
from gridhunt.bot.model.schedules import Preview
from gridhunt.engine.rendering import labelled
from gridhunt.engine.translation import _, dated


def preview_report(preview: Preview) -> Report:
    daily = preview.daily
    top = lines(
        # Translators: the heading of a preview. Discord shows {when} like "in 3 days".
        _(
            "{date} in {channel}, {when}",
            date=bold(dated(daily.day, "full")),
            channel=f"<#{daily.schedule.channel_id}>",
            when=moment(daily.due_at),
        ),
        f"{bold(preview.title)} · {counts.words(len(preview.entries))}",
        "" if daily.queued else _("Nothing is queued for that day, so it gets a bundled theme."),
    )
    bottom = lines(
        _("Secret: {secret}", secret=plain(preview.secret)) if preview.secret else "",
        _("A sample grid; the daily gets another layout:"),
        fenced(labelled(preview.sample)),
        small(
            _(
                "These will be its words, unless the list, the queue or the settings change. "
                "You can play it, but won't rank in it."
            )
        ),
    )
    entries = list(map(as_typed, preview.entries))
    has_clues = any(entry.clue for entry in preview.entries)
    shown = [f"• {plain(entry)}" if has_clues else plain(entry) for entry in entries]
    separator = "\n" if has_clues else ", "
    words = fitted(shown, room_beside(top, bottom), separator, SEE_FILE)
    return Report(
        lines(top, words, bottom), None if words == separator.join(shown) else lines(*entries)
    )
