"""What moderators are told about their word lists."""

from collections.abc import Sequence
from dataclasses import dataclass

from gridhunt.bot.chat.wording.refusals import refusal_text
from gridhunt.bot.chat.wording.text import (
    MESSAGE_LIMIT,
    bold,
    counted,
    fenced,
    fitted,
    lines,
    paged,
    plain,
    room_beside,
    size_of,
    small,
)
from gridhunt.bot.model.lists import Queued, WordList
from gridhunt.bot.model.rounds import Round
from gridhunt.engine import Entry, Puzzle
from gridhunt.engine.errors import Problem
from gridhunt.engine.lists import Reading
from gridhunt.engine.problems import quoted
from gridhunt.engine.rendering import labelled
from gridhunt.engine.words import LANGUAGES

CANCELLED = "Cancelled. Nothing was changed."
_SEE_FILE = ": see the file"


@dataclass(frozen=True, slots=True)
class Report:
    """A message, and the whole story as a text file when the message cannot hold it."""

    text: str
    file: str | None = None


def list_added(word_list: WordList, notes: Sequence[str], sample: Puzzle) -> Report:
    share = ""
    if len(sample.entries) < len(word_list.entries):
        share = (
            f" Each round deals about {len(sample.entries)}, with no repeats until all are used."
        )
    top = f"Saved {_summary(word_list)}.{share}"
    bottom = lines(
        "A sample grid; real rounds get other layouts:",
        fenced(labelled(sample.grid)),
        small("Play it with /wordsearch start, or keep it for the daily with list queue."),
    )
    return _report(top, bottom, notes, word_list.entries)


def secret_left_out(problem: Problem) -> str:
    return f"The secret is left out. {refusal_text(problem)}"


def nothing_usable(reading: Reading) -> Report:
    top = "I found no word that I can use, so nothing was saved. Put one on each line."
    return _report(top, "", notes_on(reading), ())


def list_shown(word_list: WordList) -> Report:
    secret = f"Secret: {plain(word_list.secret)}" if word_list.secret else ""
    top = lines(_summary(word_list), secret)
    entries = [_as_typed(entry) for entry in word_list.entries]
    separator = "\n• " if any(entry.clue for entry in word_list.entries) else ", "
    whole = top + ("\n" if separator == ", " else separator) + separator.join(map(plain, entries))
    if size_of(whole) <= MESSAGE_LIMIT:
        return Report(whole)
    return Report(lines(top, "Its words are in the file."), lines(*entries))


def custom_started(
    round: Round, absent: Sequence[Entry], notes: Sequence[str], link: str
) -> Report:
    top = f"Started on your grid, which hides {round.word_count} of your words. {link}"
    heading = f"Not in the grid ({len(absent):,}): "
    return _report(top, "", notes, absent, heading)


def all_lists(names: Sequence[str], queue: Sequence[Queued]) -> list[str]:
    if not names:
        return ["This server has no lists yet. Add one with /wordsearch-admin list add."]
    return paged(
        [f"**{counted(len(names), 'list')}**", *(f"• {plain(n)}" for n in names), queue_line(queue)]
    )


def queue_line(queue: Sequence[Queued]) -> str:
    if not queue:
        return "The queue is empty, so the daily uses bundled themes."
    items = [bold(queued.name) + (f" on {queued.day}" if queued.day else "") for queued in queue]
    return f"Queue: {fitted(items, 1000, ', ')}"


def list_queued(queued: Queued, queue: Sequence[Queued], *, has_daily: bool) -> str:
    when = f" for {queued.day:%A} {queued.day}" if queued.day else ""
    idle = "" if has_daily else "No channel has a daily yet. Use /wordsearch-admin daily on."
    return lines(f"Queued {bold(queued.name)}{when}.", queue_line(queue), idle)


def ask_to_replace(old: WordList, new: WordList) -> str:
    return (
        f"There is already {_summary(old)}. Replace it with these "
        f"{counted(len(new.entries), 'word')}? Open rounds and scores are not affected."
    )


def ask_to_remove(word_list: WordList) -> str:
    return f"Remove {_summary(word_list)}? Open rounds and scores are not affected."


def notes_on(reading: Reading) -> list[str]:
    skipped = [f"Skipped line {s.line}: {quoted(s.text)} {s.reason}." for s in reading.skipped]
    return [*skipped, *reading.remarks]


def _report(
    top: str, bottom: str, notes: Sequence[str], entries: Sequence[Entry], heading: str = "Read: "
) -> Report:
    """Notes come before words when space runs out: they are what a moderator must act on."""
    notes_shown = [f"⚠️ {plain(note)}" for note in notes]
    words_shown = [plain(entry.text) for entry in entries]
    said = fitted(notes_shown, room_beside(top, bottom) * 2 // 3, "\n", _SEE_FILE)
    words = fitted(words_shown, room_beside(top, bottom, said, heading), ", ", _SEE_FILE)
    text = lines(top, words and heading + words, said, bottom)
    if said == lines(*notes_shown) and words == ", ".join(words_shown):
        return Report(text)
    return Report(text, lines(*notes, heading if entries else "", *map(_as_typed, entries)))


def _summary(word_list: WordList) -> str:
    parts = [counted(len(word_list.entries), "word")]
    if clues := sum(bool(entry.clue) for entry in word_list.entries):
        parts.append(counted(clues, "clue"))
    if word_list.language:
        parts.append(LANGUAGES[word_list.language])
    return f"{bold(word_list.name)} ({', '.join(parts)})"


def _as_typed(entry: Entry) -> str:
    return f"{entry.text} = {entry.clue}" if entry.clue else entry.text
