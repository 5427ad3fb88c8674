"""What the stand-in writes down for tests to read."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from typing import Any

from .payloads import Json


@dataclass
class Call:
    method: str
    path: str
    body: Any
    query: dict[str, str]
    at: float = field(default_factory=time.monotonic)
    status: int = 0
    upload_seconds: float = 0.0  # how long its files count as having taken


@dataclass(frozen=True)
class Traffic:
    """One REST call as it went over the wire. Each body is JSON, or empty."""

    method: str
    path: str
    request: str
    status: int
    answer: str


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
    issued: float = 0.0  # by Discord's clock, for the life of its token
    opened_by: Exchange | None = None  # for a submission, the exchange that opened the form
