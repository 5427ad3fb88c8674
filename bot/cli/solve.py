"""`gridhunt solve`: finds a list's words, or the dictionary's, in a grid."""

import json
import sys
from collections.abc import Iterator

import click

from gridhunt.bot.cli.files import read_bytes, read_entries
from gridhunt.bot.cli.main import Refused
from gridhunt.engine import Grid, Place
from gridhunt.engine.gridfiles import read_grid_with_remarks
from gridhunt.engine.limits import MOST_GRID_BYTES
from gridhunt.engine.lists import FOR_SOLVING
from gridhunt.engine.rendering import places_in_words
from gridhunt.engine.solving import DEFAULT_MIN_LENGTH, Solution, on_strip, solution, strip_text

# A word file that stands in for the dictionary misses nearly all its words.
MOST_MISSING_NAMED = 100


@click.command("solve")
@click.argument("grid_file", metavar="GRID")
@click.argument("words_file", metavar="[WORDS]", required=False)
@click.option(
    "--min-length",
    type=click.IntRange(min=1),
    metavar="N",
    help=f"Ignore shorter words.  [default: {DEFAULT_MIN_LENGTH} without WORDS]",
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "strips"], case_sensitive=False),
    default="text",
    show_default=True,
)
@click.option("--language", metavar="CODE", help="Tell this language's own letters apart, as Ñ.")
def command(
    grid_file: str, words_file: str | None, min_length: int | None, form: str, language: str | None
) -> None:
    """Find the words of a list in a grid.

    Without WORDS, finds every word of the built-in English dictionary. Either file may be - for
    standard input. Exits with 1 if a listed word is missing.
    """
    if grid_file == words_file == "-":
        raise Refused("Only one of GRID and WORDS can be standard input. Name a file.")
    reading = read_grid_with_remarks(read_bytes(grid_file, MOST_GRID_BYTES), language)
    for remark in reading.remarks:
        click.echo(remark, err=True)
    words = None
    if words_file is not None:
        words = [entry.text for entry in read_entries(words_file, language, FOR_SOLVING)]
    solved = solution(reading.grid, words, min_length=min_length, language=language)
    writers = {"text": _as_text, "json": _as_json, "strips": _as_strips}
    sys.stdout.writelines(writers[form](reading.grid, solved))
    if solved.missing:
        if form != "json":
            sys.stdout.flush()
            click.echo(_missing(solved.missing), err=True)
        sys.exit(1)


def _as_text(grid: Grid, solved: Solution) -> Iterator[str]:
    width = max(map(len, solved.found), default=0)
    for word, places in solved.found.items():
        yield f"{word:<{width}}  {places_in_words(places)}\n"


def _as_strips(grid: Grid, solved: Solution) -> Iterator[str]:
    for word, places in solved.found.items():
        for place in places:
            on = on_strip(grid, place)
            fields = word, strip_text(grid, place), on.position, on.strip or "-", place.direction
            yield "\t".join(map(str, fields)) + "\n"


def _as_json(grid: Grid, solved: Solution) -> Iterator[str]:
    """A word at a time: a large grid has too many places to hold as objects all at once."""
    yield '{"found": ['
    for index, (word, places) in enumerate(solved.found.items()):
        found = {"word": word, "places": [_place_fields(grid, place) for place in places]}
        yield (", " if index else "") + json.dumps(found, ensure_ascii=False)
    yield f'], "missing": {json.dumps(solved.missing, ensure_ascii=False)}}}\n'


def _place_fields(grid: Grid, place: Place) -> dict[str, object]:
    on = on_strip(grid, place)
    cell = {"row": place.row, "column": place.column, "direction": place.direction}
    return {**cell, "strip": on.strip, "position": on.position}


def _missing(words: tuple[str, ...]) -> str:
    if len(words) > MOST_MISSING_NAMED:
        return f"Missing: {len(words):,} words; --format json names them."
    return f"Missing: {', '.join(words)}"
