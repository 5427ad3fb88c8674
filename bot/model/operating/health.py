"""How the game is doing, for whoever monitors it."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Health:
    database_up: bool
    standing_by: bool  # behind an older process
    open_rounds: int
    backlog: int  # submissions that are free to be judged, and not yet committed
    alarm_lag: float  # how many seconds overdue the oldest alarm is
    verdicts: Mapping[str, int]  # since the start
