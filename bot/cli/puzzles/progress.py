"""A progress bar for a book of many puzzles."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import click


@contextmanager
def progress(label: str, count: int) -> Iterator[Callable[[], None]]:
    """Yields what to call after each puzzle. Only a terminal sees the bar."""
    if count == 1 or not sys.stderr.isatty():
        yield lambda: None
        return
    with click.progressbar(length=count, label=label, show_pos=True, file=sys.stderr) as bar:
        yield partial(bar.update, 1)
