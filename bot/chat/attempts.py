"""Turns Discord's messages and interactions into the game's attempts."""

import discord

from gridhunt.bot.game import Attempt
from gridhunt.bot.game.guesses import guesses_in_answer, guesses_in_chat

_SAID_BY_PEOPLE = (discord.MessageType.default, discord.MessageType.reply)


def attempt_in_message(
    message: discord.Message, phrases: frozenset[str], bot_id: int
) -> Attempt | None:
    text = message.content
    if "<@" in text:
        text = text.replace(f"<@{bot_id}>", " ").replace(f"<@!{bot_id}>", " ").lstrip(" ,:")
    guesses = guesses_in_chat(text, phrases)
    if not guesses or message.author.bot or message.webhook_id:
        return None
    # An edit matters only in history, which no longer shows what was first typed.
    if message.type not in _SAID_BY_PEOPLE or message.edited_at:
        return None
    who, when = message.author, time_of(message.id)
    return Attempt(message.id, message.channel.id, who.id, when, guesses, name=who.display_name)


def attempt_in_answer(interaction: discord.Interaction, channel_id: int, answer: str) -> Attempt:
    guesses = guesses_in_answer(answer)
    who, when = interaction.user, time_of(interaction.id)
    return Attempt(
        interaction.id, channel_id, who.id, when, guesses, typed=False, name=who.display_name
    )


def time_of(snowflake: int) -> float:
    return ((snowflake >> 22) + discord.utils.DISCORD_EPOCH) / 1000
