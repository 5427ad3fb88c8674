"""What a channel has been told of a round, and who holds a role for one."""

from dataclasses import dataclass
from typing import NamedTuple

from gridhunt.bot.model.guesses import Verdict


@dataclass(frozen=True, slots=True)
class Delivery:
    """`losses` counts deleted boards. A settled round has nothing left to post."""

    round_id: int
    guild_id: int
    channel_id: int
    opened_at: float
    ended_at: float | None
    message_id: int | None
    losses: int
    revision: int
    shown_revision: int
    recap_id: int | None
    heard_through: int
    settled: int

    @property
    def is_up_to_date(self) -> bool:
        if self.ended_at is not None:
            return bool(self.settled)
        return self.message_id is not None and self.shown_revision >= self.revision


WHOLE_SERVER = 0


@dataclass(frozen=True, slots=True)
class Winner:
    """The weekly champion has WHOLE_SERVER for a channel."""

    channel_id: int
    role_id: int
    user_id: int


class Pin(NamedTuple):
    guild_id: int
    channel_id: int
    message_id: int


class Acknowledgement(NamedTuple):
    round_id: int
    message_id: int
    verdict: Verdict
    is_first: bool
