"""A personal link to the play page, and what the game shows to whoever holds it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gridhunt.bot.model.rounds import Round
from gridhunt.bot.model.standings import Standing
from gridhunt.bot.model.views import Board, Hint, OwnGrid


@dataclass(frozen=True, slots=True)
class Link:
    """Lets one player into one round. `name` and `locale` are theirs when they asked for it."""

    round: Round
    user_id: int
    name: str
    locale: str


@dataclass(frozen=True, slots=True)
class SharedView:
    """The part of a page that is the same for all of a round's players."""

    board: Board
    standings: Sequence[Standing]
    standing_of: Mapping[int, Standing]


@dataclass(frozen=True, slots=True)
class PrivateView:
    """The player's own part. Without `own`, they are looking at the channel's grid.

    `hint` is the latest for that grid, while its word is still to be found there.
    """

    own: OwnGrid | None
    has_own: bool
    hint: Hint | None
    hints_left: int
    has_shared: bool


def link_address(page: str, secret: str, locale: str) -> str:
    """A browser sends what follows the # to no server, so it is in no log and no referrer."""
    return f"{page}?lang={locale}#{secret}"
