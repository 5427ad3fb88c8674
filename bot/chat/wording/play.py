"""Private answers to a player: verdicts, hints, and their own grid."""

from collections.abc import Sequence
from typing import assert_never

from gridhunt.bot.chat.wording import counts
from gridhunt.bot.chat.wording.board import (
    drawn,
    in_lines,
    progress_of,
    row_by_row,
    still_hidden,
    title_of,
)
from gridhunt.bot.chat.wording.refusals import refusal_text
from gridhunt.bot.chat.wording.text import (
    bold,
    fitted,
    lines,
    moment,
    paged,
    plain,
    room_beside,
    small,
)
from gridhunt.bot.model.columns import column_letter
from gridhunt.bot.model.guesses import Judgement, Verdict
from gridhunt.bot.model.limits import HINT_SECONDS, MOST_MISSES
from gridhunt.bot.model.refusals.playing import UnreadableGuess
from gridhunt.bot.model.rounds import Mode, Round
from gridhunt.bot.model.stopwatch import duration
from gridhunt.bot.model.views import Hint, OwnGrid
from gridhunt.engine.translation import N_, _, ngettext, pgettext

REACTIONS = {
    Verdict.FOUND: "✅",
    Verdict.REVEALED: "✅",
    Verdict.BONUS: "⭐",
    Verdict.TAKEN: "🔁",
    Verdict.REPEAT: "🔁",
    Verdict.THROTTLED: "⏳",
}

_SEE_ROWS = N_("…and {count:,} more: see Row by row")
# Translators: these stand for {direction} in a hint.
_DIRECTIONS = {
    "n": N_("up"),
    "ne": N_("up and right"),
    "e": N_("right"),
    "se": N_("down and right"),
    "s": N_("down"),
    "sw": N_("down and left"),
    "w": N_("left"),
    "nw": N_("up and left"),
}


def verdicts(round: Round, judgements: Sequence[Judgement]) -> list[str]:
    return list(dict.fromkeys(_verdict(round, judgement) for judgement in judgements))


def _verdict(round: Round, judgement: Judgement) -> str:
    guess, word = judgement.guess.text, bold(judgement.text)
    if judgement.is_unreadable:
        return plain(refusal_text(UnreadableGuess(guess)))
    match judgement.verdict:
        case Verdict.FOUND:
            if judgement.reveals is None:
                return f"✅ {word}"
            return _("✅ {word}, and you were first!", word=word)
        case Verdict.REVEALED:
            return _("✅ You had {word} already, and now the first for it too.", word=word)
        case Verdict.BONUS:
            return _("⭐ {word} is a bonus word!", word=word)
        case Verdict.TAKEN if round.mode.is_daily and not judgement.is_bonus:
            return _("🔁 {word} is taken. Send its cells on My grid.", word=word)
        case Verdict.TAKEN:
            return _("🔁 {word} is taken.", word=word)
        case Verdict.REPEAT:
            return _("🔁 You already have {word}.", word=word)
        case Verdict.UNPROVEN if round.mode is Mode.SOLO:
            return _(
                "In a solo daily I never confirm a name, since it could be passed on. "
                "Send the word's first and last cell, like B1 E1."
            )
        case Verdict.UNPROVEN:
            return _(
                "You were given {word}, so send its first and last cell, like B1 E1.", word=word
            )
        case Verdict.MISS | Verdict.FORGOTTEN:
            return _("{guess} is a miss.", guess=plain(guess))
        case Verdict.THROTTLED:
            return _(
                "⏳ {most} misses in a minute. Wait a little, then send it again.", most=MOST_MISSES
            )
        case _:
            assert_never(judgement.verdict)


def hint_text(round: Round, hint: Hint) -> str:
    if not hint.is_new:
        left = _("That was your last hint.")
    else:
        left = ngettext("{count} hint left.", "{count} hints left.", hint.left)
    if round.mode is Mode.SOLO and hint.is_new:
        # Translators: a hint added this to the player's time.
        note = _("That added {seconds} s.", seconds=HINT_SECONDS)
    else:
        note = _("On your own grid.") if hint.own_grid else _("On the channel's grid.")
    told = _told_of_name(bold(hint.name), hint) if hint.name else _told_of_length(hint)
    return lines(f"💡 {told}", small(f"{note} {left}"))


def _told_of_name(word: str, hint: Hint) -> str:
    if not hint.row:
        return _("{word} is still to be found.", word=word)
    if not hint.column:
        return _("{word} starts in row **{row}**.", word=word, row=hint.row)
    column = column_letter(hint.column)
    if not hint.direction:
        return _(
            "{word} starts in row **{row}**, in column **{column}**.",
            word=word,
            row=hint.row,
            column=column,
        )
    return _(
        "{word} starts in row **{row}**, in column **{column}**, and runs **{direction}**.",
        word=word,
        row=hint.row,
        column=column,
        direction=_(_DIRECTIONS[hint.direction]),
    )


