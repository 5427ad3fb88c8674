"""How to play, in words that match what Discord lets the bot hear."""

from dataclasses import dataclass

from gridhunt.bot.chat.wording.text import lines, mention
from gridhunt.bot.model.limits import HINT_SECONDS, MOST_HINTS, MOST_MISSES
from gridhunt.bot.model.rounds import Round, Show


@dataclass(frozen=True, slots=True)
class ChatAccess:
    """Whether the bot hears all of a channel's text, only mentions of `bot_id`, or neither."""

    text: bool
    bot_id: int | None = None


def how_to_guess(round: Round, access: ChatAccess) -> str:
    what = "a word you see, or its first and last cell (B1 E1)"
    if round.show is Show.WORDS:
        what = "a word's first and last cell (B1 E1)"
    if access.text:
        return f"Type {what}."
    by_mention = f", or mention {mention(access.bot_id)}," if access.bot_id else ""
    return f"Press Guess{by_mention} and send {what}."


def help_text(access: ChatAccess, *, moderator: bool) -> str:
    if access.text:
        how = "Type it in the channel, press **Guess**, or use `/wordsearch guess`."
    else:
        by_mention = f" or put {mention(access.bot_id)} before it," if access.bot_id else ""
        how = f"I can't read chat here, so press **Guess**,{by_mention} or use `/wordsearch guess`."
    return lines(
        "**How to play**",
        "Words hide in the grid in straight lines: across, down, diagonally, even backwards.",
        f"Spot one? {how}",
        "- Its **name** counts while the channel still hides it.",
        "- Its **first and last cell**, like `B1 E1`, count until it is marked.",
        "- Late for the daily? **My grid** has the same words in a layout of your own.",
        "- In a **solo** daily, **Play** gives you a grid and starts your clock. "
        "Only cells count there, and the fastest wins.",
        f"✅ found · 🔁 already taken · ⭐ bonus word · "
        f"⏳ {MOST_MISSES} misses in a minute, so wait",
        "**Commands**",
        "`/wordsearch start` a quick round",
        "`/wordsearch grid` the board again, also row by row",
        f"`/wordsearch hint` {MOST_HINTS} a round. In solo, each adds {HINT_SECONDS} s",
        "`/wordsearch top` and `me` standings: words, then firsts, then solo time",
        "`/wordsearch forget` erase what I keep about you",
        _FOR_MODERATORS if moderator else "",
    )


_FOR_MODERATORS = """**For moderators**
`/wordsearch-admin daily on` a puzzle here every day
`/wordsearch-admin list add` your own words
`/wordsearch-admin settings` standings, quick rounds and a weekly champion
`/wordsearch-admin status` what comes next, and anything to mend"""
