"""The board: a round's grid, and what the channel may know of its words."""

from collections import Counter
from collections.abc import Collection, Sequence

from gridhunt.bot.chat.wording.guide import Ears, how_to_guess
from gridhunt.bot.chat.wording.text import (
    bold,
    fenced,
    fitted,
    lines,
    moment,
    paged,
    plain,
    player,
    room_beside,
    small,
)
from gridhunt.bot.game import Board, Delivery, Round, Show
from gridhunt.engine import Entry, Grid
from gridhunt.engine.grid import EMPTY, Cell
from gridhunt.engine.rendering import labelled

MOST_LENGTHS_ONE_BY_ONE = 15
_ROOM_KEPT_FOR_FINDS = 30


def board_text(board: Board, ears: Ears) -> str:
    """One message. When space runs out, what is still hidden matters more than what is found."""
    round = board.round
    ping = f"<@&{round.ping_role_id}>" if round.ping_role_id and not round.ending else ""
    top = lines(ping, heading(board), grid_block(board))
    footer = "" if round.ending else small(_footer(round, ears))
    room = room_beside(top, footer) - _ROOM_KEPT_FOR_FINDS
    hidden = fitted(_hidden(board), room, "\n", "" if round.ending else ": see /wordsearch grid")
    found = fitted(_found(board), room_beside(top, footer, hidden))
    return lines(top, found, hidden, footer)


def board_pages(board: Board, *, by_rows: bool) -> list[str]:
    """The whole board, in as many messages as that takes."""
    round = board.round
    grid = row_by_row(round.puzzle.grid, board.marked) if by_rows else [grid_block(board)]
    return paged([heading(board), *grid, *_found(board), *_hidden(board), link_to(board.delivery)])


def heading(board: Board) -> str:
    round = board.round
    parts = [title_of(round), f"{len(board.firsts)} of {len(round.puzzle.key)} found"]
    if round.ending:
        parts.append("void" if round.void else "over")
    elif round.ends_at:
        parts.append(f"ends {moment(round.ends_at)}")
    return " · ".join(parts)


def title_of(round: Round) -> str:
    daily = f" · daily, {round.day.day} {round.day:%b}" if round.day else ""
    return bold(round.title) + daily


def finder(board: Board, user_id: int | None) -> str:
    return player(user_id, board.names.get(user_id or 0, ""))


def grid_block(board: Board) -> str:
    return fenced(labelled(board.round.puzzle.grid, board.marked, board.round.language))


def row_by_row(grid: Grid, marked: Collection[Cell]) -> list[str]:
    """For screen readers, which would try to pronounce a row of the code block."""

    def spoken(row: int, column: int, letter: str) -> str:
        if letter == EMPTY:
            return "blank"
        return f"{letter} found" if (row, column) in marked else letter

    return [
        f"Each row runs from column A to column {chr(ord('A') + grid.width - 1)}.",
        *(
            f"Row {row}: {', '.join(spoken(row, *cell) for cell in enumerate(letters, 1))}."
            for row, letters in enumerate(grid.rows, 1)
        ),
    ]


def link_to(delivery: Delivery | None) -> str:
    if delivery is None or delivery.message_id is None:
        return ""
    path = f"{delivery.guild_id}/{delivery.channel_id}/{delivery.message_id}"
    return f"[Go to the board](https://discord.com/channels/{path})"


def still_hidden(entries: Sequence[Entry], show: Show, named: Collection[str] = ()) -> list[str]:
    """Lines that tell as much of these entries as `show` allows; `named` ones are no secret."""
    entries = sorted(entries, key=lambda entry: (len(entry.word), entry.clue))
    known = [entry for entry in entries if show is Show.WORDS or entry.word in named]
    unknown = [entry for entry in entries if entry not in known]
    clued = [entry for entry in unknown if show is Show.CLUES and entry.clue]
    lengths = [len(entry.word) for entry in unknown if entry not in clued]
    return [
        *in_lines("Find:", [plain(entry.text) for entry in known]),
        *([f"Still hidden: {_lengths(lengths)}"] if lengths else []),
        *(f"• {plain(entry.clue)} ({len(entry.word)})" for entry in clued),
    ]


def in_lines(label: str, texts: Sequence[str], each: int = 10) -> list[str]:
    """A long run of words as several lines, so that it can be cut or paged between them."""
    runs = [", ".join(texts[start : start + each]) for start in range(0, len(texts), each)]
    return [f"{label} {run}" for run in runs]


def _footer(round: Round, ears: Ears) -> str:
    late = " Came late? Every word still counts on My grid." if round.day else ""
    return how_to_guess(round, ears) + late


def _found(board: Board) -> list[str]:
    texts = {entry.word: entry.text for entry in board.round.puzzle.entries}
    return [
        *(f"✅ {bold(texts[w])} {finder(board, r.user_id)}" for w, r in board.firsts.items()),
        *(f"⭐ {w.lower()} {finder(board, r.user_id)}" for w, r in board.bonuses.items()),
    ]


def _hidden(board: Board) -> list[str]:
    round = board.round
    entries = [entry for entry in round.puzzle.entries if entry.word not in board.firsts]
    if round.ending:
        return in_lines("Not revealed:", [plain(entry.text) for entry in entries])
    return still_hidden(entries, round.show)


def _lengths(lengths: Sequence[int]) -> str:
    if len(lengths) <= MOST_LENGTHS_ONE_BY_ONE:
        return f"{', '.join(map(str, lengths))} letters"
    return ", ".join(f"{count} of {length} letters" for length, count in Counter(lengths).items())
