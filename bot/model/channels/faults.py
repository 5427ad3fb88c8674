"""What went wrong in a channel while nobody was asking, kept for a moderator to read.

A cause is stored by its class's name and its fields, so renaming either takes a migration.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from gridhunt.engine.errors import Problem, Sentence


class Purpose(StrEnum):
    """What the bot wanted of Discord."""

    POST = "post"
    ATTACH = "attach"
    EDIT = "edit"
    REACT = "react"
    READ = "read"
    ROLE = "role"
    PIN = "pin"


class Cause(Problem):
    pass


class ChannelDeleted(Cause):
    pass


class AlertsChannelDeleted(Cause):
    pass


class QueueRanDry(Cause):
    name: str


class DailiesMissed(Cause):
    """The bot was down for whole days."""

    count: int


class DailyNeverSeen(Cause):
    """It ended before its board could be posted."""


class TooManyPins(Cause):
    pass


class ListNotLaidOut(Cause):
    name: str


class BoardKeepsBeingDeleted(Cause):
    pass


class PermissionsLacking(Cause):
    purpose: Purpose
    permissions: Sequence[str]


class PermissionsInDoubt(Cause):
    """Discord refused, although all of these seemed to be granted."""

    purpose: Purpose
    permissions: Sequence[str]


class InTimeout(Cause):
    until: float


class NotInThread(Cause):
    """A private thread, to which nobody has added the bot."""


class TwoFactorNeeded(Cause):
    purpose: Purpose


class TooManyOldEdits(Cause):
    pass


class ThreadArchived(Cause):
    purpose: Purpose


class ThreadLocked(Cause):
    purpose: Purpose


class RoleNotHandedOver(Cause):
    pass


class DiscordRefused(Cause):
    purpose: Purpose
    reason: str


@dataclass(frozen=True, slots=True)
class Fault:
    """The first release stored only a sentence."""

    channel_id: int
    cause: Cause | Sentence
    happened_at: float
