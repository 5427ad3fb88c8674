"""Makes the views, from what is committed. Whatever a front end learns of a word passes here."""

from collections.abc import Container, Sequence
from dataclasses import replace

from gridhunt.bot.game.dailies.calendar import next_puzzle
from gridhunt.bot.game.judging.places import clearest_place, text_of
from gridhunt.bot.game.playing.hints import hint_from
from gridhunt.bot.game.standings.leaderboards import podium_of
from gridhunt.bot.game.standings.periods import round_key
from gridhunt.bot.game.standings.streaks import streaks_of
from gridhunt.bot.game.standings.summary import summary_of
from gridhunt.bot.model.finds import Reveal
from gridhunt.bot.model.players import GivenHint, Layout, Player
from gridhunt.bot.model.rounds import Mode, Round, Show
from gridhunt.bot.model.views import Board, FoundWord, HiddenWord, Hint, OwnGrid, Recap
from gridhunt.bot.store import finds, names, players, rounds, schedules
from gridhunt.bot.store.channels import boards
from gridhunt.bot.store.database.sql import Reader
from gridhunt.bot.store.standings import times, unranked
from gridhunt.engine import Puzzle

MOST_FINISHERS = 15


async def board_of(db: Reader, round_id: int, now: float) -> Board | None:
    # The revision is read first: a board may then be newer than it says, but never older.
    delivery = await boards.of_round(db, round_id)
    round = await rounds.by_id(db, round_id)
    answers = (await rounds.answers_of(db, [round_id])).get(round_id)
    if delivery is None or round is None or answers is None:
        return None
    puzzle, closes_at = answers.puzzle, await _closing_time(db, round, now)
    if round.mode is Mode.SOLO:
        # Words and clues wait for the player's clock to start.
        hidden = _hidden(replace(round, show=Show.LENGTHS), puzzle, found=())
        finishers = await times.fastest(db, round, MOST_FINISHERS)
        return Board(round, delivery, closes_at, None, (), (), hidden, *finishers)
    reveals = await finds.reveals_in(db, [round_id])
    finders = await names.of_players(db, round.guild_id, {reveal.user_id for reveal in reveals})
    excluded = (await unranked.excluded(db, [round.guild_id])).get(round.guild_id, ())
    clues, texts = _clues(round, puzzle), {entry.word: entry.text for entry in puzzle.entries}

    def shown(reveal: Reveal) -> FoundWord:
        word, who = reveal.word, None if reveal.user_id in excluded else reveal.user_id
        place = (answers.bonus if reveal.bonus else puzzle.key)[word][reveal.place]
        finder = Player(who, finders.get(who or 0, ""))
        return FoundWord(
            word, texts.get(word, word.lower()), place, finder, clue=clues.get(word, "")
        )

    found = tuple(shown(reveal) for reveal in reveals if not reveal.bonus)
    bonuses = tuple(shown(reveal) for reveal in reveals if reveal.bonus)
    hidden = _hidden(round, puzzle, {one.word for one in found})
    return Board(round, delivery, closes_at, puzzle.grid, found, bonuses, hidden)


async def own_grid_of(db: Reader, round: Round, user_id: int, layout: Layout) -> OwnGrid:
    puzzle, own_finds = layout.puzzle, await finds.by_player(db, round.id, user_id)
    firsts = {r.word for r in await finds.reveals_in(db, [round.id]) if r.user_id == user_id}
    hinted = [hint.word for hint in await players.hints_of(db, round.id, user_id)]
    clues = _clues(round, puzzle)
    found = tuple(
        FoundWord(
            word,
            text_of(puzzle, word),
            puzzle.key[word][clearest_place(puzzle, word)],
            first=word in firsts,
            hinted=word in hinted,
            clue=clues.get(word, ""),
        )
        for word in (find.word for find in own_finds)
    )
    hidden = _hidden(round, puzzle, {one.word for one in found})
    insider = (round.id, user_id) in await unranked.insiders(db, [round.id])
    seconds, streak = None, 0
    if not hidden:
        streak, _ = await streaks_of(db, round.guild_id, user_id)
        for time in await times.in_round(db, round.id, [user_id]):
            seconds = time.milliseconds / 1000
    return OwnGrid(
        round, puzzle.grid, found, hidden, len(hinted), layout.opened_at, insider, seconds, streak
    )


async def standing_hint(
    db: Reader, round: Round, user_id: int, layout: Layout | None, given: Sequence[GivenHint]
) -> Hint | None:
    """The latest hint for this layout, or else the channel's grid, unless its word is found."""
    latest = next((hint for hint in reversed(given) if hint.own_grid == bool(layout)), None)
    if latest is None or round.ending:
        return None
    found = {find.word for find in await finds.by_player(db, round.id, user_id)}
    if layout:
        puzzle = layout.puzzle
    else:
        found |= {reveal.word for reveal in await finds.reveals_in(db, [round.id])}
        puzzle = (await rounds.answers_of(db, [round.id]))[round.id].puzzle
    if latest.word in found:
        return None
    latest_last = sorted(given, key=lambda hint: hint is latest)
    return hint_from(puzzle, round.show is Show.WORDS, latest_last, is_new=False)


async def recap_of(db: Reader, round_id: int, now: float) -> Recap | None:
    board = await board_of(db, round_id, now)
    if board is None or board.round.ending is None:
        return None
    round, answers = board.round, (await rounds.answers_of(db, [round_id]))[round_id]
    podium = await podium_of(db, round.guild_id, round_key(round.id))
    has_summary = round.mode.is_daily and not round.void
    summary = await summary_of(db, round, answers.puzzle) if has_summary else None
    return Recap(board, answers.puzzle, answers.secret, podium, summary)


async def _closing_time(db: Reader, round: Round, now: float) -> float | None:
    """At its limit, or when the channel's next daily takes its place."""
    schedule = None if round.ending else await schedules.of_channel(db, round.channel_id)
    next_daily = next_puzzle(schedule, now)[1] if schedule else None
    return min(filter(None, (round.ends_at, next_daily)), default=None)


def _clues(round: Round, puzzle: Puzzle) -> dict[str, str]:
    return {entry.word: entry.clue for entry in puzzle.entries if round.show is Show.CLUES}


def _hidden(round: Round, puzzle: Puzzle, found: Container[str]) -> tuple[HiddenWord, ...]:
    named = round.ending is not None or round.show is Show.WORDS
    words = [
        HiddenWord(
            len(entry.word),
            entry.text if named else "",
            entry.clue if round.show is Show.CLUES else "",
            puzzle.key[entry.word][clearest_place(puzzle, entry.word)] if round.ending else None,
        )
        for entry in puzzle.entries
        if entry.word not in found
    ]
    if round.ending is None:  # A list's own order, often the alphabet's, would be a clue.
        words.sort(key=lambda word: (word.length, word.clue))
    return tuple(words)
