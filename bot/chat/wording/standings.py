"""Leaderboards and a player's record."""

from gridhunt.bot.chat.wording.text import counted, lines, player, small
from gridhunt.bot.model.standings import Leaderboard, Period, Record, Standing

PERIODS = {
    Period.ROUND: "Round",
    Period.TODAY: "Today",
    Period.WEEK: "This week",
    Period.MONTH: "This month",
    Period.ALL: "All time",
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard_text(board: Leaderboard) -> str:
    page = f" · page {board.page + 1}" if board.page or board.has_more else ""
    heading = f"**Leaderboard** · {PERIODS[board.period]}{page}"
    if not board.rows and not board.own:
        return lines(heading, "Nobody has found a word yet.")
    rows = [standing_line(row) for row in board.rows]
    if board.own is None:
        rows.append(small("You have no finds here yet."))
    elif board.own not in board.rows:
        rows += ["…", standing_line(board.own)]
    return lines(heading, *rows)


def standing_line(standing: Standing) -> str:
    # Bold, because Discord renumbers plain "1." lines as a list, and equals must share a rank.
    medal = f" {_MEDALS[standing.rank]}" if standing.rank in _MEDALS else ""
    who = player(standing.user_id, standing.name)
    return f"**{standing.rank}.** {who} · {_points(standing)}{medal}"


def record_text(record: Record) -> str:
    if record.standing is None:
        return "You have no finds in this server yet. See /wordsearch help."
    standing = record.standing
    return lines(
        f"**Your record** · rank {standing.rank:,} of all time",
        f"{counted(standing.words, 'word')} · {counted(standing.firsts, 'first')}"
        f" · {counted(standing.bonuses, 'bonus word')}",
        f"🔥 Daily streak: {counted(record.streak, 'day')} · best: {record.best_streak}",
    )


def _points(standing: Standing) -> str:
    bonuses = f" · {standing.bonuses:,} ⭐" if standing.bonuses else ""
    return f"{counted(standing.words, 'word')} · {counted(standing.firsts, 'first')}{bonuses}"