def _told_of_length(hint: Hint) -> str:
    length, letter = hint.length, hint.letter or "?"
    if not hint.row:
        return ngettext(
            "A word of {count} letter starts with **{letter}**.",
            "A word of {count} letters starts with **{letter}**.",
            length,
            letter=letter,
        )
    if not hint.column:
        return ngettext(
            "A word of {count} letter starts with **{letter}**, in row **{row}**.",
            "A word of {count} letters starts with **{letter}**, in row **{row}**.",
            length,
            letter=letter,
            row=hint.row,
        )
    column = column_letter(hint.column)
    return ngettext(
        "A word of {count} letter starts with **{letter}**, in row **{row}**, in column "
        "**{column}**.",
        "A word of {count} letters starts with **{letter}**, in row **{row}**, in column "
        "**{column}**.",
        length,
        letter=letter,
        row=hint.row,
        column=column,
    )


def own_grid_text(own: OwnGrid, news: Sequence[str], link: str) -> str:
    """One message, so that it can be updated in place. `news` is about the last guesses."""
    top = lines(_own_heading(own), own_grid_block(own))
    footer = lines(_own_footer(own), link)
    said = fitted(news, room_beside(top, footer) // 2, "\n")
    words = fitted(_own_words(own), room_beside(top, footer, said), "\n", _SEE_ROWS)
    return lines(top, said, words, footer)


def own_grid_block(own: OwnGrid) -> str:
    return drawn(own.grid, own.marked, own.round.language)


def own_grid_rows(own: OwnGrid) -> list[str]:
    return paged([_own_heading(own), *row_by_row(own.grid, own.marked), *_own_words(own)])


def result_to_share(own: OwnGrid) -> str:
    return lines(title_of(own.round), result_figures(own))


def result_figures(own: OwnGrid) -> str:
    """No word and no cell: one square a find, in the order of finding."""
    squares = "".join("🟨" if word.hinted else "🟦" if word.first else "🟩" for word in own.found)
    facts = [
        all_found(len(own.found), own.seconds),
        counts.hints(own.hints_used) if own.hints_used else _("no hints"),
        f"🔥 {counts.days(own.streak)}" if own.streak else "",
        _("not ranked") if own.insider else "",
    ]
    return lines(" · ".join(filter(None, facts)), squares)


def all_found(count: int, seconds: float | None) -> str:
    if seconds is None:
        # Translators: a player found them all.
        return ngettext("All {count} word", "All {count} words", count)
    # Translators: a player found them all. {time} is like "3:07".
    return ngettext(
        "All {count} word in {time}", "All {count} words in {time}", count, time=duration(seconds)
    )


def _own_heading(own: OwnGrid) -> str:
    return " · ".join(
        [
            pgettext("button", "My grid"),
            bold(own.round.title),
            progress_of(len(own.found), own.round),
        ]
    )


def _own_footer(own: OwnGrid) -> str:
    if not own.hidden:
        return lines(_("🏁 You finished! Your result gives nothing away:"), result_to_share(own))
    # Translators: Discord shows {when} like "2 minutes ago".
    clock = _("⏱️ Your clock started {when}.", when=moment(own.opened_at))
    return lines(
        clock if own.round.mode is Mode.SOLO else "",
        small(_("Only you have this layout. Send each word's first and last cell (B1 E1).")),
        small(_("You have seen this list, so you keep your streak but are not ranked."))
        if own.insider
        else "",
    )


def _own_words(own: OwnGrid) -> list[str]:
    found = in_lines("✅", [plain(word.text) for word in own.found])
    return [*still_hidden(own.hidden), *found]


def ask_to_forget() -> str:
    return _(
        "Erase your guesses, finds, rank and streak in this server? That cannot be undone. "
        "Messages already in the channel stay."
    )


def forgotten() -> str:
    return _(
        "Done. Your guesses and scores in this server are erased. "
        "In a round that is still open, your grid, clock and used hints stay as they are."
    )


def hint_costs() -> str:
    return _("A hint adds {seconds} s to your time. Take one?", seconds=HINT_SECONDS)


def link_text(round: Round) -> str:
    if round.mode is Mode.SOLO:
        how = _("Drag across the words. Your clock starts when you first open your grid.")
    else:
        how = _("Drag across the words. What you find there counts here too.")
    return lines(
        title_of(round), how, small(_("This link is yours alone. Whoever has it plays as you."))
    )
