"""The demo's front end: turns typed lines into attempts, and outcomes into text."""

import itertools
from typing import assert_never

import click

from gridhunt.bot.game import Attempt, Board, Game, Judgement, Period, Setup, Verdict, WordList
from gridhunt.bot.game.guesses import guesses_in_chat
from gridhunt.bot.game.hints import Hint
from gridhunt.bot.game.rounds import MOST_MINUTES
from gridhunt.engine import BadInput
from gridhunt.engine.rendering import key_grid, labelled

SERVER = CHANNEL = 1
HOW_TO = """Type a word you see, or its first and last cell (B1 E1).
Play as someone else with "name: guess". Also /hint, /grid, /top and /quit."""


class Terminal:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._round_id = 0
        self._players = ["you"]  # A player's id is their place here, counted from 1.
        self._ids = itertools.count(1)

    @property
    def is_playing(self) -> bool:
        return self._game.open_rounds.glance(CHANNEL) is not None

    async def start(self, word_list: WordList | None, seed: int | None) -> None:
        if word_list:
            await self._game.library.add(SERVER, word_list)
        setup = Setup(guild_id=SERVER, channel_id=CHANNEL, seed=seed)
        name = word_list.name if word_list else None
        round = await self._game.rounds.start(setup, name, MOST_MINUTES)
        self._round_id = round.id
        await self._show_board()
        click.echo(HOW_TO)

    async def take(self, line: str) -> None:
        name, colon, rest = line.partition(": ")
        player = self._player(name.strip() if colon else "you")
        text = rest.strip() if colon else line
        try:
            if text == "/hint":
                click.echo(_hint(await self._game.private.hint(CHANNEL, player)))
            elif text == "/grid":
                await self._show_board()
            elif text == "/top":
                await self._show_leaderboard()
            elif text:
                await self._guess(player, text)
        except BadInput as error:
            click.echo(error)

    async def finish(self) -> None:
        if self.is_playing:
            await self._game.rounds.stop(CHANNEL)
        board = await self._board()
        puzzle = board.round.puzzle
        missed = [entry.text for entry in puzzle.entries if entry.word not in board.firsts]
        click.echo(f"\nThe key:\n{labelled(key_grid(puzzle))}")
        click.echo(f"Not found: {', '.join(missed)}" if missed else "Every word found!")
        await self._show_leaderboard()

    async def _guess(self, player: int, text: str) -> None:
        play = self._game.open_rounds.glance(CHANNEL)
        guesses = guesses_in_chat(text, play.phrases if play else ())
        if not guesses:
            click.echo(f"That is not a guess. {HOW_TO}")
            return
        attempt = Attempt(next(self._ids), CHANNEL, player, self._game.clock.now(), guesses)
        judgements = await self._game.referee.judge(attempt)
        for guess, judgement in zip(guesses, judgements, strict=True):
            click.echo(_verdict(guess.text, judgement))
        if self.is_playing and any(one.verdict is Verdict.FOUND for one in judgements):
            await self._show_board()

    async def _show_board(self) -> None:
        board = await self._board()
        round, key = board.round, board.round.puzzle.key
        hidden = sorted(len(word) for word in key if word not in board.firsts)
        click.echo(f"\n{round.title} · {len(board.firsts)} of {len(key)} found")
        click.echo(labelled(round.puzzle.grid, board.marked, round.language))
        click.echo(f"Still hidden: {', '.join(map(str, hidden))} letters")

    async def _show_leaderboard(self) -> None:
        top = await self._game.standings.top(SERVER, CHANNEL, 1, Period.ALL)
        click.echo("\nLeaderboard" if top.rows else "\nLeaderboard: nobody has found a word.")
        for row in top.rows:
            points = f"words {row.words}, firsts {row.firsts}, bonus {row.bonuses}"
            click.echo(f"{row.rank}. {self._players[row.user_id - 1]}: {points}")

    async def _board(self) -> Board:
        board = await self._game.boards.of_round(self._round_id)
        if board is None:
            raise BadInput("The demo's temporary database is gone. Start it again.")
        return board

    def _player(self, name: str) -> int:
        if name not in self._players:
            self._players.append(name)
        return self._players.index(name) + 1


def _verdict(guess: str, judgement: Judgement) -> str:
    match judgement.verdict:
        case Verdict.FOUND | Verdict.REVEALED:
            return f"✅ {judgement.word}"
        case Verdict.BONUS:
            return f"⭐ {judgement.word} is a bonus word."
        case Verdict.TAKEN | Verdict.REPEAT:
            return f"🔁 {judgement.word} is already taken."
        case Verdict.THROTTLED:
            return "⏳ Ten misses in a minute. Wait a little."
        case Verdict.MISS | Verdict.UNPROVEN | Verdict.FORGOTTEN:
            return f"{guess} is a miss."
        case _:
            assert_never(judgement.verdict)


def _hint(hint: Hint) -> str:
    row = f" in row {hint.row}" if hint.row else ""
    column = f", column {chr(ord('A') + hint.column - 1)}" if hint.column else ""
    return f"💡 A word of {hint.length} letters starts with {hint.letter}{row}{column}."
