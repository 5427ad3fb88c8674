"""Holds the language that is being spoken, apart for each task and thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from gridhunt.engine.translation.folders import ENGLISH, bundled_locale

_spoken: ContextVar[str] = ContextVar("spoken", default=ENGLISH)


@contextmanager
def speaking(*tags: str | None) -> Iterator[str]:
    """Speak the first of these languages that is bundled, or else English.

    A task that is started inside the block goes on speaking it.
    """
    locale = next(filter(None, map(bundled_locale, tags)), ENGLISH)
    token = _spoken.set(locale)
    try:
        yield locale
    finally:
        _spoken.reset(token)


def spoken_locale() -> str:
    return _spoken.get()
