"""Word lists, and the queue of them for the daily."""

from dataclasses import dataclass
from datetime import date

from gridhunt.engine import Entry


@dataclass(frozen=True, slots=True)
class WordList:
    """`key` is the name without its case; a bundled theme's key starts with a slash."""

    key: str
    name: str
    entries: tuple[Entry, ...]
    language: str | None = None
    secret: str = ""
    author_id: int | None = None

    @property
    def is_theme(self) -> bool:
        return self.key.startswith("/")


@dataclass(frozen=True, slots=True)
class Queued:
    position: int
    list_key: str
    name: str
    day: date | None
