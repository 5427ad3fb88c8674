"""What a moderator is told of a member whom they exclude, admit or erase."""

from gridhunt.bot.chat.wording.text import player
from gridhunt.bot.model.players import Player
from gridhunt.engine.translation import _


def excluded(who: Player, *, changed: bool) -> str:
    if not changed:
        return _("{player} is excluded already.", player=player(*who))
    return _(
        "{player} is out of play and of all standings, and holds no winner's role. "
        "`/wordsearch-admin player admit` brings their finds back.",
        player=player(*who),
    )


def admitted(who: Player, *, changed: bool) -> str:
    if not changed:
        return _("{player} is not excluded.", player=player(*who))
    return _(
        "{player} can play again, and is back in the standings with all their finds.",
        player=player(*who),
    )


def ask_to_erase(who: Player) -> str:
    return _(
        "Erase the guesses, finds, times and streak of {player} in this server? "
        "That cannot be undone, and does not keep them from playing.",
        player=player(*who),
    )


def erased() -> str:
    return _("Erased.")
