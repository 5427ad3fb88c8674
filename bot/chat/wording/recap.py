"""The end of a round: the key, the podium and the secret."""

from colorsys import hsv_to_rgb

from gridhunt.bot.chat.wording.board import title_of
from gridhunt.bot.chat.wording.standings import standing_line
from gridhunt.bot.chat.wording.text import bold, fenced, fitted, lines, plain, player, room_beside
from gridhunt.bot.model.rounds import Ending
from gridhunt.bot.model.views import Board, Player, Recap
from gridhunt.engine.grid import Cell
from gridhunt.engine.rendering import key_grid, labelled

ALT_TEXT_LIMIT = 1024

# The first finders get the colours that have an emoji, so the text is the picture's legend.
_SQUARES = {
    "🟦": "#2f8fe0", "🟥": "#dd2e44", "🟩": "#55a630", "🟪": "#9b6fd6",
    "🟧": "#f4900c", "🟨": "#e6c200", "🟫": "#a5593c",
}  # fmt: skip
_ENDINGS = {
    Ending.CLEARED: "every word found!",
    Ending.TIME: "time is up.",
    Ending.STOPPED: "stopped by a moderator.",
    Ending.NEXT_DAILY: "time for the next daily.",
    Ending.VOID: "void, so it counts for nothing.",
}


def recap_text(recap: Recap, *, with_key: bool) -> str:
    """`with_key` puts the key in the text, for channels that take no picture."""
    round = recap.board.round
    ending = Ending.VOID if round.void else round.ending or Ending.TIME
    top = lines(
        f"🏁 {title_of(round)} · {_ENDINGS[ending]}",
        fenced(labelled(key_grid(recap.puzzle))) if with_key else "",
        f"The leftover letters spell: {bold(recap.secret)}" if recap.secret else "",
    )
    ranks = fitted([standing_line(row) for row in recap.podium], room_beside(top) // 3, "\n")
    ranks = ranks or ("" if round.void else "Nobody found a word.")
    return lines(top, ranks, fitted(_words_by_finder(recap), room_beside(top, ranks), "\n"))


def finders_colours(board: Board) -> dict[str, str]:
    """The colour of each revealed word: one per player."""
    finders = _finders(board)
    return {one.word: _colour(finders.index(one.finder)) for one in board.found}


def alt_text(recap: Recap) -> str:
    puzzle = recap.puzzle
    places = [
        "{} {} to {}".format(entry.text, *map(_cell, place.ends(len(entry.word))))
        for entry in puzzle.entries
        for place in puzzle.key[entry.word]
    ]
    opening = "The solved word search, with every word circled: "
    return opening + fitted(places, ALT_TEXT_LIMIT - len(opening), "; ")


def _words_by_finder(recap: Recap) -> list[str]:
    board, squares = recap.board, iter(_SQUARES)
    finders = {word.word: word.finder for word in board.found}
    rows = []
    for who in _finders(board):
        words = [
            plain(entry.text) for entry in recap.puzzle.entries if finders.get(entry.word) == who
        ]
        rows.append(f"{next(squares, '✅')} {player(*who)}: {fitted(words, 400, ', ')}")
    if missed := [plain(word.text) for word in board.hidden]:
        rows.insert(0, f"⬜ Not revealed: {fitted(missed, 400, ', ')}")
    return rows


def _finders(board: Board) -> list[Player]:
    return list(dict.fromkeys(word.finder for word in board.found))


def _colour(index: int) -> str:
    if index < len(_SQUARES):
        return list(_SQUARES.values())[index]
    # Steps of the golden angle keep any number of hues apart.
    channels = hsv_to_rgb((0.49 + 0.382 * (index - len(_SQUARES))) % 1, 0.85, 0.62)
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in channels)


def _cell(cell: Cell) -> str:
    return f"{chr(ord('A') + cell.column - 1)}{cell.row}"
