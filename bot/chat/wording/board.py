"""The board: a round's grid, and what the channel may know of its words."""

from collections import Counter
from collections.abc import Collection, Sequence

from gridhunt.bot.chat.wording import counts
from gridhunt.bot.chat.wording.guide import ChatAccess, how_to_guess
from gridhunt.bot.chat.wording.text import (
    AND_MORE,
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
    spoiler,
)
from gridhunt.bot.model.channels.deliveries import Delivery
from gridhunt.bot.model.columns import CYRILLIC_STAND_INS, column_letter
from gridhunt.bot.model.rounds import Mode, Round
from gridhunt.bot.model.stopwatch import duration
from gridhunt.bot.model.views import Board, HiddenWord
from gridhunt.engine import Grid
from gridhunt.engine.grid import EMPTY, Cell
from gridhunt.engine.rendering import labelled
from gridhunt.engine.translation import N_, _, dated, ngettext, pgettext
from gridhunt.engine.words import script_of

MOST_LENGTHS_ONE_BY_ONE = 15
_ROOM_KEPT_FOR_FINDS = 30
_SEE_GRID = N_("…and {count:,} more: see /wordsearch grid")


def board_text(board: Board, access: ChatAccess) -> str:
    """One message. When space runs out, what is still hidden matters more than what is found."""
    round = board.round
    ping = f"<@&{round.ping_role_id}>" if round.ping_role_id and not round.ending else ""
    top = lines(ping, heading(board), grid_block(board))
    footer = "" if round.ending else small(_footer(board, access))
    room = room_beside(top, footer) - _ROOM_KEPT_FOR_FINDS
    hidden = fitted(_hidden(board), room, "\n", AND_MORE if round.ending else _SEE_GRID)
    if round.mode is Mode.SOLO:
        finishers = fitted(_finishers(board), room_beside(top, footer, hidden), "\n")
        return lines(top, hidden, finishers, footer)
    found = fitted(_found(board), room_beside(top, footer, hidden))
    return lines(top, found, hidden, footer)


def board_pages(board: Board, *, by_rows: bool) -> list[str]:
    """The whole board, in as many messages as that takes."""
    link = link_to(board.delivery)
    if board.grid is None:
        return paged([heading(board), *_hidden(board), *_finishers(board), link])
    grid = row_by_row(board.grid, board.marked) if by_rows else [grid_block(board)]
    return paged([heading(board), *grid, *_found(board), *_hidden(board), link])


def heading(board: Board) -> str:
    round = board.round
    progress = progress_of(len(board.found), round)
    if round.mode is Mode.SOLO:
        progress = counts.words(round.word_count)
    parts = [title_of(round), progress]
    if round.ending:
        parts.append(
            pgettext("a round is", "void") if round.void else pgettext("a round is", "over")
        )
    elif board.closes_at:
        # Translators: Discord shows {when} like "in 3 hours".
        parts.append(_("ends {when}", when=moment(board.closes_at)))
    return " · ".join(parts)


def title_of(round: Round) -> str:
    if not round.day:
        return bold(round.title)
    # Translators: "daily" is the day's puzzle. {date} is like "6 Jan".
    return _("{title} · daily, {date}", title=bold(round.title), date=dated(round.day))


def progress_of(found: int, round: Round) -> str:
    # Translators: both are numbers of words.
    return _("{found} of {total} found", found=found, total=round.word_count)


def grid_block(board: Board) -> str:
    return drawn(board.grid, board.marked, board.round.language) if board.grid else ""


def drawn(grid: Grid, marked: Collection[Cell], language: str | None) -> str:
    note = keyboard_note(grid)
    return lines(fenced(labelled(grid, marked, language)), note and small(note))


def keyboard_note(grid: Grid) -> str:
    """For a grid in Cyrillic: what to type for the columns that have no look-alike."""
    first, last = "".join(grid.rows).strip(EMPTY)[:1], column_letter(grid.width)
    pairs = [f"{latin}={typed}" for typed, latin in CYRILLIC_STAND_INS.items() if latin <= last]
    if not (first and pairs and script_of(first) == "Cyrillic"):
        return ""
    return _("Columns on a Cyrillic keyboard: {pairs}", pairs=" ".join(pairs))


