"""Private answers to a player: verdicts, hints, and their own grid."""

from collections.abc import Sequence
from typing import assert_never

from gridhunt.bot.chat.wording.board import in_lines, row_by_row, still_hidden, title_of
from gridhunt.bot.chat.wording.refusals import refusal_text
from gridhunt.bot.chat.wording.text import (
    bold,
    counted,
    fenced,
    fitted,
    lines,
    paged,
    plain,
    room_beside,
    small,
)
from gridhunt.bot.model.guesses import Judgement, Verdict
from gridhunt.bot.model.limits import MOST_MISSES
from gridhunt.bot.model.refusals.playing import UnreadableGuess
from gridhunt.bot.model.rounds import Round
from gridhunt.bot.model.views import Hint, OwnGrid
from gridhunt.engine.rendering import labelled

REACTIONS = {
    Verdict.FOUND: "✅",
    Verdict.REVEALED: "✅",
    Verdict.BONUS: "⭐",
    Verdict.TAKEN: "🔁",
    Verdict.REPEAT: "🔁",
    Verdict.THROTTLED: "⏳",
}
ASK_TO_FORGET = (
    "Erase your guesses, finds, rank and streak in this server? That cannot be undone. "
    "Messages already in the channel stay."
)
FORGOTTEN = "Done. I keep nothing about you in this server, until you play again."

_DIRECTIONS = {
    "n": "up", "ne": "up and right", "e": "right", "se": "down and right",
    "s": "down", "sw": "down and left", "w": "left", "nw": "up and left",
}  # fmt: skip


def verdicts(round: Round, judgements: Sequence[Judgement]) -> list[str]:
    return list(dict.fromkeys(_verdict(round, judgement) for judgement in judgements))


def _verdict(round: Round, judgement: Judgement) -> str:
    guess, word = judgement.guess.text, bold(judgement.text)
    if judgement.is_unreadable:
        return plain(refusal_text(UnreadableGuess(guess)))
    match judgement.verdict:
        case Verdict.FOUND:
            return f"✅ {word}" + (", and you were first!" if judgement.reveals is not None else "")
        case Verdict.REVEALED:
            return f"✅ You had {word} already, and now the first for it too."
        case Verdict.BONUS:
            return f"⭐ {word} is a bonus word!"
        case Verdict.TAKEN:
            on_own_grid = round.mode.is_daily and not judgement.is_bonus
            return f"🔁 {word} is taken." + (" Send its cells on My grid." if on_own_grid else "")
        case Verdict.REPEAT:
            return f"🔁 You already have {word}."
        case Verdict.UNPROVEN:
            return f"You were given {word}, so send its first and last cell, like B1 E1."
        case Verdict.MISS | Verdict.FORGOTTEN:
            return f"{plain(guess)} is a miss."
        case Verdict.THROTTLED:
            return f"⏳ {MOST_MISSES} misses in a minute. Wait a little, then send it again."
        case _:
            assert_never(judgement.verdict)


def hint_text(hint: Hint) -> str:
    subject = bold(hint.name) if hint.name else f"A word of {hint.length} letters"
    start = [
        f"with **{hint.letter}**" if hint.letter and not hint.name else "",
        f"in row **{hint.row}**" if hint.row else "",
        f"in column **{chr(ord('A') + hint.column - 1)}**" if hint.column else "",
    ]
    told = ", ".join(filter(None, start))
    runs = f", and runs **{_DIRECTIONS[hint.direction]}**" if hint.direction else ""
    where = "your own grid" if hint.own_grid else "the channel's grid"
    left = f"{counted(hint.left, 'hint')} left." if hint.is_new else "That was your last hint."
    fact = f"starts {told}{runs}" if told else "is still to be found"
    return lines(f"💡 {subject} {fact}.", small(f"On {where}. {left}"))


def own_grid_text(own: OwnGrid, news: Sequence[str], link: str) -> str:
    """One message, so that it can be updated in place. `news` is about the last guesses."""
    grid = fenced(labelled(own.grid, own.marked, own.round.language))
    top = lines(_own_heading(own), grid)
    footer = lines(_own_footer(own), link)
    said = fitted(news, room_beside(top, footer) // 2, "\n")
    words = fitted(_own_words(own), room_beside(top, footer, said), "\n", ": see Row by row")
    return lines(top, said, words, footer)


def own_grid_rows(own: OwnGrid) -> list[str]:
    return paged([_own_heading(own), *row_by_row(own.grid, own.marked), *_own_words(own)])


def result_to_share(own: OwnGrid) -> str:
    """No word and no cell: one square a find, in the order of finding."""
    squares = "".join("🟨" if word.hinted else "🟦" if word.first else "🟩" for word in own.found)
    hints = counted(own.hints_used, "hint") if own.hints_used else "no hints"
    score = f"All {len(own.found)} words in {_duration(own.seconds or 0)} · {hints}"
    return lines(title_of(own.round), score, squares)


def _own_heading(own: OwnGrid) -> str:
    return f"My grid · {bold(own.round.title)} · {len(own.found)} of {own.round.word_count} found"


def _own_footer(own: OwnGrid) -> str:
    if not own.hidden:
        return lines("🏁 You finished! Your result gives nothing away:", result_to_share(own))
    return small("Only you have this layout. Send each word's first and last cell (B1 E1).")


def _own_words(own: OwnGrid) -> list[str]:
    found = in_lines("✅", [plain(word.text) for word in own.found])
    return [*still_hidden(own.hidden), *found]


def _duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60} h {minutes % 60} min" if minutes >= 60 else f"{minutes}:{rest:02}"
