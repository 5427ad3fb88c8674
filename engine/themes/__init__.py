"""The bundled lists, one text file each. All of them are model-written."""

from functools import cache
from importlib.resources import files

from gridhunt.engine.errors import BadInput
from gridhunt.engine.lists import read_list
from gridhunt.engine.problems.lists import UnknownTheme
from gridhunt.engine.puzzle import Entry

__all__ = ["theme", "theme_names"]


@cache
def theme_names() -> tuple[str, ...]:
    """Names to show, in alphabetical order: `fairy-tales.txt` is "Fairy tales"."""
    stems = (
        file.name.removesuffix(".txt")
        for file in files(__name__).iterdir()
        if file.name.endswith(".txt")
    )
    return tuple(sorted(stem.replace("-", " ").capitalize() for stem in stems))


def theme(name: str) -> tuple[Entry, ...]:
    """The entries of the theme with this name, in any case."""
    shown = name.strip().capitalize()
    if shown not in theme_names():
        raise BadInput(UnknownTheme(name, theme_names()))
    return _read(shown.lower().replace(" ", "-"))


@cache
def _read(stem: str) -> tuple[Entry, ...]:
    return read_list(files(__name__).joinpath(f"{stem}.txt").read_text("utf-8")).entries
