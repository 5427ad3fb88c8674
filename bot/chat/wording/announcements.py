"""Public posts besides boards and recaps: a shared result, a champion, a season's end, an alert."""

from gridhunt.bot.chat.wording.board import title_of
from gridhunt.bot.chat.wording.faults import cause_text, lacking
from gridhunt.bot.chat.wording.play import result_figures
from gridhunt.bot.chat.wording.standings import season_dates, standing_line
from gridhunt.bot.chat.wording.text import bold, fitted, lines, plain, player, room_beside, small
from gridhunt.bot.model.channels.announcements import (
    Alert,
    News,
    SeasonEnded,
    SharedResult,
    WeekWon,
)
from gridhunt.bot.model.channels.deliveries import WHOLE_SERVER
from gridhunt.bot.model.channels.faults import PermissionsLacking
from gridhunt.engine.translation import _, dated


def news_text(news: News) -> str:
    match news:
        case SharedResult(who, own):
            # Translators: a player's gender is never known. {title} is a daily.
            top = _("{player} finished {title}", player=player(*who), title=title_of(own.round))
            return lines(top, result_figures(own))
        case WeekWon(monday, podium):
            # Translators: {date} is the Monday on which that week began, like "4 Jan".
            top = _("🏆 **Champion of the week** from {date}", date=dated(monday))
            note = small(_("Only dailies count. The new week starts everyone at zero."))
            ranks = [standing_line(row) for row in podium]
            return lines(top, fitted(ranks, room_beside(top, note), "\n"), note)
        case SeasonEnded(season, table):
            top = lines(
                _("🏆 The season {name} is over.", name=bold(season.name)), season_dates(season)
            )
            ranks = [standing_line(row) for row in table] or [_("Nobody found a word.")]
            return lines(top, fitted(ranks, room_beside(top), "\n"))
        case Alert():
            return _alert_text(news)


def _alert_text(alert: Alert) -> str:
    channel, cause = f"<#{alert.channel_id}>", alert.cause
    if not alert.holds_up_daily:
        place = "" if alert.channel_id == WHOLE_SERVER else f"{channel} · "
        return f"⚠️ {place}{plain(cause_text(cause))}"
    # What was refused may have been the recap that goes before the board.
    why = lacking(cause.permissions) if isinstance(cause, PermissionsLacking) else cause_text(cause)
    return lines(_("⚠️ The daily could not be posted in {channel}.", channel=channel), plain(why))
