"""What a host bot can listen for. Each is sent after its commit, and never twice."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class FindEvent:
    """The argument of `on_gridhunt_find`: a player found a listed word or a bonus."""

    guild_id: int
    channel_id: int
    round_id: int
    user_id: int
    word: str
    first: bool
    bonus: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundEndEvent:
    """The argument of `on_gridhunt_round_end`. Players who tie for first place all win."""

    guild_id: int
    channel_id: int
    round_id: int
    title: str
    daily: bool
    ending: str
    winner_ids: tuple[int, ...]
