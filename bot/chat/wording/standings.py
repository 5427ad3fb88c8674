"""Leaderboards and a player's record."""

from gridhunt.bot.chat.wording.text import counted, duration, lines, moment, plain, player, small
from gridhunt.bot.model.standings import Counted, Leaderboard, Period, Record, Season, Standing

PERIODS = {
    Period.ROUND: "Round",
    Period.TODAY: "Today",
    Period.YESTERDAY: "Yesterday",
    Period.WEEK: "This week",
    Period.LAST_WEEK: "Last week",
    Period.MONTH: "This month",
    Period.LAST_MONTH: "Last month",
    Period.SEASON: "Season",
    Period.ALL: "All time",
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard_text(board: Leaderboard, *, public: bool = False) -> str:
    """A public one says nothing of whoever asked for it."""
    heading = _heading(board)
    if not board.rows and not board.own:
        return lines(heading, "Nobody has found a word yet.")
    rows = [standing_line(row) for row in board.rows]
    if public:
        return lines(heading, *rows)
    if board.own is None:
        rows.append(small("You have no finds here yet."))
    elif board.own not in board.rows:
        rows += ["…", standing_line(board.own)]
    return lines(heading, *rows)


def standing_line(standing: Standing) -> str:
    # Bold, because Discord renumbers plain "1." lines as a list, and equals must share a rank.
    medal = f" {_MEDALS[standing.rank]}" if standing.rank in _MEDALS else ""
    who = player(standing.user_id, standing.name)
    return f"**{standing.rank}.** {who} · {points(standing)}{medal}"


def points(standing: Standing) -> str:
    """Solo has no firsts, and a race no time."""
    parts = [counted(standing.words, "word")]
    if standing.firsts or not standing.seconds:
        parts.append(counted(standing.firsts, "first"))
    if standing.seconds:
        parts.append(duration(standing.seconds))
    if standing.bonuses:
        parts.append(f"{standing.bonuses:,} ⭐")
    return " · ".join(parts)


def season_dates(season: Season) -> str:
    start = moment(season.started_at, "d")
    if season.ended_at is None:
        return small(f"Since {start}. Only dailies count.")
    return small(f"From {start} to {moment(season.ended_at, 'd')}. Only dailies count.")


def record_text(record: Record) -> str:
    standing = record.standing
    if not (standing or record.unranked_words):
        if record.counted is Counted.DAILIES:
            return "You have no finds in this server's dailies yet. See /wordsearch help."
        return "You have no finds in this server yet. See /wordsearch help."
    rows = ["**Your record**"]
    if standing:
        rank = f"rank {standing.rank:,} of all time"
        if record.counted is Counted.DAILIES:
            rank = f"rank {standing.rank:,} in the dailies"
        rows = [
            f"**Your record** · {rank}",
            f"{counted(standing.words, 'word')} · {counted(standing.firsts, 'first')}"
            f" · {counted(standing.bonuses, 'bonus word')}",
        ]
    rows.append(f"🔥 Daily streak: {counted(record.streak, 'day')} · best: {record.best_streak}")
    rows.append(f"🏁 Dailies finished: {record.finished:,} · won: {record.wins:,}")
    if record.best_seconds is not None and record.median_seconds is not None:
        best, median = duration(record.best_seconds), duration(record.median_seconds)
        rows.append(f"⏱️ Best time: {best} · median: {median}")
    if record.unranked_words:
        words = counted(record.unranked_words, "word")
        rows.append(small(f"Not ranked: {words} from lists that you have seen."))
    return lines(*rows)


def _heading(board: Leaderboard) -> str:
    scope = board.scope
    season = board.season if scope.period is Period.SEASON else None
    parts = ["**Leaderboard**", plain(season.name) if season else PERIODS[scope.period]]
    if scope.counted is Counted.DAILIES and scope.period.is_of_calendar:
        parts.append("dailies only")
    if scope.page or board.has_more:
        parts.append(f"page {scope.page + 1}")
    return lines(" · ".join(parts), season_dates(season) if season else "")
