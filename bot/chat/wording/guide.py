"""How to play, in words that match what Discord lets the bot hear."""

from dataclasses import dataclass

from gridhunt.bot.chat.wording.text import lines, mention
from gridhunt.bot.game import Round, Show


@dataclass(frozen=True, slots=True)
class Ears:
    """Whether the bot hears all of a channel's text, only mentions of `bot_id`, or neither."""

    text: bool
    bot_id: int | None = None


def how_to_guess(round: Round, ears: Ears) -> str:
    what = "a word you see, or its first and last cell (B1 E1)"
    if round.show is Show.WORDS:
        what = "a word's first and last cell (B1 E1)"
    if ears.text:
        return f"Type {what}."
    by_mention = f", or mention {mention(ears.bot_id)}," if ears.bot_id else ""
    return f"Press Guess{by_mention} and send {what}."


def help_text(ears: Ears, *, moderator: bool) -> str:
    if ears.text:
        how = "Type it in the channel, press **Guess**, or use `/wordsearch guess`."
    else:
        by_mention = f" or put {mention(ears.bot_id)} before it," if ears.bot_id else ""
        how = f"I can't read chat here, so press **Guess**,{by_mention} or use `/wordsearch guess`."
    return lines(
        "**How to play**",
        "Words hide in the grid in straight lines: across, down, diagonally, even backwards.",
        f"Spot one? {how}",
        "- Its **name** counts while the channel still hides it.",
        "- Its **first and last cell**, like `B1 E1`, count until it is marked.",
        "- Late for the daily? **My grid** has the same words in a layout of your own.",
        "✅ found · 🔁 already taken · ⭐ bonus word · ⏳ ten misses in a minute, so wait",
        "**Commands**",
        "`/wordsearch start` a quick round",
        "`/wordsearch grid` the board again, also row by row",
        "`/wordsearch hint` three a round, at no cost",
        "`/wordsearch top` and `me` standings: words first, then firsts",
        "`/wordsearch forget` erase what I keep about you",
        _FOR_MODERATORS if moderator else "",
    )


_FOR_MODERATORS = """**For moderators**
`/wordsearch-admin daily on` a puzzle here every day
`/wordsearch-admin list add` your own words
`/wordsearch-admin status` what comes next, and anything to mend"""
