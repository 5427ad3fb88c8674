"""Leaderboards and a player's record."""

from gridhunt.bot.chat.wording import counts
from gridhunt.bot.chat.wording.text import lines, moment, plain, player, small
from gridhunt.bot.model.standings import Counted, Leaderboard, Period, Record, Season, Standing
from gridhunt.bot.model.stopwatch import duration
from gridhunt.engine.translation import N_, _, ngettext, number

PERIODS = {
    # Translators: the leaderboard of one round. These are headings, and most are buttons too.
    Period.ROUND: N_("Round"),
    Period.TODAY: N_("Today"),
    Period.YESTERDAY: N_("Yesterday"),
    Period.WEEK: N_("This week"),
    Period.LAST_WEEK: N_("Last week"),
    Period.MONTH: N_("This month"),
    Period.LAST_MONTH: N_("Last month"),
    Period.SEASON: N_("Season"),
    Period.ALL: N_("All time"),
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard_text(board: Leaderboard, *, public: bool = False) -> str:
    """A public one says nothing of whoever asked for it."""
    heading = _heading(board)
    if not board.rows and not board.own:
        return lines(heading, _("Nobody has found a word yet."))
    rows = [standing_line(row) for row in board.rows]
    if public:
        return lines(heading, *rows)
    if board.own is None:
        rows.append(small(_("You have no finds here yet.")))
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
    parts = [counts.words(standing.words)]
    if standing.firsts or not standing.seconds:
        parts.append(counts.firsts(standing.firsts))
    if standing.seconds:
        parts.append(duration(standing.seconds))
    if standing.bonuses:
        parts.append(f"{number(standing.bonuses)} ⭐")
    return " · ".join(parts)


def season_dates(season: Season) -> str:
    start = moment(season.started_at, "d")
    if season.ended_at is None:
        # Translators: Discord shows a date here, like "06/01/2027".
        return small(_("Since {start}. Only dailies count.", start=start))
    return small(
        _(
            "From {start} to {end}. Only dailies count.",
            start=start,
            end=moment(season.ended_at, "d"),
        )
    )


def record_text(record: Record) -> str:
    standing = record.standing
    if not (standing or record.unranked_words):
        if record.counted is Counted.DAILIES:
            return _("You have no finds in this server's dailies yet. See /wordsearch help.")
        return _("You have no finds in this server yet. See /wordsearch help.")
    title = _("**Your record**")
    rows = [title]
    if standing:
        rank = _("rank {rank:,} of all time", rank=standing.rank)
        if record.counted is Counted.DAILIES:
            rank = _("rank {rank:,} in the dailies", rank=standing.rank)
        rows = [
            f"{title} · {rank}",
            f"{counts.words(standing.words)} · {counts.firsts(standing.firsts)}"
            f" · {counts.bonus_words(standing.bonuses)}",
        ]
    rows.append(
        # Translators: {best} is the longest streak, as a bare number.
        ngettext(
            "🔥 Daily streak: {count:,} day · best: {best}",
            "🔥 Daily streak: {count:,} days · best: {best}",
            record.streak,
            best=record.best_streak,
        )
    )
    rows.append(
        _(
            "🏁 Dailies finished: {finished:,} · won: {wins:,}",
            finished=record.finished,
            wins=record.wins,
        )
    )
    if record.best_seconds is not None and record.median_seconds is not None:
        best, median = duration(record.best_seconds), duration(record.median_seconds)
        rows.append(_("⏱️ Best time: {best} · median: {median}", best=best, median=median))
    if record.unranked_words:
        note = ngettext(
            "Not ranked: {count:,} word from lists that you have seen.",
            "Not ranked: {count:,} words from lists that you have seen.",
            record.unranked_words,
        )
        rows.append(small(note))
    return lines(*rows)


def _heading(board: Leaderboard) -> str:
    scope = board.scope
    season = board.season if scope.period is Period.SEASON else None
    parts = [_("**Leaderboard**"), plain(season.name) if season else _(PERIODS[scope.period])]
    if scope.counted is Counted.DAILIES and scope.period.is_of_calendar:
        parts.append(_("dailies only"))
    if scope.page or board.has_more:
        parts.append(_("page {page}", page=scope.page + 1))
    return lines(" · ".join(parts), season_dates(season) if season else "")