def row_by_row(grid: Grid, marked: Collection[Cell]) -> list[str]:
    """For screen readers, which would try to pronounce a row of the code block."""

    def spoken(row: int, column: int, letter: str) -> str:
        if letter == EMPTY:
            return pgettext("cell", "blank")
        return (
            pgettext("cell", "{letter} found", letter=letter) if (row, column) in marked else letter
        )

    return [
        _("Each row runs from column A to column {last}.", last=column_letter(grid.width)),
        *(
            _(
                "Row {row}: {cells}.",
                row=row,
                cells=", ".join(spoken(row, *cell) for cell in enumerate(letters, 1)),
            )
            for row, letters in enumerate(grid.rows, 1)
        ),
    ]


def link_to(delivery: Delivery | None) -> str:
    if delivery is None or delivery.message_id is None:
        return ""
    path = f"{delivery.guild_id}/{delivery.channel_id}/{delivery.message_id}"
    label = _("Go to the board")
    return f"[{label}](https://discord.com/channels/{path})"


def still_hidden(words: Sequence[HiddenWord]) -> list[str]:
    lengths = [word.length for word in words if not (word.text or word.clue)]
    return [
        # Translators: the words to find follow.
        *in_lines(_("Find:"), [plain(word.text) for word in words if word.text]),
        # Translators: {lengths} is like "4, 4, 7 letters".
        *([_("Still hidden: {lengths}", lengths=_lengths(lengths))] if lengths else []),
        *(f"• {plain(word.clue)} ({word.length})" for word in words if word.clue and not word.text),
    ]


def in_lines(label: str, texts: Sequence[str], each: int = 20) -> list[str]:
    """A long run of words as several lines, so that it can be cut or paged between them."""
    runs = [", ".join(texts[start : start + each]) for start in range(0, len(texts), each)]
    return [f"{label} {run}" for run in runs]


def each_length(lengths: Sequence[int]) -> str:
    # Translators: the last of {lengths}, such as "4, 4, 7", chooses the form.
    return ngettext(
        "{lengths} letter", "{lengths} letters", lengths[-1], lengths=", ".join(map(str, lengths))
    )


def _footer(board: Board, access: ChatAccess) -> str:
    round = board.round
    if round.mode is Mode.SOLO and access.page:
        return _("Press Play for a grid of your own. Your clock starts when you open it.")
    if round.mode is Mode.SOLO:
        return _("Press Play for a grid of your own. That starts your clock.")
    if not round.mode.is_daily:
        return how_to_guess(round, access)
    if not board.hidden:
        return _("The channel has found them all. Press My grid: every word still counts there.")
    return how_to_guess(round, access) + " " + _("Came late? Every word still counts on My grid.")


def _found(board: Board) -> list[str]:
    """Latecomers still have a daily's words to find, on My grid."""
    round = board.round
    hide = spoiler if round.mode.is_daily and not round.ending else str
    return [
        *(f"✅ {hide(bold(word.text))} {player(*word.finder)}" for word in board.found),
        *(f"⭐ {word.text} {player(*word.finder)}" for word in board.bonuses),
    ]


def _finishers(board: Board) -> list[str]:
    if not board.finished:
        return [] if board.round.ending else [_("Nobody has finished yet.")]
    others = board.finished - len(board.finishers)
    return [
        # Translators: so many players. The fastest follow.
        ngettext("⏱️ {count:,} finished:", "⏱️ {count:,} finished:", board.finished),
        *(
            f"**{place}.** {player(*one.player)} · {duration(one.seconds)}"
            for place, one in enumerate(board.finishers, 1)
        ),
        *([_(AND_MORE, count=others)] if others else []),
    ]


def _hidden(board: Board) -> list[str]:
    round = board.round
    if round.ending:
        # Translators: the words that nobody found on the channel's grid follow.
        label = _("Words:") if round.mode is Mode.SOLO else _("Not revealed:")
        return in_lines(label, [plain(word.text) for word in board.hidden])
    if round.mode is Mode.SOLO:
        # Translators: {lengths} is like "4, 4, 7 letters".
        return [_("To find: {lengths}", lengths=_lengths([word.length for word in board.hidden]))]
    return still_hidden(board.hidden)


def _lengths(lengths: Sequence[int]) -> str:
    if len(lengths) <= MOST_LENGTHS_ONE_BY_ONE:
        return each_length(lengths)
    # Translators: so many words have {count} letters each.
    return ", ".join(
        ngettext("{words} of {count} letter", "{words} of {count} letters", length, words=words)
        for length, words in Counter(lengths).items()
    )


def board_held_up() -> str:
    return _("Its board is held up; /wordsearch grid shows it meanwhile.")
