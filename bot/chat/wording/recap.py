"""The end of a round: the key, the podium and the secret."""

from gridhunt.bot.chat.wording import counts
from gridhunt.bot.chat.wording.board import in_lines, title_of
from gridhunt.bot.chat.wording.standings import standing_line
from gridhunt.bot.chat.wording.text import (
    bold,
    fenced,
    fitted,
    lines,
    plain,
    player,
    room_beside,
    small,
)
from gridhunt.bot.model.columns import column_letter
from gridhunt.bot.model.players import Player
from gridhunt.bot.model.rounds import Ending, Mode
from gridhunt.bot.model.standings import Summary
from gridhunt.bot.model.stopwatch import duration
from gridhunt.bot.model.views import Board, Recap
from gridhunt.engine.grid import Cell
from gridhunt.engine.rendering import key_grid, labelled
from gridhunt.engine.rendering.recap import Finder
from gridhunt.engine.translation import N_, _, ngettext

ALT_TEXT_LIMIT = 1024

# In the order of the picture's colours.
_SQUARES = "🟦🟧🟩🟥🟨🟪"
_ENDINGS = {
    Ending.CLEARED: N_("🏁 {title} · every word found!"),
    Ending.TIME: N_("🏁 {title} · time is up."),
    Ending.STOPPED: N_("🏁 {title} · stopped by a moderator."),
    Ending.NEXT_DAILY: N_("🏁 {title} · time for the next daily."),
    Ending.VOID: N_("🏁 {title} · void, so it counts for nothing."),
}


def recap_text(recap: Recap, *, with_key: bool) -> str:
    """`with_key` puts the key in the text, for channels that take no picture."""
    round = recap.board.round
    ending = Ending.VOID if round.void else round.ending or Ending.TIME
    top = lines(
        _(_ENDINGS[ending], title=title_of(round)),
        fenced(labelled(key_grid(recap.puzzle))) if with_key else "",
        _("The leftover letters spell: {secret}", secret=bold(recap.secret))
        if recap.secret
        else "",
    )
    ranks = fitted([standing_line(row) for row in recap.podium], room_beside(top) // 3, "\n")
    ranks = ranks or ("" if round.void else _("Nobody found a word."))
    figures = fitted(_figures(recap.summary), room_beside(top, ranks) // 2, "\n")
    is_sample = round.mode is Mode.SOLO
    note = small(_("The grid is a sample: each player had their own layout.")) if is_sample else ""
    words = fitted(_words_by_finder(recap), room_beside(top, ranks, figures, note), "\n")
    return lines(top, ranks, figures, words, note)


def legend(board: Board) -> list[Finder]:
    """For the picture: each player's words, in the order in which the players first scored."""
    return [
        Finder(
            who.name or ("" if who.id else _("a former player")),
            [word.word for word in board.found if word.finder == who],
        )
        for who in _finders(board)
    ]


def alt_text(recap: Recap) -> str:
    puzzle = recap.puzzle
    places = [
        _where(entry.text, *place.ends(len(entry.word)))
        for entry in puzzle.entries
        for place in puzzle.key[entry.word]
    ]
    opening = _("The solved word search, with every word circled:") + " "
    return opening + fitted(places, ALT_TEXT_LIMIT - len(opening), "; ")


def _figures(summary: Summary | None) -> list[str]:
    if summary is None:
        return []
    fastest = ", ".join(f"{player(*one.player)} {duration(one.seconds)}" for one in summary.fastest)
    streaks = ", ".join(f"{player(*who)} {counts.days(days)}" for who, days in summary.streaks)
    return [
        f"👥 {counts.players(summary.players)}",
        *([_("⏱️ Fastest: {fastest}", fastest=fastest)] if fastest else []),
        # Translators: by so many players.
        ngettext(
            "🧩 Hardest: {word}, found by {count:,}",
            "🧩 Hardest: {word}, found by {count:,}",
            summary.hardest_finders,
            word=bold(summary.hardest),
        ),
        *([_("🔥 Streaks: {streaks}", streaks=streaks)] if streaks else []),
    ]


def _words_by_finder(recap: Recap) -> list[str]:
    board, squares = recap.board, iter(_SQUARES)
    if board.round.mode is Mode.SOLO:
        return in_lines(_("Words:"), [plain(word.text) for word in board.hidden])
    finders = {word.word: word.finder for word in board.found}
    rows = []
    for who in _finders(board):
        words = [
            plain(entry.text) for entry in recap.puzzle.entries if finders.get(entry.word) == who
        ]
        rows.append(f"{next(squares, '✅')} {player(*who)}: {fitted(words, 400, ', ')}")
    if missed := [plain(word.text) for word in board.hidden]:
        rows.insert(0, _("⬜ Not revealed: {words}", words=fitted(missed, 400, ", ")))
    return rows


def _finders(board: Board) -> list[Player]:
    return list(dict.fromkeys(word.finder for word in board.found))


def _where(word: str, start: Cell, end: Cell) -> str:
    # Translators: for a screen reader, like "leek B1 to E1".
    return _("{word} {start} to {end}", word=word, start=_cell(start), end=_cell(end))


def _cell(cell: Cell) -> str:
    return f"{column_letter(cell.column)}{cell.row}"
