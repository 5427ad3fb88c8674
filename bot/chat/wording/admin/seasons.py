"""What a moderator is told of a season."""

from gridhunt.bot.chat.wording.text import bold
from gridhunt.bot.model.standings import Season


def started(season: Season) -> str:
    return (
        f"The season {bold(season.name)} has begun. From now on, finds in dailies count towards "
        "it. Its table is in `/wordsearch top period:season`."
    )


def ended(season: Season, channel_id: int) -> str:
    return f"The season {bold(season.name)} is over. Its final table goes to <#{channel_id}>."
