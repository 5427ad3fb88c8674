"""What a moderator is told of a season."""

from gridhunt.bot.chat.wording.text import bold
from gridhunt.bot.model.standings import Season
from gridhunt.engine.translation import _


def started(season: Season) -> str:
    return _(
        "The season {name} has begun. From now on, finds in dailies count towards it. "
        "Its table is in `/wordsearch top period:season`.",
        name=bold(season.name),
    )


def ended(season: Season, channel_id: int) -> str:
    return _(
        "The season {name} is over. Its final table goes to {channel}.",
        name=bold(season.name),
        channel=f"<#{channel_id}>",
    )
