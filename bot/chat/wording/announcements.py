"""Public posts besides boards and recaps: a shared result, a champion, a season's end."""

from gridhunt.bot.chat.wording.play import result_to_share
from gridhunt.bot.chat.wording.standings import season_dates, standing_line
from gridhunt.bot.chat.wording.text import bold, fitted, lines, player, room_beside, small
from gridhunt.bot.model.announcements import News, SeasonEnded, SharedResult, WeekWon


def news_text(news: News) -> str:
    match news:
        case SharedResult(who, own):
            return f"{player(*who)} finished {result_to_share(own)}"
        case WeekWon(monday, podium):
            top = f"🏆 **Champion of the week** from {monday.day} {monday:%b}"
            note = small("Only dailies count. The new week starts everyone at zero.")
            ranks = [standing_line(row) for row in podium]
            return lines(top, fitted(ranks, room_beside(top, note), "\n"), note)
        case SeasonEnded(season, table):
            top = lines(f"🏆 The season {bold(season.name)} is over.", season_dates(season))
            ranks = [standing_line(row) for row in table] or ["Nobody found a word."]
            return lines(top, fitted(ranks, room_beside(top), "\n"))
