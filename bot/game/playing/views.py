"""Makes the views, from what is committed. Whatever a front end learns of a word passes here."""

from collections.abc import Container

from gridhunt.bot.game.judging.judge import clearest_place, text_of
from gridhunt.bot.game.standings.leaderboards import podium_of
from gridhunt.bot.model.finds import Reveal
from gridhunt.bot.model.players import Layout
from gridhunt.bot.model.rounds import Round, Show
from gridhunt.bot.model.views import Board, FoundWord, HiddenWord, OwnGrid, Player, Recap
from gridhunt.bot.store import boards, finds, names, players, rounds
from gridhunt.bot.store.database.sql import Reader
from gridhunt.engine import Puzzle


async def board_of(db: Reader, round_id: int) -> Board | None:
    # The revision is read first: a board may then be newer than it says, but never older.
    delivery = await boards.of_round(db, round_id)
    round = await rounds.by_id(db, round_id)
    answers = (await rounds.answers_of(db, [round_id])).get(round_id)
    if delivery is None or round is None or answers is None:
        return None
    puzzle, reveals = answers.puzzle, await finds.reveals_in(db, [round_id])
    finders = await names.of_players(db, round.guild_id, {reveal.user_id for reveal in reveals})

    def shown(reveal: Reveal) -> FoundWord:
        word, who = reveal.word, reveal.user_id
        place = (answers.bonus if reveal.bonus else puzzle.key)[word][reveal.place]
        return FoundWord(word, text_of(puzzle, word), place, Player(who, finders.get(who or 0, "")))

    found = tuple(shown(reveal) for reveal in reveals if not reveal.bonus)
    bonuses = tuple(shown(reveal) for reveal in reveals if reveal.bonus)
    hidden = _hidden(round, puzzle, {one.word for one in found}, named=())
    return Board(round, delivery, puzzle.grid, found, bonuses, hidden)


async def own_grid_of(db: Reader, round: Round, user_id: int, layout: Layout) -> OwnGrid:
    puzzle, own_finds = layout.puzzle, await finds.by_player(db, round.id, user_id)
    firsts = {r.word: r.user_id for r in await finds.reveals_in(db, [round.id]) if not r.bonus}
    hinted = [hint.word for hint in await players.hints_of(db, round.id, user_id)]
    found = tuple(
        FoundWord(
            word,
            text_of(puzzle, word),
            puzzle.key[word][clearest_place(puzzle, word)],
            first=firsts.get(word) == user_id,
            hinted=word in hinted,
        )
        for word in (find.word for find in own_finds)
    )
    hidden = _hidden(round, puzzle, {one.word for one in found}, named=firsts)
    seconds = None
    if not hidden:
        seconds = own_finds[-1].found_at - min(layout.opened_at, own_finds[0].found_at)
    return OwnGrid(round, puzzle.grid, found, hidden, len(hinted), seconds)


async def recap_of(db: Reader, round_id: int) -> Recap | None:
    board = await board_of(db, round_id)
    if board is None or board.round.ending is None:
        return None
    answers = (await rounds.answers_of(db, [round_id]))[round_id]
    return Recap(board, answers.puzzle, answers.secret, await podium_of(db, board.round))


def _hidden(
    round: Round, puzzle: Puzzle, found: Container[str], named: Container[str]
) -> tuple[HiddenWord, ...]:
    all_named = round.ending is not None or round.show is Show.WORDS
    words = [
        HiddenWord(
            len(entry.word),
            entry.text if all_named or entry.word in named else "",
            entry.clue if round.show is Show.CLUES else "",
        )
        for entry in puzzle.entries
        if entry.word not in found
    ]
    if round.ending is None:  # A list's own order, often the alphabet's, would be a clue.
        words.sort(key=lambda word: (word.length, word.clue))
    return tuple(words)
