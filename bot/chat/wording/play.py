"""Private answers to a player: verdicts, hints, and their own grid."""

from collections.abc import Sequence
from typing import assert_never

from gridhunt.bot.chat.wording.board import in_lines, row_by_row, still_hidden, title_of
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
from gridhunt.bot.game import Attempt, Judgement, Round, Verdict
from gridhunt.bot.game.guesses import UNREADABLE, is_unreadable
from gridhunt.bot.game.hints import Hint
from gridhunt.bot.game.private_play import OwnGrid
from gridhunt.engine.rendering import labelled

REACTIONS = {
    Verdict.FOUND: "✅",
    Verdict.REVEALED: "✅",
    Verdict.BONUS: "⭐",
    Verdict.TAKEN: "🔁",
    Verdict.REPEAT: "🔁",
}
WAIT = "⏳"
ROUND_OVER = "That round is over. See /wordsearch grid, or start one with /wordsearch start."
STILL_WAITING = (
    "Your guess is in line, but not saved yet, so it does not count so far. "
    "Look at /wordsearch grid in a minute, and send it again if it is not there."
)
ASK_TO_FORGET = (
    "Erase your guesses, finds, rank and streak in this server? That cannot be undone. "
    "Messages already in the channel stay."
)
FORGOTTEN = "Done. I keep nothing about you in this server, until you play again."

_DIRECTIONS = {
    "n": "up", "ne": "up and right", "e": "right", "se": "down and right",
    "s": "down", "sw": "down and left", "w": "left", "nw": "up and left",
}  # fmt: skip


def verdicts(round: Round, attempt: Attempt, judgements: Sequence[Judgement]) -> list[str]:
    said = (
        f"“{plain(guess.text)}” {UNREADABLE}"
        if is_unreadable(guess)
        else _verdict(round, guess.text, judgement)
        for guess, judgement in zip(attempt.guesses, judgements, strict=True)
    )
    return list(dict.fromkeys(said))


def _verdict(round: Round, guess: str, judgement: Judgement) -> str:
    texts = (entry.text for entry in round.puzzle.entries if entry.word == judgement.word)
    word = bold(next(texts, judgement.word.lower()))
    match judgement.verdict:
        case Verdict.FOUND:
            return f"✅ {word}" + (", and you were first!" if judgement.reveals is not None else "")
        case Verdict.REVEALED:
            return f"✅ You had {word} already, and now the first for it too."
        case Verdict.BONUS:
            return f"⭐ {word} is a bonus word!"
        case Verdict.TAKEN:
            on_own_grid = round.day and judgement.word in round.puzzle.key
            return f"🔁 {word} is taken." + (" Send its cells on My grid." if on_own_grid else "")
        case Verdict.REPEAT:
            return f"🔁 You already have {word}."
        case Verdict.UNPROVEN:
            return f"You were given {word}, so send its first and last cell, like B1 E1."
        case Verdict.MISS | Verdict.FORGOTTEN:
            return f"{plain(guess)} is a miss."
        case Verdict.THROTTLED:
            return f"{WAIT} Ten misses in a minute. Wait a little, then send it again."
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
    grid = fenced(labelled(own.puzzle.grid, own.marked, own.round.language))
    top = lines(_own_heading(own), grid)
    footer = lines(_own_footer(own), link)
    said = fitted(news, room_beside(top, footer) // 2, "\n")
    words = fitted(_own_words(own), room_beside(top, footer, said), "\n", ": see Row by row")
    return lines(top, said, words, footer)


def own_grid_rows(own: OwnGrid) -> list[str]:
    return paged([_own_heading(own), *row_by_row(own.puzzle.grid, own.marked), *_own_words(own)])


def result_to_share(own: OwnGrid) -> str:
    """No word and no cell: one square a find, in the order of finding."""
    squares = "".join(
        "🟨" if word in own.hinted else "🟦" if word in own.firsts else "🟩" for word in own.found
    )
    hints = counted(len(own.hinted), "hint") if own.hinted else "no hints"
    score = f"All {len(own.found)} words in {_duration(own.seconds or 0)} · {hints}"
    return lines(title_of(own.round), score, squares)


def _own_heading(own: OwnGrid) -> str:
    return f"My grid · {bold(own.round.title)} · {len(own.found)} of {len(own.puzzle.key)} found"


def _own_footer(own: OwnGrid) -> str:
    if own.seconds is not None:
        return lines("🏁 You finished! Your result gives nothing away:", result_to_share(own))
    return small("Only you have this layout. Send each word's first and last cell (B1 E1).")


def _own_words(own: OwnGrid) -> list[str]:
    entries = own.puzzle.entries
    found = in_lines("✅", [plain(entry.text) for entry in entries if entry.word in own.found])
    missing = [entry for entry in entries if entry.word not in own.found]
    return [*still_hidden(missing, own.round.show, own.named), *found]


def _duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60} h {minutes % 60} min" if minutes >= 60 else f"{minutes}:{rest:02}"
