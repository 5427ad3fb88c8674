"""A server's settings, each with the name of its option."""

from gridhunt.bot.chat.wording.text import lines
from gridhunt.bot.model.servers import ServerSettings, Starters
from gridhunt.bot.model.standings import Counted
from gridhunt.engine.translation import _, pgettext
from gridhunt.engine.words import own_name


def settings_text(settings: ServerSettings, locale: str, *, changed: bool) -> str:
    standings = {Counted.ALL: _("all rounds count"), Counted.DAILIES: _("only dailies count")}
    starters = {
        Starters.EVERYONE: _("everyone may start one"),
        Starters.MODERATORS: _("only moderators may start one"),
        Starters.OFF: pgettext("setting", "off"),
    }
    role_id, champion = settings.champion_role_id, pgettext("setting", "off")
    if settings.champion:
        champion = _("announced when a week's last daily has ended")
    pin = _("each daily is pinned while it is open") if settings.pin else pgettext("setting", "off")
    alerts_id = settings.alerts_channel_id
    return lines(
        _("**Settings saved**") if changed else _("**Settings**"),
        f"`language` {own_name(locale)}",
        f"`standings` {standings[settings.standings]}",
        f"`quick_rounds` {starters[settings.quick_rounds]}",
        f"`champion` {champion}",
        "`champion_role` " + (f"<@&{role_id}>" if role_id else pgettext("no role", "none")),
        f"`pin` {pin}",
        "`alerts` " + (f"<#{alerts_id}>" if alerts_id else pgettext("setting", "off")),
    )
