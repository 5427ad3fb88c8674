"""A server's settings, each with the name of its option."""

from gridhunt.bot.chat.wording.text import lines
from gridhunt.bot.model.servers import ServerSettings, Starters
from gridhunt.bot.model.standings import Counted


def settings_text(settings: ServerSettings, *, changed: bool) -> str:
    standings = {Counted.ALL: "all rounds count", Counted.DAILIES: "only dailies count"}
    starters = {
        Starters.EVERYONE: "everyone may start one",
        Starters.MODERATORS: "only moderators may start one",
        Starters.OFF: "off",
    }
    role_id = settings.champion_role_id
    champion = "announced when a week's last daily has ended" if settings.champion else "off"
    return lines(
        "**Settings saved**" if changed else "**Settings**",
        f"`standings` {standings[settings.standings]}",
        f"`quick_rounds` {starters[settings.quick_rounds]}",
        f"`champion` {champion}",
        "`champion_role` " + (f"<@&{role_id}>" if role_id else "none"),
    )
