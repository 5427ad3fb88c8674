"""Private answers to a player: verdicts, hints, and their own grid."""

from collections.abc import Sequence
from typing import assert_never

from gridhunt.bot.chat.wording.board import in_lines, row_by_row, still_hidden, title_of
from gridhunt.bot.chat.wording.refusals import refusal_text
from gridhunt.bot.chat.wording.text import (
    bold,
    counted,
    duration,
    fenced,
    fitted,
    lines,
    moment,
    paged,
    plain,
    room_beside,
    small,
)
from gridhunt.bot.model.guesses import Judgement, Verdict
from gridhunt.bot.model.limits import HINT_SECONDS, MOST_MISSES
from gridhunt.bot.model.refusals.playing import UnreadableGuess
from gridhunt.bot.model.rounds import Mode, Round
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
FORGOTTEN = (
    "Done. Your guesses and scores in this server are erased. "
    "In a round that is still open, your grid, clock and used hints stay as they are."
)
HINT_COSTS = f"A hint adds {HINT_SECONDS} s to your time. Take one?"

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
        case Verdict.UNPROVEN if round.mode is Mode.SOLO:
            return (
                "In a solo daily I never confirm a name, since it could be passed on. "
                "Send the word's first and last cell, like B1 E1."
            )
        case Verdict.UNPROVEN:
            return f"You were given {word}, so send its first and last cell, like B1 E1."
        case Verdict.MISS | Verdict.FORGOTTEN:
            return f"{plain(guess)} is a miss."
        case Verdict.THROTTLED:
            return f"⏳ {MOST_MISSES} misses in a minute. Wait a little, then send it again."
        case _:
            assert_never(judgement.verdict)


def hint_text(round: Round, hint: Hint) -> str:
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
    note = f"On {where}. {left}"
    if round.mode is Mode.SOLO and hint.is_new:
        note = f"That added {HINT_SECONDS} s. {left}"
    return lines(f"💡 {subject} {fact}.", small(note))


def own_grid_text(own: OwnGrid, news: Sequence[str], link: str) -> str:
    """One message, so that it can be updated in place. `news` is about the last guesses."""
    top = lines(_own_heading(own), own_grid_block(own))
    footer = lines(_own_footer(own), link)
    said = fitted(news, room_beside(top, footer) // 2, "\n")
    words = fitted(_own_words(own), room_beside(top, footer, said), "\n", ": see Row by row")
    return lines(top, said, words, footer)


def own_grid_block(own: OwnGrid) -> str:
    return fenced(labelled(own.grid, own.marked, own.round.language))


def own_grid_rows(own: OwnGrid) -> list[str]:
    return paged([_own_heading(own), *row_by_row(own.grid, own.marked), *_own_words(own)])


def result_to_share(own: OwnGrid) -> str:
    """No word and no cell: one square a find, in the order of finding."""
    squares = "".join("🟨" if word.hinted else "🟦" if word.first else "🟩" for word in own.found)
    words = len(own.found)
    facts = [
        f"All {words} words"
        if own.seconds is None
        else f"All {words} words in {duration(own.seconds)}",
        counted(own.hints_used, "hint") if own.hints_used else "no hints",
        f"🔥 {counted(own.streak, 'day')}" if own.streak else "",
        "not ranked" if own.insider else "",
    ]
    return lines(title_of(own.round), " · ".join(filter(None, facts)), squares)


def _own_heading(own: OwnGrid) -> str:
    return f"My grid · {bold(own.round.title)} · {len(own.found)} of {own.round.word_count} found"


def _own_footer(own: OwnGrid) -> str:
    if not own.hidden:
        return lines("🏁 You finished! Your result gives nothing away:", result_to_share(own))
    clock = f"⏱️ Your clock started {moment(own.opened_at)}."
    return lines(
        clock if own.round.mode is Mode.SOLO else "",
        small("Only you have this layout. Send each word's first and last cell (B1 E1)."),
        small("You have seen this list, so you keep your streak but are not ranked.")
        if own.insider
        else "",
    )


def _own_words(own: OwnGrid) -> list[str]:
    found = in_lines("✅", [plain(word.text) for word in own.found])
    return [*still_hidden(own.hidden), *found]
