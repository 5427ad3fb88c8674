"""The demo's front end: turns typed lines into submissions, and outcomes into text."""

import itertools
from typing import assert_never

import click

from gridhunt.bot.chat.wording.board import each_length, keyboard_note, progress_of
from gridhunt.bot.chat.wording.play import all_found
from gridhunt.bot.chat.wording.refusals import refusal_text
from gridhunt.bot.chat.wording.text import lines
from gridhunt.bot.game import Game
from gridhunt.bot.model.columns import column_letter
from gridhunt.bot.model.guesses import Judgement, Submission, Verdict
from gridhunt.bot.model.limits import HINT_SECONDS, MOST_MISSES
from gridhunt.bot.model.rounds import Mode, Round
from gridhunt.bot.model.standings import Scope
from gridhunt.bot.model.stopwatch import duration
from gridhunt.bot.model.views import Board, Hint, OwnGrid
from gridhunt.engine import BadInput
from gridhunt.engine.rendering import key_grid, labelled
from gridhunt.engine.translation import _, ngettext, pgettext

SERVER = CHANNEL = 1


class Terminal:
    def __init__(self, game: Game, round: Round) -> None:
        self._game = game
        self._round = round
        self._players = [
            pgettext("player", "you")
        ]  # A player's id is their place here, counted from 1.
        self._ids = itertools.count(1)
        self._how_to = _how_to(round)
        self._unfinished = {1}  # Who has words left to find. On the channel's grid, all play as 1.

    @property
    def is_playing(self) -> bool:
        return bool(self._unfinished) and self._game.round_in(CHANNEL) is not None

    async def begin(self) -> None:
        await self._show_grid(1)
        click.echo(self._how_to)

    async def take(self, line: str) -> None:
        name, colon, rest = line.partition(": ")
        player = self._player(name.strip() if colon else self._players[0])
        text = rest.strip() if colon else line
        try:
            if text == "/hint":
                hint = await self._game.hint(self._round, player)
                click.echo(lines(_hint(hint), "" if hint.is_new else _("That was your last hint.")))
            elif text == "/grid":
                await self._show_grid(player)
            elif text == "/top":
                await self._show_leaderboard()
            elif text:
                await self._guess(player, text)
        except BadInput as error:
            click.echo(refusal_text(error.problem))

    async def finish(self) -> None:
        if self._game.round_in(CHANNEL):
            await self._game.moderation.stop(CHANNEL)
        if recap := await self._game.recap(self._round.id):
            missed = [word.text for word in recap.board.hidden]
            if self._round.mode is Mode.SOLO:
                click.echo("\n" + _("The words: {words}", words=", ".join(missed)))
            else:
                # Translators: the solved grid follows.
                click.echo("\n" + _("The key:") + "\n" + labelled(key_grid(recap.puzzle)))
                click.echo(
                    _("Not found: {words}", words=", ".join(missed))
                    if missed
                    else _("Every word found!")
                )
        await self._show_leaderboard()

    async def _guess(self, player: int, text: str) -> None:
        # A solo guess is answered as the form's is, since no channel reads along.
        typed, now = self._round.mode is not Mode.SOLO, self._game.clock.now()
        sent = Submission(next(self._ids), self._round.id, CHANNEL, player, now, text, typed)
        judgements = await self._game.guess(sent)
        chatter = _("That is not a guess.") + " " + self._how_to
        click.echo("\n".join(map(_verdict, judgements)) or chatter)
        if self.is_playing and any(one.verdict is Verdict.FOUND for one in judgements):
            await self._show_grid(player)

    async def _show_grid(self, player: int) -> None:
        round = self._round
        view: Board | OwnGrid | None
        if round.mode is Mode.SOLO:
            view = await self._game.own_grid(round, player)
        else:
            view, player = await self._game.board(round.id), 1
        if view is None or view.grid is None:
            return
        if view.hidden:
            self._unfinished.add(player)
            click.echo(f"\n{round.title} · {progress_of(len(view.found), round)}")
            click.echo(
                lines(labelled(view.grid, view.marked, round.language), keyboard_note(view.grid))
            )
            click.echo(
                _(
                    "Still hidden: {lengths}",
                    lengths=each_length([word.length for word in view.hidden]),
                )
            )
        else:
            self._unfinished.discard(player)
            if isinstance(view, OwnGrid) and view.seconds is not None:
                click.echo(f"🏁 {all_found(round.word_count, view.seconds)}.")

    async def _show_leaderboard(self) -> None:
        top = await self._game.top(SERVER, CHANNEL, 1, Scope())
        click.echo(
            "\n" + (_("Leaderboard") if top.rows else _("Leaderboard: nobody has found a word."))
        )
        for row in top.rows:
            if self._round.mode is Mode.SOLO:
                points = _(
                    "words {words}, time {time}, bonus {bonuses}",
                    words=row.words,
                    time=duration(row.seconds),
                    bonuses=row.bonuses,
                )
            else:
                points = _(
                    "words {words}, firsts {firsts}, bonus {bonuses}",
                    words=row.words,
                    firsts=row.firsts,
                    bonuses=row.bonuses,
                )
            click.echo(f"{row.rank}. {self._players[row.user_id - 1]}: {points}")

    def _player(self, name: str) -> int:
        if name not in self._players:
            self._players.append(name)
        return self._players.index(name) + 1


def _verdict(judgement: Judgement) -> str:
    match judgement.verdict:
        case Verdict.FOUND | Verdict.REVEALED:
            return f"✅ {judgement.word}"
        case Verdict.BONUS:
            return _("⭐ {word} is a bonus word.", word=judgement.word)
        case Verdict.TAKEN | Verdict.REPEAT:
            return _("🔁 {word} is already taken.", word=judgement.word)
        case Verdict.THROTTLED:
            return _("⏳ {most} misses in a minute. Wait a little.", most=MOST_MISSES)
        case Verdict.UNPROVEN:
            return _("A name proves nothing here. Type the word's first and last cell.")
        case Verdict.MISS | Verdict.FORGOTTEN:
            return _("{guess} is a miss.", guess=judgement.guess.text)
        case _:
            assert_never(judgement.verdict)


def _hint(hint: Hint) -> str:
    length, letter = hint.length, hint.letter
    if not hint.row:
        return ngettext(
            "💡 A word of {count} letter starts with {letter}.",
            "💡 A word of {count} letters starts with {letter}.",
            length,
            letter=letter,
        )
    if not hint.column:
        return ngettext(
            "💡 A word of {count} letter starts with {letter} in row {row}.",
            "💡 A word of {count} letters starts with {letter} in row {row}.",
            length,
            letter=letter,
            row=hint.row,
        )
    column = column_letter(hint.column)
    return ngettext(
        "💡 A word of {count} letter starts with {letter} in row {row}, column {column}.",
        "💡 A word of {count} letters starts with {letter} in row {row}, column {column}.",
        length,
        letter=letter,
        row=hint.row,
        column=column,
    )


def _how_to(round: Round) -> str:
    if round.mode is Mode.SOLO:
        return lines(
            _("Type the first and last cell of a word you see (B1 E1). The clock is running."),
            _(
                'Play as someone else with "name: /grid". '
                "Also /hint (adds {seconds} s), /top and /quit.",
                seconds=HINT_SECONDS,
            ),
        )
    return lines(
        _("Type a word you see, or its first and last cell (B1 E1)."),
        _('Play as someone else with "name: guess". Also /hint, /grid, /top and /quit.'),
    )
