"""What a moderator is told of a member whom they exclude, admit or erase."""

from gridhunt.bot.chat.wording.text import player
from gridhunt.bot.model.players import Player


def excluded(who: Player, *, changed: bool) -> str:
    if not changed:
        return f"{player(*who)} is excluded already."
    return (
        f"{player(*who)} is out of play and of all standings, and holds no winner's role. "
        "`/wordsearch-admin player admit` brings their finds back."
    )


def admitted(who: Player, *, changed: bool) -> str:
    if not changed:
        return f"{player(*who)} is not excluded."
    return f"{player(*who)} can play again, and is back in the standings with all their finds."


def ask_to_erase(who: Player) -> str:
    return (
        f"Erase the guesses, finds, times and streak of {player(*who)} in this server? "
        "That cannot be undone, and does not keep them from playing."
    )


def erased() -> str:
    return "Erased."
