"""What the stand-in writes down for tests to read."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from typing import Any

from .world import Json


@dataclass
class Call:
    method: str
    path: str
    body: Any
    query: dict[str, str]
    at: float = field(default_factory=time.monotonic)
    status: int = 0


@dataclass
class Exchange:
    """One interaction and all that the bot answered to it."""

    payload: Json
    started: float = field(default_factory=time.monotonic)
    answered: float | None = None
    original: Json | None = None
    modal: Json | None = None
    choices: list[Json] | None = None
    replies: list[Json] = field(default_factory=list)
