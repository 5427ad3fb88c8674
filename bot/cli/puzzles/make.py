"""`gridhunt make`: makes puzzles from a word list, as text, JSON, pictures or a book."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from gridhunt.bot.cli.main import Refused
from gridhunt.bot.cli.puzzles.files import columns_option, read_bytes, read_list_file
from gridhunt.engine import BadInput, Level, Puzzle, generate
from gridhunt.engine.lists import FOR_MAKING
from gridhunt.engine.making import OUTLINES, fresh_seed
from gridhunt.engine.problems import quoted
from gridhunt.engine.rendering import lower_grid, puzzle_csv, puzzle_text
from gridhunt.engine.words import decode

FORMATS = ("text", "json", "csv", "png", "pdf")
OTHER_FORMATS = ("jpg", "jpeg", "gif", "webp", "svg", "doc", "docx", "xlsx", "html")
MOST_PUZZLES = 10_000
MOST_SHAPE_BYTES = 1024 * 1024


@click.command("make")
@click.argument("words_file", metavar="WORDS")
@click.option("--size", metavar="N|RxC", help="Rows and columns.  [default: grows to fit]")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same puzzle.")
@click.option(
    "--level",
    type=click.Choice([level.value for level in Level], case_sensitive=False),
    default="normal",
    show_default=True,
    help="Easy reads only east, south and south-east; hard plants false starts.",
)
@click.option(
    "--count",
    type=click.IntRange(1, MOST_PUZZLES),
    metavar="N",
    default=1,
    help="Make this many, with seeds that count up.",
)
@click.option("--secret", metavar="TEXT", default="", help="Spell this in the leftover cells.")
@click.option("--shape", metavar="NAME|FILE", help=f"{', '.join(OUTLINES)}, or a drawing in text.")
@click.option("--language", metavar="CODE", help="Keep this language's own letters, as Ñ or Ä.")
@columns_option
@click.option(
    "--title",
    metavar="TEXT",
    default="",
    help="A heading for each puzzle.  [default: in a PDF or PNG, the list's own]",
)
@click.option("--key", is_flag=True, help="Show the answers. A PDF of several always has them.")
@click.option("--lower", is_flag=True, help="Show the grid and the words in lower case.")
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of a PDF's pages.",
)
@click.option(
    "--keys-per-page",
    type=click.Choice(["1", "4"]),
    default="1",
    show_default=True,
    help="How many keys share a page of a PDF.",
)
@click.option(
    "--format",
    "form",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="[default: from the ending of --out, or text]",
)
@click.option("--out", metavar="FILE", default="-", help="Write here, not to standard output.")
def command(
    words_file: str,
    size: str | None,
    seed: int | None,
    level: str,
    count: int,
    secret: str,
    shape: str | None,
    language: str | None,
    columns: str | None,
    title: str,
    key: bool,
    lower: bool,
    paper: str,
    keys_per_page: str,
    form: str | None,
    out: str,
) -> None:
    """Make a word search from a list of words.

    WORDS is a file of words or phrases, each with a clue if you like, or - for standard input.
    """
    form = form or _format_of(out)
    _check_destination(out, form, count, words_file)
    rows_and_columns, outline = _size(size), _shape(shape)
    reading = read_list_file(words_file, language, FOR_MAKING, columns=columns)
    make = partial(
        generate,
        size=rows_and_columns,
        shape=outline,
        words=reading.entries,
        level=level,
        secret=secret,
        language=language,
    )
    first_seed = fresh_seed() if seed is None else seed
    puzzles = []
    with _progress("Making", count) as advance:
        for number in range(count):
            puzzles.append(make(seed=first_seed + number))
            advance()
    match form:
        case "text":
            texts = (
                puzzle_text(puzzle, title=title, key=key, lower=lower) + "\n" for puzzle in puzzles
            )
            _write(out, "\n".join(texts).encode(errors="replace"))
        case "json":
            _write(out, "".join(_as_json(puzzle, lower) + "\n" for puzzle in puzzles).encode())
        case "csv":
            tables = (puzzle_csv(puzzle, title=title, key=key, lower=lower) for puzzle in puzzles)
            # Excel reads a file as UTF-8 only if it begins with a byte-order mark.
            _write(out, "\r\n".join(tables).encode("utf-8" if out == "-" else "utf-8-sig"))
        case "png":
            _write_pictures(out, puzzles, title=title or reading.title, key=key, lower=lower)
        case _:
            from gridhunt.engine.book import book_pdf  # ReportLab is slow to load

            with _progress("Printing", count) as advance:
                book = book_pdf(
                    puzzles,
                    title=title or reading.title,
                    keys=key or count > 1,
                    on_page=advance,
                    lower=lower,
                    paper=paper,
                    keys_per_page=int(keys_per_page),
                )
            _write(out, book)
    if seed is None and form != "json":
        click.echo(f"To make this again, add --seed {first_seed}", err=True)


def _format_of(out: str) -> str:
    ending = Path(out).suffix.lower().removeprefix(".")
    if ending in OTHER_FORMATS:
        raise Refused(
            f"A puzzle cannot be saved as {ending.upper()}. Use .png, .pdf, .csv or .txt."
        )
    return ending if ending in FORMATS else "json" if ending == "jsonl" else "text"


def _check_destination(out: str, form: str, count: int, words_file: str) -> None:
    """Before the work, so that nobody waits for a book that cannot be saved."""
    if out == "-":
        if form == "png" and count > 1:
            raise Refused("Several pictures need files. Add --out puzzle.png, or use a PDF.")
        if form in ("png", "pdf") and sys.stdout.isatty():
            raise Refused(f"A terminal cannot show a {form.upper()}. Add --out puzzle.{form}.")
        return
    with _explained(out):
        path = Path(out)
        if path.is_dir():
            raise Refused(f"{quoted(out)} is a folder. Give --out the name of a file.")
        if not path.parent.is_dir():
            raise Refused(f"There is no folder {path.parent}. Make it, or change --out.")
        if path.is_file() and Path(words_file).is_file() and path.samefile(words_file):
            raise Refused("--out names the word list, which would be lost. Name another file.")


def _size(size: str | None) -> tuple[int, int] | None:
    if size is None:
        return None
    sides = re.fullmatch(r"(\d{1,9})(?: ?[x×*] ?(\d{1,9}))?", size.strip(), re.IGNORECASE)
    if not sides:
        raise Refused(f"{quoted(size)} is not a size. Write 12, or 10x15 for rows and columns.")
    return int(sides[1]), int(sides[2] or sides[1])


def _shape(shape: str | None) -> str | list[str] | None:
    if shape is None or shape.lower() in OUTLINES:
        return shape
    try:
        return decode(read_bytes(shape, MOST_SHAPE_BYTES)).text.splitlines()
    except (BadInput, Refused) as error:
        raise Refused(f"A shape is {', '.join(OUTLINES)} or a text file. {error}") from None


def _as_json(puzzle: Puzzle, lower: bool) -> str:
    grid = lower_grid(puzzle) if lower else puzzle.grid
    words = []
    for entry in puzzle.entries:
        places = puzzle.key[entry.word]
        cells = places[0].cells(len(entry.word))
        word = "".join(grid.rows[row - 1][column - 1] for row, column in cells)
        words.append({**asdict(entry), "word": word, "places": list(map(asdict, places))})
    fields: dict[str, object] = {"seed": puzzle.seed, "grid": grid.rows, "words": words}
    if puzzle.secret:
        fields |= {"secret": puzzle.secret, "secret_length": len(puzzle.secret)}
    return json.dumps(fields, ensure_ascii=False)


def _write_pictures(
    out: str, puzzles: Sequence[Puzzle], *, title: str, key: bool, lower: bool
) -> None:
    from gridhunt.engine.pictures import puzzle_png  # Pillow is slow to load

    with _progress("Drawing", len(puzzles)) as advance:
        for puzzle, name in zip(puzzles, _numbered(out, len(puzzles)), strict=True):
            _write(name, puzzle_png(puzzle, title=title, key=key, lower=lower))
            advance()


def _numbered(out: str, count: int) -> Iterable[str]:
    """puzzle.png alone, or puzzle-01.png to puzzle-12.png."""
    if count == 1:
        return [out]
    path, digits = Path(out), len(str(count))
    return (str(path.with_stem(f"{path.stem}-{n:0{digits}}")) for n in range(1, count + 1))


def _write(out: str, content: bytes) -> None:
    if out == "-":
        click.echo(content, nl=False)
        return
    with _explained(out):
        Path(out).write_bytes(content)


@contextmanager
def _explained(out: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refused(f"Cannot write {quoted(out)}: {error.strerror}. Change --out.") from None


@contextmanager
def _progress(label: str, count: int) -> Iterator[Callable[[], None]]:
    """Yields what to call after each puzzle. Only a terminal sees the bar."""
    if count == 1 or not sys.stderr.isatty():
        yield lambda: None
        return
    with click.progressbar(length=count, label=label, show_pos=True, file=sys.stderr) as bar:
        yield partial(bar.update, 1)
